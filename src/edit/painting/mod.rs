//! A painting in progress, which is not part of the project until it is kept.
//!
//! Sensing matches exact colours, so paint replaces what is there and never blends with it.

mod canvas;
mod fill;
mod keep;
mod open;
mod shapes;
mod target;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use canvas::Canvas;
use shapes::Nib;
pub(crate) use target::{PaintTarget, paintable};

use crate::base::{ChunkedBitmap, Color, Point, Transform, limits};
use crate::edit::gestures::facing::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Eraser,
    Fill,
    Line,
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
}

/// What a stroke is made with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub tool: Tool,
    /// In stage pixels.
    pub width: f64,
    pub color: Color,
}

pub(crate) struct Painting {
    target: PaintTarget,
    canvas: Canvas,
    stage_from_canvas: Transform,
    /// What was on the canvas to begin with.
    original: ChunkedBitmap,
    /// Which way the drawing faces. It means nothing for a background.
    pub facing: Facing,
    original_facing: Facing,
    previous_costume: Option<PreviousCostume>,
    stroke: Option<Stroke>,
    /// Earlier versions of the ink, each with the bytes that it alone keeps in memory.
    undo: VecDeque<(ChunkedBitmap, u64)>,
    redo: Vec<ChunkedBitmap>,
}

/// The costume before the one that is painted, for an onion skin.
pub(crate) struct PreviousCostume {
    pub ink: ChunkedBitmap,
    pub canvas_from_ink: Transform,
}

/// One stroke, from a press to its release. Its points are in canvas coordinates.
struct Stroke {
    pen: Pen,
    before: ChunkedBitmap,
    first: Point,
    last: Point,
}

impl Painting {
    fn new(target: PaintTarget, canvas: Canvas, stage_from_canvas: Transform) -> Self {
        let (original, undo, redo) = (canvas.ink.clone(), VecDeque::new(), Vec::new());
        let (facing, original_facing) = (Facing::Up, Facing::Up);
        Self {
            target,
            canvas,
            stage_from_canvas,
            original,
            facing,
            original_facing,
            previous_costume: None,
            stroke: None,
            undo,
            redo,
        }
    }

    /// A copy to keep later, without its undo history.
    pub(crate) fn snapshot(&self) -> Self {
        Self {
            original: self.original.clone(),
            facing: self.facing,
            original_facing: self.original_facing,
            ..Self::new(self.target.clone(), self.canvas.clone(), self.stage_from_canvas)
        }
    }

    pub(crate) fn target(&self) -> &PaintTarget {
        &self.target
    }

    pub(crate) fn ink(&self) -> &ChunkedBitmap {
        &self.canvas.ink
    }

    pub(crate) fn previous_costume(&self) -> Option<&PreviousCostume> {
        self.previous_costume.as_ref()
    }

    /// In texels.
    pub(crate) fn size(&self) -> Point {
        Point::new(self.canvas.width.into(), self.canvas.height.into())
    }

    /// The canvas counts texels from its bottom left.
    pub(crate) fn stage_from_canvas(&self) -> Transform {
        self.stage_from_canvas
    }

    /// Whether discarding the painting would lose work.
    pub(crate) fn has_work(&self) -> bool {
        let is_turned =
            self.target != PaintTarget::NewSketch && self.facing != self.original_facing;
        is_turned || self.canvas.ink != self.original
    }

    /// The paint at a point of the stage, where there is enough of it to be sensed.
    pub(crate) fn color_at(&self, on_stage: Point) -> Option<Color> {
        let [x, y] = self.canvas.texel_at(self.on_canvas(on_stage))?;
        let color = self.canvas.ink.get(x, y);
        (color.alpha >= 128).then_some(Color { alpha: 255, ..color })
    }

    pub(crate) fn press(&mut self, pen: Pen, on_stage: Point) {
        self.release();
        let at = self.on_canvas(on_stage);
        self.stroke = Some(Stroke { pen, before: self.canvas.ink.clone(), first: at, last: at });
        match (pen.tool, self.canvas.texel_at(at)) {
            (Tool::Fill, Some(seed)) => {
                fill::fill(&mut self.canvas, &self.original, seed, pen.color)
            }
            _ => self.drag(on_stage),
        }
    }

    pub(crate) fn drag(&mut self, on_stage: Point) {
        let (to, texel) = (self.on_canvas(on_stage), self.texel_size());
        let Some(Stroke { pen, before, first, last }) = &mut self.stroke else { return };
        let (canvas, nib, color) = (&mut self.canvas, Nib::new(pen.width, texel), pen.color);
        let from = std::mem::replace(last, to);
        if !matches!(pen.tool, Tool::Brush | Tool::Eraser | Tool::Fill) {
            canvas.ink = before.clone();
        }
        match pen.tool {
            Tool::Fill => {}
            Tool::Brush => nib.line(canvas, from, to, color),
            Tool::Eraser => nib.line(canvas, from, to, Color::CLEAR),
            Tool::Line => nib.line(canvas, *first, to, color),
            Tool::Rectangle => nib.rectangle(canvas, *first, to, color),
            Tool::Ellipse => nib.ellipse(canvas, *first, to, color),
            Tool::FilledRectangle => shapes::filled_rectangle(canvas, *first, to, color),
            Tool::FilledEllipse => shapes::filled_ellipse(canvas, *first, to, color),
        }
    }

    pub(crate) fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub(crate) fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.record(stroke.before);
        }
    }

    /// Takes back the stroke in progress.
    pub(crate) fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.canvas.ink = stroke.before;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.release();
        let before = std::mem::take(&mut self.canvas.ink);
        self.record(before);
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.release();
        if let Some((ink, _)) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.canvas.ink, ink));
        }
    }

    pub(crate) fn redo(&mut self) {
        self.release();
        if let Some(ink) = self.redo.pop() {
            let before = std::mem::replace(&mut self.canvas.ink, ink);
            self.remember(before);
        }
    }

    /// Adds an undo step, unless the ink is unchanged.
    fn record(&mut self, before: ChunkedBitmap) {
        if before != self.canvas.ink {
            self.redo.clear();
            self.remember(before);
        }
    }

    fn remember(&mut self, before: ChunkedBitmap) {
        let bytes = before.unshared_bytes(Some(&self.canvas.ink));
        self.undo.push_back((before, bytes));
        while self.undo.len() > limits::UNDO_STEPS
            || self.undo.iter().map(|(_, bytes)| bytes).sum::<u64>() > limits::PAINT_UNDO_BYTES
        {
            self.undo.pop_front();
        }
    }

    fn on_canvas(&self, on_stage: Point) -> Point {
        self.stage_from_canvas.inverse().map_or(on_stage, |inverse| inverse.apply(on_stage))
    }

    /// In stage pixels.
    fn texel_size(&self) -> Point {
        Point::new(self.stage_from_canvas.x_axis.length(), self.stage_from_canvas.y_axis.length())
    }
}
