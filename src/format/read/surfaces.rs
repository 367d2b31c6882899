//! Reads pen trails, wear and the cells of grids.

use std::sync::Arc;

use crate::base::{ChunkedBitmap, Mask, Message, limits, message};
use crate::format::Read;
use crate::format::json::{Memo, Node};
use crate::format::media::grids;
use crate::format::media::pictures::{PictureError, PngFile};
use crate::keys::{trails, wear};
use crate::model::{Grid, Player, Wear};

/// Unpacks each entry once, and gives the result to all players whose entries are the same.
#[derive(Default)]
pub(super) struct Unpacker<'a> {
    trails: Memo<'a, ChunkedBitmap>,
    wear: Memo<'a, Option<Arc<Wear>>>,
    grids: Memo<'a, Option<Arc<Grid>>, [usize; 2]>,
}

impl<'a> Unpacker<'a> {
    pub(super) fn trails(&mut self, node: Node<'a>) -> Read<ChunkedBitmap> {
        self.trails.read(node, (), || read_trails(node))
    }

    pub(super) fn wear(&mut self, node: Node<'a>) -> Read<Option<Arc<Wear>>> {
        self.wear.read(node, (), || read_wear(node))
    }

    pub(super) fn fill_cells(&mut self, node: Node<'a>, player: &mut Player) -> Read {
        let Some(size) = player.properties.grid.as_ref().map(|grid| grid.size()) else {
            let cause = message!("fault-not-a-grid", name = &player.name);
            node.warn(message!("file-left-out", cause = cause));
            return Ok(());
        };
        let unpack = || Ok(grids::read_cells(node, size)?.map(Arc::new));
        if let Some(grid) = self.grids.read(node, size, unpack)? {
            player.properties_mut().grid = Some(grid);
        }
        Ok(())
    }
}

/// Turns the error for a damaged PNG into a warning.
fn warn_if_damaged<T>(entry: Node<'_>, result: Result<T, PictureError>) -> Option<T> {
    let warn = |cause| entry.warn_located(message!("file-left-out", cause = Message::from(cause)));
    result.map_err(warn).ok()
}

fn read_wear(node: Node<'_>) -> Read<Option<Arc<Wear>>> {
    let fields = node.fields()?;
    fields.leave_out_unknown(wear::KEYS);
    let graphic = fields.require(wear::PICTURE)?.name()?;
    let gone = PngFile::open(fields.require(wear::PNG)?).and_then(|file| {
        let mut gone = Mask::empty(file.width, file.height);
        file.each_row(|row, texels| {
            let solid = (0..).zip(texels).filter(|(_, texel)| texel.alpha >= 128);
            for (column, _) in solid {
                gone.set(column, row);
            }
        })?;
        Ok(gone)
    });
    let Some(gone) = warn_if_damaged(node, gone) else { return Ok(None) };
    node.reserve(gone.bytes())?;
    Ok(Some(Arc::new(Wear { graphic, gone })))
}

fn read_trails(node: Node<'_>) -> Read<ChunkedBitmap> {
    let fields = node.fields()?;
    fields.leave_out_unknown(trails::KEYS);
    let mut trails = ChunkedBitmap::default();
    let file = PngFile::open(fields.require(trails::PNG)?);
    let Some(file) = warn_if_damaged(node, file) else { return Ok(trails) };
    let corner = |key, side: u32| {
        fields
            .or_default(key, |node| node.whole(0..=(limits::SIDE - side).into()))
            .map(|n| n as u32)
    };
    let left = corner(trails::LEFT, file.width)?;
    let top = corner(trails::BOTTOM, file.height)? + file.height - 1;
    let painted = file.each_row(|row, texels| trails.paint_row(left, top - row, texels));
    if warn_if_damaged(node, painted).is_none() {
        return Ok(ChunkedBitmap::default());
    }
    node.reserve(trails.bytes())?;
    Ok(trails)
}
