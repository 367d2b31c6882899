//! A painting in progress, which is not part of the project until it is kept.
//!
//! Sensing matches exact colours, so the brush and the shapes replace what is there. Only the
//! soft brush and the selection blend with it.

mod arranging;
mod canvas;
mod cutout;
mod fill;
mod keep;
mod open;
mod selection;
mod shapes;
mod soft_brush;
mod target;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub(crate) use arranging::Flip;
use canvas::Canvas;
pub(crate) use cutout::Cutout;
pub(crate) use selection::Handle;
use selection::Selection;
use shapes::Nib;
use soft_brush::SoftStroke;
pub(crate) use target::{PaintTarget, paintable};

use crate::base::{Bounds, ChunkedBitmap, Color, Point, Transform, limits};
use crate::edit::gestures::facing::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    SoftBrush,
    Eraser,
    Fill,
    Line,
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
}

impl Tool {
    /// Whether it paints along the whole path of the pointer.
    pub(crate) fn is_freehand(self) -> bool {
        matches!(self, Self::Brush | Self::SoftBrush | Self::Eraser)
    }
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
    selection: Option<Selection>,
    stroke: Option<Stroke>,
    hard_colors: fill::HardColors,
    /// Earlier versions, each with the bytes that it alone keeps in memory.
    undo: VecDeque<(Version, u64)>,
    redo: Vec<Version>,
    /// Whether the latest step of `undo` is a nudge that the next may join.
    was_nudged: bool,
}

/// What undo brings back.
struct Version {
    ink: ChunkedBitmap,
    selection: Option<Selection>,
}

/// The costume before the one that is painted, for an onion skin.
pub(crate) struct PreviousCostume {
    pub ink: ChunkedBitmap,
    pub canvas_from_ink: Transform,
}

/// One stroke, from a press to its release. Its points are in canvas coordinates.
struct Stroke {
    action: Action,
    before: Version,
    first: Point,
    last: Point,
}

enum Action {
    Draw(Pen),
    Soften(SoftStroke),
    Select,
    /// With the selection's bounds at the press.
    Move(Bounds),
    Scale(Bounds, Handle),
    /// It lasts until the typing ends.
    Write,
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
            selection: None,
            stroke: None,
            hard_colors: [Color::CLEAR.to_bytes()].into(),
            undo,
            redo,
            was_nudged: false,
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
        self.deselect();
        let action = match pen.tool {
            Tool::SoftBrush => {
                Action::Soften(SoftStroke::new(pen.color, pen.width, self.texel_size()))
            }
            _ => {
                self.hard_colors.insert(pen.color.to_bytes());
                Action::Draw(pen)
            }
        };
        self.begin(action, on_stage);
        match (pen.tool, self.canvas.texel_at(self.on_canvas(on_stage))) {
            (Tool::Fill, Some(seed)) => {
                fill::fill(&mut self.canvas, &self.original, &self.hard_colors, seed, pen.color)
            }
            _ => self.drag(on_stage),
        }
    }

    fn begin(&mut self, action: Action, on_stage: Point) {
        let at = self.on_canvas(on_stage);
        self.stroke = Some(Stroke { action, before: self.version(), first: at, last: at });
    }

    pub(crate) fn drag(&mut self, on_stage: Point) {
        let (to, texel, size) = (self.on_canvas(on_stage), self.texel_size(), self.size());
        let Some(Stroke { action, before, first, last }) = &mut self.stroke else { return };
        let (canvas, first, from) = (&mut self.canvas, *first, std::mem::replace(last, to));
        match *action {
            Action::Draw(Pen { tool, width, color }) => {
                let nib = Nib::new(width, texel);
                if !tool.is_freehand() && tool != Tool::Fill {
                    canvas.ink = before.ink.clone();
                }
                match tool {
                    Tool::Fill | Tool::SoftBrush => {}
                    Tool::Brush => nib.line(canvas, from, to, color),
                    Tool::Eraser => nib.line(canvas, from, to, Color::CLEAR),
                    Tool::Line => nib.line(canvas, first, to, color),
                    Tool::Rectangle => nib.rectangle(canvas, first, to, color),
                    Tool::Ellipse => nib.ellipse(canvas, first, to, color),
                    Tool::FilledRectangle => shapes::filled_rectangle(canvas, first, to, color),
                    Tool::FilledEllipse => shapes::filled_ellipse(canvas, first, to, color),
                }
            }
            Action::Soften(ref mut stroke) => stroke.line(canvas, &before.ink, [from, to]),
            Action::Move(start) => {
                self.change_selection(|it| it.center_on(start.center() + (to - first), size))
            }
            Action::Scale(start, handle) => {
                self.change_selection(|it| it.scale(start, handle, to - first, size))
            }
            Action::Select | Action::Write => {}
        }
    }

    pub(crate) fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub(crate) fn release(&mut self) {
        let Some(Stroke { action, before, first, last }) = self.stroke.take() else { return };
        if let Action::Select = action {
            let patch = self.canvas.patch(Bounds::around([first, first, last, last]));
            self.selection = Selection::lift(&self.canvas, &patch);
        }
        self.record(before);
    }

    /// Takes back the stroke in progress.
    pub(crate) fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.restore(stroke.before);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.release();
        let before = self.restore(Version { ink: ChunkedBitmap::default(), selection: None });
        self.record(before);
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty() || (self.is_writing() && self.has_selection())
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.release();
        if let Some((version, _)) = self.undo.pop_back() {
            let undone = self.restore(version);
            self.redo.push(undone);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.release();
        if let Some(version) = self.redo.pop() {
            let before = self.restore(version);
            self.remember(before);
        }
    }

    fn version(&self) -> Version {
        Version { ink: self.canvas.ink.clone(), selection: self.selection.clone() }
    }

    /// Returns the version that it replaces.
    fn restore(&mut self, Version { ink, selection }: Version) -> Version {
        self.was_nudged = false;
        Version {
            ink: std::mem::replace(&mut self.canvas.ink, ink),
            selection: std::mem::replace(&mut self.selection, selection),
        }
    }

    /// Adds an undo step, unless the ink is unchanged. Returns whether it did.
    fn record(&mut self, before: Version) -> bool {
        self.was_nudged = false;
        let is_changed = before.ink != self.canvas.ink;
        if is_changed {
            self.redo.clear();
            self.remember(before);
        }
        is_changed
    }

    fn remember(&mut self, before: Version) {
        let floating = before.selection.as_ref();
        let bytes = before.ink.unshared_bytes(Some(&self.canvas.ink))
            + floating.map_or(0, |it| it.unshared_bytes(&before.ink, self.selection.as_ref()));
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
    pub(crate) fn texel_size(&self) -> Point {
        Point::new(self.stage_from_canvas.x_axis.length(), self.stage_from_canvas.y_axis.length())
    }
}
