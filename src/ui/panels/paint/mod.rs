//! The paint tool, which takes the place of the panes while it is open, and the eyedropper.

mod bottom_bar;
mod colors;
mod eyedropper;
mod facing_switch;
mod ink_textures;
mod loupe;
mod onion_skin;
mod painting_view;
mod pasting;
mod selecting;
mod selection_buttons;
mod sizes;
mod stamps;
mod toolbox;
mod words;

pub(crate) use colors::{COLUMNS as PALETTE_COLUMNS, RecentColors, palette, swatch};
use egui::{Pos2, Rect, Ui};
pub(crate) use eyedropper::{Dropper, show as show_dropper};
pub(crate) use pasting::paste_picture;

use super::stage;
use super::view::Editor;
use crate::base::Color;
use crate::edit::costumes;
use crate::edit::painting::{Painting, Tool, paintable};
use crate::model::{Kind, PlayerId, World};
use crate::present::tr;
use crate::ui::kit::keys;
use crate::ui::kit::tokens::GUTTER;
use crate::ui::kit::widgets::{self, region};

/// The paint tool's state: the painting in progress, and the chosen tool, width and colour.
pub(crate) struct PaintTool {
    pub painting: Option<Painting>,
    pub dropper: Option<Dropper>,
    pub recent: RecentColors,
    pointer_tool: PointerTool,
    /// The tool to return to after a colour is picked.
    last_tool: PointerTool,
    sizes: sizes::Sizes,
    stamp: Option<stamps::Stamp>,
    words: Option<words::Words>,
    color: Color,
    onion: onion_skin::Strength,
    ink_textures: ink_textures::InkTextures,
    previous_costume_textures: ink_textures::InkTextures,
    /// A menu was open on the last frame, so a press only closes it and does not paint.
    had_popover: bool,
    /// Where the pointer was when the tool opened, and the time.
    opened_at: Option<(Pos2, f64)>,
}

/// What a press on the stage does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PointerTool {
    Draw(Tool),
    Select,
    Stamp,
    Words,
    Dropper,
    Pan,
}

impl Default for PaintTool {
    fn default() -> Self {
        Self {
            painting: None,
            dropper: None,
            recent: RecentColors::default(),
            pointer_tool: PointerTool::Draw(Tool::Brush),
            last_tool: PointerTool::Draw(Tool::Brush),
            sizes: sizes::Sizes::default(),
            stamp: None,
            words: None,
            color: colors::DEFAULT_COLOR,
            onion: onion_skin::Strength::Faint,
            ink_textures: ink_textures::InkTextures::default(),
            previous_costume_textures: ink_textures::InkTextures::default(),
            had_popover: false,
            opened_at: None,
        }
    }
}

impl PaintTool {
    pub(crate) fn is_open(&self) -> bool {
        self.painting.is_some()
    }

    fn has_work(&self) -> bool {
        self.painting.as_ref().is_some_and(Painting::has_work)
    }

    /// Whether a press is the second half of a double click on whatever opened the tool.
    fn repeats_opening_click(&self, at: Pos2, now: f64) -> bool {
        // A young child's double click is slow and unsteady.
        const SECONDS: f64 = 0.8;
        const REACH: f32 = 12.0;
        self.opened_at
            .is_some_and(|(first, then)| first.distance(at) < REACH && now < then + SECONDS)
    }

    pub(crate) fn close(&mut self) {
        (self.painting, self.ink_textures) = (None, ink_textures::InkTextures::default());
        self.previous_costume_textures = ink_textures::InkTextures::default();
        self.words = None;
    }

    fn select_tool(&mut self, pointer_tool: PointerTool) {
        self.pointer_tool = pointer_tool;
        let draws = matches!(pointer_tool, PointerTool::Draw(tool) if tool != Tool::Eraser);
        if draws || pointer_tool == PointerTool::Words {
            self.last_tool = pointer_tool;
        }
        if let Some(painting) = &mut self.painting {
            match pointer_tool {
                PointerTool::Draw(_) => painting.deselect(),
                _ => painting.release(),
            }
        }
    }

    /// Also switches to the last drawing tool, since the user means to paint with the colour.
    fn set_color(&mut self, color: Color) {
        self.color = Color { alpha: 255, ..color };
        if self.pointer_tool != self.last_tool {
            self.select_tool(self.last_tool);
        }
    }
}

/// The label of the command that paints a player, if it has a picture or a background.
pub(crate) fn command_label(world: &World, player: PlayerId) -> Option<String> {
    paintable(world, player).map(|id| match world[id].kind {
        Kind::Sketch => tr!("paint-again"),
        _ => tr!("paint-background"),
    })
}

pub(crate) fn repaint(editor: &mut Editor<'_>, player: PlayerId) {
    begin_on(editor, player, Painting::of(editor.world(), player));
}

pub(crate) fn new_costume(editor: &mut Editor<'_>, player: PlayerId) {
    begin_on(editor, player, Painting::of_new_costume(editor.world(), player));
}

/// Puts on a costume, and opens it.
pub(crate) fn repaint_costume(editor: &mut Editor<'_>, player: PlayerId, index: usize) {
    let mut dressed = editor.world().clone();
    if dressed[player].properties.worn_costume() != Some(index) {
        editor.perform(costumes::wear(&dressed, player, index));
        let (player, definitions) = dressed.with_definitions(player);
        player.wear_costume(index, definitions);
    }
    begin_on(editor, player, Some(Painting::of_own_picture(&dressed, player)));
}

fn begin_on(editor: &mut Editor<'_>, player: PlayerId, painting: Option<Painting>) {
    if let Some(painting) = painting.filter(|_| !editor.refuse_if_locked(player)) {
        begin(editor, painting);
        stage::bring_into_view(editor, player);
    }
}

fn begin(editor: &mut Editor<'_>, painting: Painting) {
    let pointer = editor.context.pointer_latest_pos();
    editor.view.paint_tool.opened_at = pointer.map(|at| (at, editor.context.time()));
    editor.view.paint_tool.painting = Some(painting);
    editor.view.paint_tool.select_tool(PointerTool::Draw(Tool::Brush));
    keys::drop_focus(editor.context);
    editor.context.request_repaint();
}

pub(crate) fn new_sketch(editor: &mut Editor<'_>) {
    begin(editor, Painting::of_new_sketch(editor.world()));
}

/// Shows the stage and the tool box, which is at its left, or under it in an upright window.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, body: Rect, is_upright: bool) {
    let (toolbox, rest) = if is_upright {
        let top = body.bottom() - toolbox::HEIGHT.min(body.height() / 2.0);
        (body.with_min_y(top), body.with_max_y(top - GUTTER))
    } else {
        let right = body.left() + toolbox::WIDTH;
        (body.with_max_x(right), body.with_min_x(right + GUTTER))
    };
    let bar = rest.with_min_y(rest.bottom() - bottom_bar::HEIGHT);
    widgets::panel(ui.painter(), toolbox);
    toolbox::show(&mut region(ui, toolbox, "tool box"), editor);
    painting_view::show(&mut region(ui, rest.with_max_y(bar.top() - GUTTER), "easel"), editor);
    bottom_bar::show(&region(ui, bar, "paint bar"), editor);
    editor.view.paint_tool.had_popover = editor.view.popover.is_some();
}
