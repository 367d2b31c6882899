//! Draws the frames of an animation, each only where it differs from the one before.
//!
//! The stage is cut into square cells. A first pass over the stage draws nothing, but gives each
//! cell a hash of all that would be drawn in it. A second draws what reaches into a changed cell.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use resvg::tiny_skia::{ColorU8, Pixmap};

use super::clip_masks::ClipMasks;
use super::raster::{PixmapCanvas, Rasterizer, Viewport, opaque};
use super::{Canvas, Displays};
use crate::base::{Bounds, Chunk, FrameUpdate, Patch, Point, Transform};
use crate::model::World;
use crate::present::typeset::PlacedGlyph;
use crate::scene::{Clip, Fill, Gradient, Paint, PicturePaint, Region, RoundedRect};

const CELL_SIDE: u32 = 16;

/// Its frames are the same as the pictures that a [`Rasterizer`] makes.
pub(crate) struct FrameRasterizer {
    rasterizer: Rasterizer,
    /// Only the cells that were just drawn are right: shapes spill into the others.
    pixmap: Option<Pixmap>,
    last: Survey,
}

/// What a frame draws, and where.
#[derive(Default)]
struct Survey {
    /// The number of columns of cells.
    columns: usize,
    /// For each cell, top row first.
    hashes: Vec<u64>,
    /// For each fill, chunk and glyph.
    reaches: Vec<Cells>,
    /// Whatever was hashed by its address. While it is held, it cannot change or give up the address.
    held: Vec<Arc<dyn Any + Send + Sync>>,
}

/// A rectangle of cells.
#[derive(Clone)]
struct Cells {
    columns: Range<usize>,
    rows: Range<usize>,
}

struct Surveyor {
    viewport: Viewport,
    survey: Survey,
    /// A hash of each clip in force.
    clips: Vec<u64>,
}

struct Redrawer<'a> {
    canvas: PixmapCanvas<'a>,
    /// For each row of cells, the runs of columns that changed.
    changed: &'a [Vec<Range<usize>>],
    reaches: std::slice::Iter<'a, Cells>,
}

impl FrameRasterizer {
    pub(crate) fn new() -> Self {
        Self { rasterizer: Rasterizer::new(), pixmap: None, last: Survey::default() }
    }

    pub(crate) fn update(&mut self, world: &World, displays: Displays<'_>) -> FrameUpdate {
        let viewport = Viewport::of(world);
        let size @ [width, height] = viewport.size;
        if self.pixmap.as_ref().is_none_or(|pixmap| [pixmap.width(), pixmap.height()] != size) {
            (self.pixmap, self.last) = (Pixmap::new(width, height), Survey::default());
        }
        let Some(pixmap) = &mut self.pixmap else {
            return FrameUpdate { size, patches: Vec::new() };
        };

        let [columns, rows] = size.map(|side| side.div_ceil(CELL_SIDE) as usize);
        let survey = Survey { columns, hashes: vec![0; columns * rows], ..Survey::default() };
        let mut surveyor = Surveyor { viewport, survey, clips: Vec::new() };
        super::draw(world, displays, &mut surveyor);
        let changed = surveyor.survey.changes_since(&self.last);
        self.last = surveyor.survey;

        let runs = changed.iter().enumerate();
        let areas =
            runs.flat_map(|(row, runs)| runs.iter().map(move |run| texels_of(run, row, size)));
        let white = ColorU8::from_rgba(255, 255, 255, 255).premultiply();
        for span in areas.clone().flat_map(|area| spans(area, width)) {
            pixmap.pixels_mut()[span].fill(white);
        }
        let clips = ClipMasks::default();
        let canvas = PixmapCanvas { cache: &mut self.rasterizer, pixmap, viewport, clips };
        let reaches = self.last.reaches.iter();
        super::draw(world, displays, &mut Redrawer { canvas, changed: &changed, reaches });

        let patch = |area: [Range<u32>; 2]| {
            let [left, top, columns] = [area[0].start, area[1].start, area[0].len() as u32];
            let mut texels = Vec::with_capacity(area[0].len() * area[1].len());
            for span in spans(area, width) {
                texels.extend(pixmap.pixels()[span].iter().copied().map(opaque));
            }
            Patch { left, top, width: columns, texels }
        };
        FrameUpdate { size, patches: areas.map(patch).collect() }
    }
}

