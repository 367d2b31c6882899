//! A run as an animated GIF.

use std::collections::BTreeMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::base::{Color, FrameUpdate, Message, limits, message};

/// Encodes the stage tick by tick. Each frame holds only the texels that changed, and is clear
/// between them.
pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    hundredths_per_tick: f64,
    ticks: u64,
    screen: Screen,
    pending: (Frame<'static>, u64),
}

/// The picture after the latest frame.
struct Screen {
    size: [u32; 2],
    texels: Vec<Color>,
    /// That of the latest update. Where the screen is larger, it is black.
    stage_size: [u32; 2],
}

/// A texel's column and row, and its new colour.
type Change = ([u16; 2], Color);

/// One index of a palette is left for the clear texels.
const MOST_COLORS: usize = 255;

impl Animation {
    /// Browsers show a frame that is any shorter for a tenth of a second.
    const SHORTEST_HUNDREDTHS: u64 = 2;

    /// Every frame has the size of the first.
    pub(crate) fn new(first: &FrameUpdate, ticks_per_second: f64) -> Result<Self, Message> {
        let [width, height] = first.size;
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let texels = vec![Color::CLEAR; width as usize * height as usize];
        let mut screen = Screen { size: first.size, texels, stage_size: first.size };
        let pending = (frame(&screen.apply(first)).unwrap_or_default(), 0);
        Ok(Self {
            encoder,
            hundredths_per_tick: 100.0 / ticks_per_second,
            ticks: 0,
            screen,
            pending,
        })
    }

    /// Adds a tick. `update` is not called when ticks come faster than a GIF can show them.
    pub(crate) fn add(
        &mut self,
        is_last: bool,
        update: impl FnOnce() -> FrameUpdate,
    ) -> Result<(), Message> {
        self.ticks += 1;
        if self.now() - self.pending.1 < Self::SHORTEST_HUNDREDTHS && !is_last {
            return Ok(());
        }
        if let Some(frame) = frame(&self.screen.apply(&update())) {
            self.write_pending()?;
            self.pending = (frame, self.now());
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

impl Screen {
    fn apply(&mut self, update: &FrameUpdate) -> Vec<Change> {
        let ([width, height], mut changes) = (self.size, Vec::new());
        let mut set = |column: u32, row: u32, color| {
            let texel = &mut self.texels[(row * width + column) as usize];
            if std::mem::replace(texel, color) != color {
                changes.push(([column as u16, row as u16], color));
            }
        };
        for patch in &update.patches {
            for (row, colors) in patch.rows().take_while(|&(row, _)| row < height) {
                for (column, &color) in (patch.left..width).zip(colors) {
                    set(column, row, color);
                }
            }
        }
        if std::mem::replace(&mut self.stage_size, update.size) != update.size {
            for row in 0..height {
                for column in if row < update.size[1] { update.size[0] } else { 0 }..width {
                    set(column, row, Color::BLACK);
                }
            }
        }
        changes
    }
}

/// The smallest rectangle around the changes, if there are any.
fn frame(changes: &[Change]) -> Option<Frame<'static>> {
    let span = |axis: usize| {
        let places = || changes.iter().map(|(place, _)| place[axis]);
        let first = places().min()?;
        Some((first, places().max()? - first + 1))
    };
    let ((left, width), (top, height)) = (span(0)?, span(1)?);
    let (mut palette, indexes) = exact_palette(changes).unwrap_or_else(|| near_palette(changes));
    let (clear, area) = ((palette.len() / 3) as u8, usize::from(width) * usize::from(height));
    let transparent = (changes.len() < area).then_some(clear);
    palette.extend([0; 3]);
    let mut buffer = vec![clear; area];
    for (&([column, row], _), index) in changes.iter().zip(indexes) {
        buffer[usize::from(row - top) * usize::from(width) + usize::from(column - left)] = index;
    }
    let (buffer, palette, dispose) = (buffer.into(), Some(palette), DisposalMethod::Keep);
    Some(Frame {
        left,
        top,
        width,
        height,
        buffer,
        palette,
        transparent,
        dispose,
        ..Frame::default()
    })
}

/// The red, green and blue of each colour, and each change's index. `None` if they are too many.
fn exact_palette(changes: &[Change]) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut palette, mut indexes, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
    for run in changes.chunk_by(|a, b| a.1 == b.1) {
        let (samples, next) = (run[0].1.to_bytes(), known.len() as u8);
        let index = *known.entry(u32::from_be_bytes(samples)).or_insert_with(|| {
            palette.extend(&samples[..3]);
            next
        });
        if known.len() > MOST_COLORS {
            return None;
        }
        indexes.resize(indexes.len() + run.len(), index);
    }
    Some((palette, indexes))
}

/// Like [`exact_palette`], with colours that come near.
fn near_palette(changes: &[Change]) -> (Vec<u8>, Vec<u8>) {
    /// The palette is learnt from every so many texels: at most 10, and fewer to reach this number.
    const LEAST_SAMPLES: usize = 1_000;
    let stride = (changes.len() / LEAST_SAMPLES).clamp(1, 10) as i32;
    let samples: Vec<_> = changes.iter().flat_map(|(_, color)| color.to_bytes()).collect();
    let quantizer = NeuQuant::new(stride, MOST_COLORS, &samples);
    let mut indexes = Vec::with_capacity(changes.len());
    for run in changes.chunk_by(|a, b| a.1 == b.1) {
        indexes.resize(indexes.len() + run.len(), quantizer.index_of(&run[0].1.to_bytes()) as u8);
    }
    (quantizer.color_map_rgb(), indexes)
}

fn failed(error: gif::EncodingError) -> Message {
    message!("io-other", cause = error.to_string())
}

#[cfg(test)]
mod tests {
    use image::AnimationDecoder;
    use image::codecs::gif::GifDecoder;

