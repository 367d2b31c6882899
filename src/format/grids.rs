//! A grid's numbers, bit for bit: packed with zlib, in base64.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::{Value as Json, json};

use super::Read;
use super::base64;
use super::node::Node;
use crate::base::{limits, message};
use crate::model::Grid;

pub(super) const KEYS: &[&str] = &["columns", "rows", "zlib"];
const WIDTH: usize = size_of::<f64>();

/// The first bytes of all the numbers come first, then the second, and so on. Neighbours tend to
/// agree in their first bytes, so that packs better.
pub(crate) fn write_cells(grid: &Grid) -> Json {
    const EFFORT: u8 = 3;
    let plane = |byte| grid.values().iter().map(move |value| value.to_be_bytes()[byte]);
    let planes: Vec<u8> = (0..WIDTH).flat_map(plane).collect();
    let ([columns, rows], packed) = (grid.size(), compress_to_vec_zlib(&planes, EFFORT));
    json!({ "columns": columns, "rows": rows, "zlib": base64::encode(packed) })
}

/// Damaged numbers get a warning. Whoever keeps the grid has reserved room for it.
pub(super) fn read_cells(node: Node<'_>, own_size: [usize; 2]) -> Read<Option<Grid>> {
    let fields = node.fields()?;
    fields.leave_out_unknown(KEYS);
    let side = |key| fields.require(key)?.whole(1..=limits::SIDE.into()).map(|n| n as usize);
    let size = [side("columns")?, side("rows")?];
    node.reserve(Grid::bytes_for(size).saturating_sub(Grid::bytes_for(own_size)))?;
    let grid = unpack(fields.require("zlib")?.string()?, size);
    if grid.is_none() {
        node.warn(message!("file-left-out", cause = message!("grid-damaged")));
    }
    Ok(grid.map(|grid| grid.resized(own_size)))
}

fn unpack(text: &str, [columns, rows]: [usize; 2]) -> Option<Grid> {
    let count = columns * rows;
    let planes = decompress_to_vec_zlib_with_limit(&base64::decode(text)?, count * WIDTH).ok();
    let planes = planes.filter(|it| it.len() == count * WIDTH)?;
    let value = |at| f64::from_be_bytes(std::array::from_fn(|byte| planes[byte * count + at]));
    // Adding zero turns -0, which no cell holds, into 0.
    Grid::of_values(columns, (0..count).map(|at| value(at) + 0.0).collect())
}