/// The columns and rows of texels in a run of cells.
fn texels_of(run: &Range<usize>, row: usize, [width, height]: [u32; 2]) -> [Range<u32>; 2] {
    let edge = |cells: usize, side: u32| (cells as u32 * CELL_SIDE).min(side);
    [edge(run.start, width)..edge(run.end, width), edge(row, height)..edge(row + 1, height)]
}

/// Where each row of an area is among the texels of a picture.
fn spans([columns, rows]: [Range<u32>; 2], width: u32) -> impl Iterator<Item = Range<usize>> {
    rows.map(move |row| {
        (row * width + columns.start) as usize..(row * width + columns.end) as usize
    })
}

impl Survey {
    /// For each row of cells, the runs of columns that changed.
    fn changes_since(&self, earlier: &Self) -> Vec<Vec<Range<usize>>> {
        let mut changed = vec![Vec::<Range<usize>>::new(); self.hashes.len() / self.columns];
        for (cell, hash) in self.hashes.iter().enumerate() {
            if earlier.hashes.get(cell) != Some(hash) {
                let (runs, column) = (&mut changed[cell / self.columns], cell % self.columns);
                match runs.last_mut().filter(|run| run.end == column) {
                    Some(run) => run.end += 1,
                    None => runs.push(column..column + 1),
                }
            }
        }
        changed
    }

    /// The cells that a box of texels reaches into, with its smooth edges.
    fn cells_under(&self, texels: Bounds) -> Cells {
        let Bounds { min, max } = texels.expanded(2.0);
        let span = |from: f64, to: f64, count: usize| {
            let cell = |at: f64| ((at / f64::from(CELL_SIDE)) as usize).min(count);
            if (to - from).is_finite() {
                cell(from)..cell(to + f64::from(CELL_SIDE))
            } else {
                0..count
            }
        };
        let rows = self.hashes.len() / self.columns;
        Cells { columns: span(min.x, max.x, self.columns), rows: span(min.y, max.y, rows) }
    }
}

