//! Selecting, moving, flipping and scaling, and putting in stamps, words and what is pasted.
//!
//! The ink always includes the selection where it floats now, so keeping or saving the painting
//! at any moment loses nothing.

use std::sync::Arc;

use super::cutout::{self, Cutout, Flips};
use super::selection::{Handle, Selection};
use super::{Action, Painting};
use crate::base::{Bounds, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flip {
    LeftRight,
    UpDown,
}

impl Painting {
    /// Where the selection is on the canvas, or the rectangle that is being dragged out.
    pub(crate) fn selected_bounds(&self) -> Option<Bounds> {
        match &self.stroke {
            Some(stroke) if matches!(stroke.action, Action::Select) => {
                Bounds::enclosing(&[stroke.first, stroke.last])
            }
            _ => self.selection.as_ref().map(Selection::bounds),
        }
    }

    pub(crate) fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// The selection, with the place of its middle on the stage.
    pub(crate) fn selected(&self) -> Option<(Cutout, Point)> {
        let (selection, texel) = (self.selection.as_ref()?, self.texel_size());
        let bounds = selection.bounds();
        let cutout = Cutout {
            bitmap: cutout::flipped(&selection.shown, self.flips_on_stage()),
            size: Point::new(bounds.size().x * texel.x, bounds.size().y * texel.y),
        };
        Some((cutout, self.stage_from_canvas.apply(bounds.center())))
    }

    /// Leaves the selection where it is, as part of the rest.
    pub(crate) fn deselect(&mut self) {
        self.release();
        (self.selection, self.was_nudged) = (None, false);
    }

    pub(crate) fn select_all(&mut self) {
        self.deselect();
        self.selection = Selection::lift(&self.canvas, &self.canvas.whole());
    }

    pub(crate) fn begin_selecting(&mut self, on_stage: Point) {
        self.deselect();
        self.begin(Action::Select, on_stage);
    }

    /// Begins to drag one of the selection's handles, or else all of it.
    pub(crate) fn grab(&mut self, handle: Option<Handle>, on_stage: Point) {
        self.release();
        if let Some(start) = self.selection.as_ref().map(Selection::bounds) {
            let action = handle.map_or(Action::Move(start), |it| Action::Scale(start, it));
            self.begin(action, on_stage);
        }
    }

    /// Puts a picture on the canvas as the selection, which follows a drag until the release.
    pub(crate) fn stamp(&mut self, cutout: &Cutout, center_on_stage: Point) {
        self.deselect();
        let mut selection = self.selection_of(cutout);
        selection.center_on(self.on_canvas(center_on_stage), self.size());
        self.begin(Action::Move(selection.bounds()), center_on_stage);
        self.float(selection);
    }

    pub(crate) fn paste(&mut self, cutout: &Cutout, center_on_stage: Point) {
        self.stamp(cutout, center_on_stage);
        self.release();
    }

    /// All that is typed from now until the release is one step.
    pub(crate) fn begin_words(&mut self, on_stage: Point) {
        self.deselect();
        self.begin(Action::Write, on_stage);
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| matches!(stroke.action, Action::Write))
    }

    /// Replaces the words that are being typed, given the place of their middle.
    pub(crate) fn set_words(&mut self, words: Option<(Cutout, Point)>) {
        let Some(stroke) = self.stroke.as_ref().filter(|_| self.is_writing()) else { return };
        (self.canvas.ink, self.selection) = (stroke.before.ink.clone(), None);
        if let Some((cutout, center_on_stage)) = words {
            let mut selection = self.selection_of(&cutout);
            selection.center_on(self.on_canvas(center_on_stage), self.size());
            self.float(selection);
        }
    }

    /// Moves the selection by whole texels, in a direction on the stage. Nudges in a row are one
    /// step, since a held key makes many.
    pub(crate) fn nudge(&mut self, direction: Point, texels: f64) {
        self.release();
        let way = self.on_canvas(direction) - self.on_canvas(Point::ZERO);
        let (way, size) = (way * (1.0 / way.length()), self.size());
        let (before, step) = (self.version(), Point::new(way.x.round(), way.y.round()) * texels);
        self.change_selection(|it| it.center_on(it.bounds().center() + step, size));
        self.was_nudged = self.was_nudged || self.record(before);
    }

    pub(crate) fn flip(&mut self, flip: Flip) {
        self.release();
        let Point { x, y } = self.stage_from_canvas.x_axis;
        let is_on_its_side = y.abs() > x.abs();
        let is_across = (flip == Flip::LeftRight) != is_on_its_side;
        let before = self.version();
        self.change_selection(|selection| selection.flip([is_across, !is_across]));
        self.record(before);
    }

    pub(crate) fn delete_selection(&mut self) {
        self.release();
        let before = self.version();
        if let Some(selection) = self.selection.take() {
            self.canvas.ink = selection.under;
            self.record(before);
        }
    }

    pub(super) fn change_selection(&mut self, change: impl FnOnce(&mut Selection)) {
        let Some(selection) = &mut self.selection else { return };
        let (bounds, shown) = (selection.bounds(), selection.shown.clone());
        change(selection);
        if selection.bounds() != bounds || !Arc::ptr_eq(&shown, &selection.shown) {
            selection.draw(&mut self.canvas);
        }
    }

    fn float(&mut self, selection: Selection) {
        selection.draw(&mut self.canvas);
        self.selection = Some(selection);
    }

    fn selection_of(&self, Cutout { bitmap, size }: &Cutout) -> Selection {
        let (source, texel) = (cutout::flipped(bitmap, self.flips_on_stage()), self.texel_size());
        Selection::over(&self.canvas, source, Point::new(size.x / texel.x, size.y / texel.y))
    }

    /// A flipped playfield shows its canvas mirrored, and words on it must still read right.
    fn flips_on_stage(&self) -> Flips {
        [self.stage_from_canvas.x_axis.x < 0.0, self.stage_from_canvas.y_axis.y < 0.0]
    }
}
