//! PNG files, a row at a time. A playfield's trails are mostly clear, and as a whole bitmap would
//! take far more memory than they do in a world.

use std::io::{self, Cursor, Write};

use super::{PictureError, checked_size};
use crate::base::{Color, message};
use crate::format::json::{Node, base64};

/// `texel` is given a column and a row, top row first.
pub(in crate::format) fn write_png(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    texel: impl Fn(u32, u32) -> Color,
) -> io::Result<()> {
    const CHUNK_BYTES: usize = 1 << 16;
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(CHUNK_BYTES)?;
    for row in 0..height {
        let samples = (0..width).flat_map(|column| texel(column, row).to_bytes());
        rows.write_all(&samples.collect::<Vec<_>>())?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

/// A PNG in base64, whose header has been read.
pub(in crate::format) struct PngFile<'a> {
    node: Node<'a>,
    reader: png::Reader<Cursor<Vec<u8>>>,
    pub width: u32,
    pub height: u32,
}

impl<'a> PngFile<'a> {
    /// The caller reserves memory for the texels if it keeps them.
    pub(in crate::format) fn open(node: Node<'a>) -> Result<Self, PictureError> {
        // Decode nothing more once the file has reached the limit on unpacked memory.
        node.reserve(0)?;
        let bytes = base64::decode(&node.string()?);
        let bytes = bytes.ok_or_else(|| node.error(message!("picture-not-base64")))?;
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(|_| damaged(node))?.size();
        let (width, height) = checked_size(node, width as usize, height as usize)?;
        Ok(Self { node, reader: decoder.read_info().map_err(|_| damaged(node))?, width, height })
    }

    /// Calls `visit` on each row with its number, top row first.
    pub(in crate::format) fn each_row(
        self,
        mut visit: impl FnMut(u32, &[Color]),
    ) -> Result<(), PictureError> {
        let Self { node, mut reader, width, height } = self;
        let samples_per_texel = reader.output_color_type().0.samples();
        let mut visit_samples = |row, samples: &[u8]| {
            visit(row, &samples.chunks(samples_per_texel).map(color_of).collect::<Vec<_>>());
        };
        if reader.info().interlaced {
            // No row is complete before the last pass.
            let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
            reader.next_frame(&mut samples).map_err(|_| damaged(node))?;
            let rows = samples.chunks(width as usize * samples_per_texel);
            for (row, samples) in (0..height).zip(rows) {
                visit_samples(row, samples);
            }
            return Ok(());
        }
        for row in 0..height {
            let samples = reader.next_row().ok().flatten().ok_or_else(|| damaged(node))?;
            visit_samples(row, samples.data());
        }
        Ok(())
    }
}

fn color_of(samples: &[u8]) -> Color {
    Color::from_bytes(match *samples {
        [gray] => [gray, gray, gray, 255],
        [gray, alpha] => [gray, gray, gray, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [0; 4],
    })
}

fn damaged(node: Node<'_>) -> PictureError {
    node.error(message!("picture-not-png")).into()
}