    use super::*;
    use crate::base::Patch;

    const RED: Color = Color::opaque(0xff0000);

    /// An update of a frame that is one row high.
    fn update(width: u32, patches: &[(u32, &[Color])]) -> FrameUpdate {
        let patch = |&(left, texels): &(u32, &[Color])| Patch {
            left,
            top: 0,
            width: texels.len() as u32,
            texels: texels.to_vec(),
        };
        FrameUpdate { size: [width, 1], patches: patches.iter().map(patch).collect() }
    }

    fn decoded(
        first: FrameUpdate,
        later: impl IntoIterator<Item = FrameUpdate>,
    ) -> Vec<Vec<Color>> {
        let mut animation = Animation::new(&first, 10.0).unwrap();
        for update in later {
            animation.add(false, || update).unwrap();
        }
        let decoder = GifDecoder::new(std::io::Cursor::new(animation.finish().unwrap())).unwrap();
        let texels = |frame: image::Frame| {
            frame.buffer().pixels().map(|it| Color::from_bytes(it.0)).collect()
        };
        decoder.into_frames().map(|frame| texels(frame.unwrap())).collect()
    }

    #[test]
    fn what_lies_between_changes_stays_and_what_is_beyond_the_stage_is_black() {
        let [w, r, b] = [Color::WHITE, RED, Color::BLACK];
        let later = [
            update(3, &[(0, &[r]), (2, &[r])]),
            update(3, &[(0, &[r, w])]),
            update(2, &[(0, &[r, w])]),
            update(4, &[(0, &[w, w, w, r])]),
        ];
        assert_eq!(
            decoded(update(3, &[(0, &[w; 3])]), later),
            [[w, w, w], [r, w, r], [r, w, b], [w, w, w]]
        );
    }

    #[test]
    fn no_colour_is_taken_for_clear_however_many_there_are() {
        for count in [255, 256, 1_000] {
            let shade = |n: u32| Color::opaque((n % 256) << 8 | (n / 256));
            let mut shades: Vec<_> = (0..count).map(shade).collect();
            shades.insert(100, RED);
            let whole = |texels: &[Color]| update(count + 1, &[(0, texels)]);
            let frames = decoded(whole(&vec![RED; shades.len()]), [whole(&shades)]);
            let error =
                |(a, b): (&Color, &Color)| a.red.abs_diff(b.red).max(a.green.abs_diff(b.green));
            let worst = frames[1].iter().zip(&shades).map(error).max().unwrap();
            assert!(worst <= if count == 255 { 0 } else { 24 }, "{count}: {worst}");
        }
    }
}
