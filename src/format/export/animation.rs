//! A run as an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::base::{Bitmap, Color, Message, limits, message};

/// Encodes the stage tick by tick. Each frame holds only the rectangle in which something changed.
pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    hundredths_per_tick: f64,
    ticks: u64,
    /// The picture after the latest frame.
    shown: Bitmap,
    pending: (Frame<'static>, u64),
}

impl Animation {
    /// Browsers show a frame that is any shorter for a tenth of a second.
    const SHORTEST_HUNDREDTHS: u64 = 2;

    /// Every frame has the size of the first.
    pub(crate) fn new(first: Bitmap, ticks_per_second: f64) -> Result<Self, Message> {
        let [width, height] = [first.width(), first.height()];
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let pending = (frame(&first, [0, 0, width, height]), 0);
        Ok(Self {
            encoder,
            hundredths_per_tick: 100.0 / ticks_per_second,
            ticks: 0,
            shown: first,
            pending,
        })
    }

    /// Adds a tick. `picture` is not called when ticks come faster than a GIF can show them.
    pub(crate) fn add(
        &mut self,
        is_last: bool,
        picture: impl FnOnce() -> Bitmap,
    ) -> Result<(), Message> {
        self.ticks += 1;
        if self.now() - self.pending.1 < Self::SHORTEST_HUNDREDTHS && !is_last {
            return Ok(());
        }
        let picture = picture();
        let picture = Bitmap::from_fn(self.shown.width(), self.shown.height(), |x, y| {
            picture.get(x, y).over(Color::BLACK)
        });
        if let Some(part) = changed_part(&self.shown, &picture) {
            self.write_pending()?;
            (self.pending, self.shown) = ((frame(&picture, part), self.now()), picture);
        }
        Ok(())
    }

    /// The size of the file so far.
    pub(crate) fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>, Message> {
        self.ticks += 1;
        self.write_pending()?;
        self.encoder.into_inner().map_err(failed)
    }

    /// In hundredths of a second.
    fn now(&self) -> u64 {
        (self.ticks as f64 * self.hundredths_per_tick).round() as u64
    }

    fn write_pending(&mut self) -> Result<(), Message> {
        self.pending.0.delay =
            (self.now() - self.pending.1).clamp(Self::SHORTEST_HUNDREDTHS, u16::MAX.into()) as u16;
        self.encoder.write_frame(&self.pending.0).map_err(failed)?;
        match self.bytes() as u64 {
            ..=limits::FILE_BYTES => Ok(()),
            _ => Err(message!("io-too-large", limit = limits::FILE_BYTES >> 20)),
        }
    }
}

/// The left, top, right and bottom of the rectangle in which two pictures differ.
fn changed_part(old: &Bitmap, new: &Bitmap) -> Option<[u32; 4]> {
    let width = old.width() as usize;
    let rows = old.texels().chunks(width).zip(new.texels().chunks(width));
    let spans = (0..).zip(rows).filter_map(|(row, (old, new))| {
        let differs = |column: &usize| old[*column] != new[*column];
        Some([
            (0..width).find(differs)? as u32,
            row,
            (0..width).rfind(differs)? as u32 + 1,
            row + 1,
        ])
    });
    spans.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])
}

fn frame(picture: &Bitmap, [left, top, right, bottom]: [u32; 4]) -> Frame<'static> {
    /// The speed of colour quantization, from 1 for the best to 30 for the quickest.
    const SPEED: i32 = 10;
    let texels =
        (top..bottom).flat_map(|row| (left..right).map(move |column| picture.get(column, row)));
    let mut samples: Vec<_> = texels.flat_map(Color::to_bytes).collect();
    let frame =
        Frame::from_rgba_speed((right - left) as u16, (bottom - top) as u16, &mut samples, SPEED);
    Frame { left: left as u16, top: top as u16, dispose: DisposalMethod::Keep, ..frame }
}

fn failed(error: gif::EncodingError) -> Message {
    message!("io-other", cause = error.to_string())
}
