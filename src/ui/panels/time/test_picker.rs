//! The dialog that asks which values a new test is to compare.

use egui::{Role, ScrollArea, Sense, Ui, WidgetInfo};

use super::{in_world_scope, value_label};
use crate::edit::{UseTarget, uses};
use crate::model::{Binding, Expr, PlayerId, World};
use crate::present::tr;
use crate::simulator::Request;
use crate::syntax::{self, Scope};
use crate::tiles::KnownTile;
use crate::ui::command::Answered;
use crate::ui::kit::modal::{buttons, heading, paragraph};
use crate::ui::kit::tokens::{BODY, plain, tokens};
use crate::ui::kit::widgets::{self, Emphasis, RowLayout};
use crate::ui::panels::tiles::paint_switch;

pub(crate) struct TestPicker(Vec<Candidate>);

struct Candidate {
    words: String,
    text: String,
    is_chosen: bool,
}

impl TestPicker {
    /// Lists the watched values, and the position, heading and variables of the first players. The
    /// watched values and the selected player's start out chosen. Selecting the World also chooses
    /// those of every player that has a script or is named in one.
    pub(crate) fn new(world: &World, selected: PlayerId) -> Self {
        const MAX_PLAYERS: usize = 40;
        let watched = world
            .on_stage()
            .flat_map(|id| world.family_of(id).watching.clone())
            .map(|it| (it, true));
        let others = world
            .on_stage()
            .filter(|&id| world.members(world[id].family)[0] == id)
            .take(MAX_PLAYERS);
        let is_scripted = |id| {
            world.scripts_of(id).next().is_some()
                || !uses(world, &UseTarget::Player(world[id].name.clone())).is_empty()
        };
        let own = [selected].into_iter().chain(others).flat_map(|id| {
            let is_chosen = id == selected || (selected == world.root() && is_scripted(id));
            values_of(world, id).map(move |it| (it, is_chosen))
        });
        let mut candidates = Vec::<Candidate>::new();
        for (value, is_chosen) in watched.chain(own) {
            let text = syntax::write_value(&Scope::of_player(world, world.root()), &value);
            if candidates.iter().all(|candidate| candidate.text != text) {
                candidates.push(Candidate { words: value_label(world, &value), text, is_chosen });
            }
        }
        Self(candidates)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Answered {
        heading(ui, &tr!("test-choose-title"));
        paragraph(ui, &tr!("test-choose-text"));
        ScrollArea::vertical()
            .max_height((ui.content_rect().height() - 320.0).clamp(70.0, 270.0))
            .show(ui, |ui| {
                for pair in self.0.chunks_mut(2) {
                    let mut row = RowLayout(widgets::next_row(ui, 28.0));
                    let width = row.0.width() / 2.0 - 6.0;
                    for candidate in pair {
                        candidate.show(ui, RowLayout(row.left([width, 28.0], 6.0)));
                    }
                }
            });
        let chosen = self.0.iter().filter(|it| it.is_chosen).map(|it| it.text.clone()).collect();
        let save =
            (tr!("test-choose-save"), Emphasis::Primary, Some(Request::RecordTest(chosen).into()));
        buttons(ui, [save, (tr!("cancel"), Emphasis::Outline, None)])
    }
}

impl Candidate {
    fn show(&mut self, ui: &Ui, mut row: RowLayout) {
        let response = widgets::control(ui, row.0, &self.words, Sense::click());
        self.is_chosen ^= response.clicked();
        response.widget_info(|| {
            WidgetInfo::selected(Role::CheckBox, true, self.is_chosen, &self.words)
        });
        let word = if self.is_chosen { tr!("value-yes") } else { tr!("value-no") };
        paint_switch(ui.painter(), row.left([58.0, 24.0], 8.0), self.is_chosen, &word);
        let ink = if response.has_focus() { tokens(ui).accent } else { tokens(ui).ink };
        widgets::text(ui.painter(), row.0, &self.words, plain(BODY), ink);
    }
}

/// A player's variables, position and heading, as the World names them.
pub(crate) fn values_of(world: &World, id: PlayerId) -> impl Iterator<Item = Expr> {
    let is_fixture = id == world.root() || world[id].kind.is_lettered();
    let pose: &[_] =
        if is_fixture { &[] } else { &[KnownTile::X, KnownTile::Y, KnownTile::Heading] };
    let built_in = pose.iter().map(|tile| tile.of(Expr::Me));
    let variables = world
        .family_of(id)
        .live_variables()
        .map(|(_, it)| Expr::member(Expr::Me, it.name.clone(), Binding::Own));
    variables.chain(built_in).map(move |value| in_world_scope(world, id, &value))
}