impl Surveyor {
    /// Records that something is drawn within `bounds`. `hasher` has been given what it is.
    fn note(&mut self, mut hasher: DefaultHasher, bounds: Bounds, stage_from_local: Transform) {
        let map = self.viewport.texels_from_stage * stage_from_local;
        hash_points(&mut hasher, &[map.x_axis, map.y_axis, map.origin]);
        self.clips.hash(&mut hasher);
        let (hash, survey) = (hasher.finish(), &mut self.survey);
        let reach = survey.cells_under(bounds.mapped(map));
        for row in reach.rows.clone() {
            for cell in &mut survey.hashes[row * survey.columns..][reach.columns.clone()] {
                // Multiplying makes the order count.
                *cell = (cell.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
        survey.reaches.push(reach);
    }

    fn hash_address(&mut self, hasher: &mut DefaultHasher, shared: &Arc<impl Any + Send + Sync>) {
        Arc::as_ptr(shared).addr().hash(hasher);
        self.survey.held.push(Arc::clone(shared) as _);
    }

    fn hash_paint(&mut self, hasher: &mut DefaultHasher, paint: &Paint<'_>) {
        std::mem::discriminant(paint).hash(hasher);
        match *paint {
            Paint::Solid(color) => color.hash(hasher),
            Paint::Gradient(Gradient { from, to, is_radial, size }) => {
                (from, to, is_radial).hash(hasher);
                hash_points(hasher, &[size]);
            }
            Paint::Picture(PicturePaint { picture, wear, size, is_flipped, effect }) => {
                self.hash_address(hasher, picture);
                if let Some(wear) = wear {
                    self.hash_address(hasher, wear);
                }
                (is_flipped, effect).hash(hasher);
                hash_points(hasher, &[size]);
            }
            Paint::Heat(map) => {
                self.hash_address(hasher, map.grid);
                (map.colors, map.ends.map(f64::to_bits)).hash(hasher);
                hash_points(hasher, &[map.size]);
            }
        }
    }
}

fn hash_region(hasher: &mut DefaultHasher, region: &Region) {
    let corners = |RoundedRect { bounds, radii }| [bounds.min, bounds.max, radii];
    std::mem::discriminant(region).hash(hasher);
    match region {
        Region::Interior(shape) | Region::Border { of: shape, .. } => {
            hash_points(hasher, &corners(*shape))
        }
        Region::Polygon(points) | Region::Line { path: points, .. } => hash_points(hasher, points),
    }
    if let Region::Border { width, .. } | Region::Line { width, .. } = region {
        width.to_bits().hash(hasher);
    }
}

fn hash_points(hasher: &mut DefaultHasher, points: &[Point]) {
    for point in points {
        (point.x.to_bits(), point.y.to_bits()).hash(hasher);
    }
}

impl Canvas for Surveyor {
    fn can_show(&self, on_stage: Bounds) -> bool {
        self.viewport.can_show(on_stage)
    }

    fn fill(&mut self, Fill { region, paint }: &Fill<'_>, stage_from_local: Transform) {
        let mut hasher = DefaultHasher::new();
        hash_region(&mut hasher, region);
        self.hash_paint(&mut hasher, paint);
        self.note(
            hasher,
            region.bounds().unwrap_or(Bounds::of_size(Point::ZERO)),
            stage_from_local,
        );
    }

    fn begin_clip(&mut self, Clip { shape, stage_from_shape: map }: Clip) {
        let mut hasher = DefaultHasher::new();
        hash_region(&mut hasher, &Region::Interior(shape));
        hash_points(&mut hasher, &[map.x_axis, map.y_axis, map.origin]);
        self.clips.push(hasher.finish());
    }

    fn end_clip(&mut self) {
        self.clips.pop();
    }

    fn chunk(&mut self, chunk: &Arc<Chunk>, stage_from_unit: Transform, opacity: f32) {
        let mut hasher = DefaultHasher::new();
        self.hash_address(&mut hasher, chunk);
        opacity.to_bits().hash(&mut hasher);
        self.note(hasher, Bounds::of_size(Point::new(1.0, 1.0)), stage_from_unit);
    }

    fn glyphs(&mut self, glyphs: &[PlacedGlyph], stage_from_line: Transform) {
        for placed @ PlacedGlyph { glyph, at, size, is_italic, color } in glyphs {
            let mut hasher = DefaultHasher::new();
            (Arc::as_ptr(glyph).addr(), size.to_bits(), is_italic, color).hash(&mut hasher);
            hash_points(&mut hasher, &[*at]);
            self.survey.held.push(Arc::clone(glyph) as _);
            self.note(hasher, placed.bounds(), stage_from_line);
        }
    }
}

impl<'a> Redrawer<'a> {
    /// The changed parts of the cells that the next call reaches into, as boxes of texels.
    fn next_changes(&mut self) -> impl Iterator<Item = Bounds> + use<'a> {
        let Cells { columns, rows } =
            self.reaches.next().cloned().unwrap_or(Cells { columns: 0..0, rows: 0..0 });
        let corner = |column: usize, row: usize| {
            Point::new(column as f64, row as f64) * f64::from(CELL_SIDE)
        };
        let changed = self.changed;
        let runs = rows.flat_map(move |row| changed[row].iter().map(move |run| (row, run)));
        runs.filter_map(move |(row, run)| {
            let (start, end) = (run.start.max(columns.start), run.end.min(columns.end));
            (start < end).then(|| Bounds { min: corner(start, row), max: corner(end, row + 1) })
        })
    }
}

impl Canvas for Redrawer<'_> {
    fn can_show(&self, on_stage: Bounds) -> bool {
        self.canvas.can_show(on_stage)
    }

    fn fill(&mut self, fill: &Fill<'_>, stage_from_local: Transform) {
        let changes: Vec<_> = self.next_changes().collect();
        if !changes.is_empty() {
            self.canvas.fill_at_least(fill, stage_from_local, Some(&changes));
        }
    }

    fn begin_clip(&mut self, clip: Clip) {
        self.canvas.begin_clip(clip);
    }

    fn end_clip(&mut self) {
        self.canvas.end_clip();
    }

    fn chunk(&mut self, chunk: &Arc<Chunk>, stage_from_unit: Transform, opacity: f32) {
        if self.next_changes().next().is_some() {
            self.canvas.chunk(chunk, stage_from_unit, opacity);
        }
    }

    fn glyphs(&mut self, glyphs: &[PlacedGlyph], stage_from_line: Transform) {
        for glyph in glyphs {
            if self.next_changes().next().is_some() {
                self.canvas.glyphs(std::slice::from_ref(glyph), stage_from_line);
            }
        }
    }
}
