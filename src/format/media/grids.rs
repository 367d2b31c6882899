//! A grid's numbers, bit for bit: packed with zlib, in base64.

use std::io::{self, Read as _, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde_json::{Value as Json, json};

use crate::base::{limits, message};
use crate::format::Read;
use crate::format::json::{Node, base64, pretty};
use crate::keys::cells;
use crate::model::Grid;

const WIDTH: usize = size_of::<f64>();
/// How many numbers are packed or unpacked at a time.
const BATCH: usize = 1 << 14;

/// An entry of `cells`.
pub(crate) fn write_cells(grid: &Grid) -> Json {
    let ([columns, rows], packed) = (grid.size(), pretty::in_memory(|out| pack(out, grid)));
    json!({ cells::COLUMNS.name: columns, cells::ROWS.name: rows, cells::ZLIB.name: base64::encode(packed) })
}

/// The first bytes of all the numbers come first, then the second, and so on. Neighbours tend to
/// agree in their first bytes, so that packs better.
pub(in crate::format) fn pack(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    const EFFORT: u32 = 3;
    let mut encoder = ZlibEncoder::new(out, Compression::new(EFFORT));
    for byte in 0..WIDTH {
        for batch in grid.values().chunks(BATCH) {
            let bytes: Vec<_> = batch.iter().map(|value| value.to_be_bytes()[byte]).collect();
            encoder.write_all(&bytes)?;
        }
    }
    encoder.finish().map(drop)
}

/// Warns and returns `None` if the numbers are damaged. The caller has reserved memory for
/// `own_size`.
pub(in crate::format) fn read_cells(node: Node<'_>, own_size: [usize; 2]) -> Read<Option<Grid>> {
    let fields = node.fields()?;
    fields.leave_out_unknown(cells::KEYS);
    let side = |key| fields.require(key)?.whole(1..=limits::SIDE.into()).map(|n| n as usize);
    let size = [side(cells::COLUMNS)?, side(cells::ROWS)?];
    node.reserve(Grid::bytes_for(size).saturating_sub(Grid::bytes_for(own_size)))?;
    let grid = unpack(&fields.require(cells::ZLIB)?.string()?, size);
    if grid.is_none() {
        node.warn(message!("file-left-out", cause = message!("grid-damaged")));
    }
    Ok(grid.map(|grid| if size == own_size { grid } else { grid.resized(own_size) }))
}

fn unpack(text: &str, [columns, rows]: [usize; 2]) -> Option<Grid> {
    let mut decoder = ZlibDecoder::new(base64::decoder(text));
    let (mut bits, mut bytes) = (vec![0_u64; columns * rows], vec![0; BATCH]);
    for _ in 0..WIDTH {
        for batch in bits.chunks_mut(BATCH) {
            decoder.read_exact(&mut bytes[..batch.len()]).ok()?;
            for (bits, &byte) in batch.iter_mut().zip(&bytes) {
                *bits = *bits << 8 | u64::from(byte);
            }
        }
    }
    // Reading on to the end also checks the checksum.
    decoder.read(&mut bytes).ok().filter(|&more| more == 0)?;
    // Adding zero turns -0, which no cell holds, into 0.
    Grid::of_values(columns, bits.into_iter().map(|bits| f64::from_bits(bits) + 0.0).collect())
}
