//! The colour picker.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::{Flow, Setter};
use crate::base::{Color, Name};
use crate::model::{Expr, PlayerId};
use crate::present::tr;
use crate::scene;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, CAPTION, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::paint::{Dropper, PALETTE_COLUMNS, palette, swatch};
use crate::ui::panels::view::Editor;

const CELL: f32 = 32.0;

pub(crate) type ColorCallback = Rc<dyn Fn(&mut Editor<'_>, Color)>;

/// Opens the colour picker for a tile's slot or a live value.
pub(super) fn pick_color(editor: &mut Editor<'_>, anchor: Rect, current: Color, set: Setter) {
    open(editor, anchor, current, None, storing(set));
}

/// The same for a colour that `player` senses with. Those that it has come first.
pub(crate) fn pick_own_color(
    editor: &mut Editor<'_>,
    anchor: Rect,
    player: PlayerId,
    current: Color,
    set: Setter,
) {
    let world = editor.world();
    let mut colors = scene::main_colors(world, player);
    // A sensor is often a small dot, and so among a picture's rarest colours.
    colors.truncate(3 * PALETTE_COLUMNS);
    let own = OwnColors { player: world[player].name.clone(), colors };
    open(editor, anchor, current, Some(own), storing(set));
}

fn storing(set: Setter) -> ColorCallback {
    Rc::new(move |editor, color| {
        editor.view.paint_tool.recent.note(color);
        set(editor, Expr::Color(color), None);
    })
}

struct OwnColors {
    player: Name,
    colors: Vec<Color>,
}

impl OwnColors {
    /// Returns the colour clicked.
    fn show(&self, ui: &mut Ui, current: Color) -> Option<Color> {
        let (row, title) = (widgets::next_row(ui, 18.0), tr!("colors-own", name = &self.player));
        widgets::label(ui, row, &title, semibold(CAPTION), tokens(ui).muted);
        let mut chosen = None;
        for (cell, &color) in
            widgets::grid(ui, PALETTE_COLUMNS, self.colors.len()).into_iter().zip(&self.colors)
        {
            let name = tr!("color-own", name = &self.player, color = color.to_string());
            chosen = chosen
                .or(swatch(ui, cell, &name, color, color == current).clicked().then_some(color));
        }
        ui.separator();
        chosen
    }
}

/// Opens a popover with the eyedropper, the palette, the recent colours and a hex field.
pub(crate) fn choose_color(
    editor: &mut Editor<'_>,
    anchor: Rect,
    current: Color,
    on_pick: ColorCallback,
) {
    open(editor, anchor, current, None, on_pick);
}

fn open(
    editor: &mut Editor<'_>,
    anchor: Rect,
    current: Color,
    own: Option<OwnColors>,
    on_pick: ColorCallback,
) {
    let mut entry = super::TextEntry::new(tr!("entry-color"), &current.to_string());
    editor.open_below(anchor, move |ui, editor, state| {
        ui.set_width(PALETTE_COLUMNS as f32 * CELL);
        // The paint tool has its own eyedropper, which also sees the unfinished painting.
        if !editor.view.paint_tool.is_open() && dropper_button(ui) {
            Dropper::begin(editor, on_pick.clone());
            return Flow::Close;
        }
        let chosen = own.as_ref().and_then(|own| own.show(ui, current)).or(palette(ui, current));
        let row = widgets::grid(ui, PALETTE_COLUMNS, PALETTE_COLUMNS);
        if let Some(color) = chosen.or(editor.view.paint_tool.recent.show(ui, &row, current)) {
            on_pick(editor, color);
            return Flow::Close;
        }
        entry.show(ui, editor, state, |editor, text| {
            let digits = text.trim().trim_start_matches('#');
            let color = Color::parse(&format!("#{digits}"))
                .ok_or_else(|| crate::base::message!("syntax-color", found = text))?;
            on_pick(editor, color);
            Ok(())
        })
    });
}

fn dropper_button(ui: &mut Ui) -> bool {
    let (rect, label) = (widgets::next_row(ui, 38.0), tr!("dropper"));
    Button::new(&label)
        .icon(Icon::Dropper)
        .text_size(BODY)
        .emphasis(Emphasis::Soft)
        .at(ui, rect)
        .clicked()
}
