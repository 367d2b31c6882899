//! A short tour that ends with a driving car. Each step waits until the user has done it.

use std::ops::ControlFlow;

use egui::{Area, Frame, Id, LayerId, Order, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};

use super::view::Editor;
use crate::model::{Block, Expr, Line, PlayerId, ScriptRef, Status, World};
use crate::present::tr;
use crate::tiles::{Category, KnownTile};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, CAPTION, PANEL_RADIUS, TITLE, TRY_IT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

/// Something in the window that the tour can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TourTarget {
    Add,
    FirstStock,
    /// The viewer's command with this name.
    Offer(&'static str),
    EmptySpace,
    ScriptEnd(ScriptRef),
    Clock(ScriptRef),
    Run,
    Drawer,
}

#[derive(Default)]
pub(crate) struct Tour {
    step: Step,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Step {
    #[default]
    AddCar,
    /// Drag a tile of that player to the end of a script, or else into the empty space.
    Drag(Move, PlayerId, Option<ScriptRef>),
    Start(ScriptRef),
    Run,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Forward,
    Turn,
}

impl Move {
    fn word(self) -> &'static str {
        match self {
            Self::Forward => KnownTile::Forward.word(),
            Self::Turn => KnownTile::Turn.word(),
        }
    }

    fn is_in(self, block: &Block) -> bool {
        block.iter().any(|line| match line {
            Line::Command(Expr::Call { callee, .. }) => {
                matches!(&**callee, Expr::Member { name, .. } if name.as_str() == self.word())
            }
            _ => line.blocks().into_iter().any(|inner| self.is_in(inner)),
        })
    }
}

impl Step {
    fn number(self) -> u32 {
        match self {
            Self::AddCar => 1,
            Self::Drag(_, _, None) => 2,
            Self::Drag(_, _, Some(_)) => 3,
            Self::Start(_) | Self::Run => 4,
            Self::Done => 5,
        }
    }

    /// The next step for the player that is furthest along. The selected one wins a tie.
    fn next(editor: &Editor<'_>) -> Self {
        let (world, selected) = (editor.world(), editor.selected());
        let players = world.on_stage().filter(|&id| id != world.root());
        let steps = players.map(|id| (Self::of_player(world, id), id == selected));
        let rank = |step: Self| (step.number(), step == Self::Run);
        match steps.max_by_key(|&(step, is_selected)| (rank(step), is_selected)) {
            None => Self::AddCar,
            Some((Self::Run, _)) if editor.session.can_pause() => Self::Done,
            Some((step, _)) => step,
        }
    }

    fn of_player(world: &World, player: PlayerId) -> Self {
        let with = |tile: Move| {
            world.scripts_of(player).filter(move |&it| tile.is_in(&world.script(it).tiles))
        };
        let ticks = |tile| with(tile).any(|it| world.state(it).status == Status::Ticking);
        if ticks(Move::Forward) && ticks(Move::Turn) {
            Self::Run
        } else if let Some(script) = with(Move::Forward).find(|&a| with(Move::Turn).any(|b| a == b))
        {
            Self::Start(script)
        } else if let Some(script) = with(Move::Forward).last() {
            Self::Drag(Move::Turn, player, Some(script))
        } else {
            Self::Drag(Move::Forward, player, with(Move::Turn).last())
        }
    }

    /// What to say, and what to point at.
    fn guidance(self, editor: &Editor<'_>) -> (String, Vec<TourTarget>) {
        let world = editor.world();
        let is_marked = |target| editor.view.tour_targets.iter().any(|(mark, _)| *mark == target);
        let select = |id: PlayerId| (tr!("tour-select", name = &world[id].name), Vec::new());
        match self {
            Self::AddCar if is_marked(TourTarget::FirstStock) => {
                (tr!("tour-add"), vec![TourTarget::FirstStock])
            }
            Self::AddCar => (tr!("tour-add"), vec![TourTarget::Add]),
            Self::Drag(_, player, _) if player != editor.selected() => select(player),
            Self::Drag(tile, ..) if !is_marked(TourTarget::Offer(tile.word())) => {
                (tr!("tour-basic"), Vec::new())
            }
            Self::Drag(tile, player, script) => {
                let name = &world[player].name;
                let words = match (tile, script) {
                    (Move::Turn, _) => tr!("tour-turn", name = name),
                    (Move::Forward, None) => tr!("tour-forward", name = name),
                    (Move::Forward, Some(_)) => tr!("tour-forward-under", name = name),
                };
                let place = script.map_or(TourTarget::EmptySpace, TourTarget::ScriptEnd);
                (words, vec![TourTarget::Offer(tile.word()), place])
            }
            Self::Start(script) if script.player != editor.selected() => select(script.player),
            Self::Start(script) => (tr!("tour-start"), vec![TourTarget::Clock(script)]),
            Self::Run => (tr!("tour-run"), vec![TourTarget::Run]),
            Self::Done => (tr!("tour-done", name = &world[editor.selected()].name), Vec::new()),
        }
    }
}

impl Tour {
    pub(crate) fn show(&mut self, editor: &mut Editor<'_>) -> ControlFlow<()> {
        let context = editor.context;
        let step = if self.step == Step::Done { Step::Done } else { Step::next(editor) };
        if std::mem::replace(&mut self.step, step) != step && matches!(step, Step::Drag(..)) {
            editor.view.viewer.category = Category::Basic;
            context.request_repaint();
        }
        let (number, (words, tour_targets)) = (step.number(), step.guidance(editor));
        let find = |wanted: &TourTarget| {
            editor.view.tour_targets.iter().find(|(mark, _)| mark == wanted).map(|(_, rect)| *rect)
        };
        let places: Vec<_> = tour_targets.iter().filter_map(find).collect();
        let outlined = if matches!(step, Step::Drag(.., Some(_))) { 1 } else { places.len() };
        point_at(context, &places, outlined, editor.view.tile_drag.is_some());

        // Over the drawer, where it covers nothing that the tour needs.
        let drawer = find(&TourTarget::Drawer).unwrap_or(context.content_rect());
        let area = Area::new(Id::unique("tour"))
            .order(Order::Middle)
            .pivot(egui::Align2::CENTER_BOTTOM)
            .fixed_pos(drawer.center_bottom() - vec2(0.0, 16.0));
        let frame = Frame::popup(&context.global_style())
            .corner_radius(PANEL_RADIUS)
            .inner_margin(14)
            .stroke(Stroke::new(3.0, TRY_IT.fill));
        area.show(context, |ui| {
            frame
                .show(ui, |ui| bubble(ui, number, &words, step == Step::Done, drawer.width()))
                .inner
        })
        .inner
    }
}

/// Outlines the first `outlined` places, and draws an arrow from the first to the second.
fn point_at(context: &egui::Context, places: &[Rect], outlined: usize, is_dragging: bool) {
    let painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("tour pointer")));
    for (width, color) in [(6.0, TRY_IT.edge), (4.0, TRY_IT.fill)] {
        for rect in places.iter().take(outlined) {
            painter.rect_stroke(
                rect.expand(5.0),
                PANEL_RADIUS,
                Stroke::new(width, color),
                StrokeKind::Middle,
            );
        }
        if let ([from, to], false) = (places, is_dragging) {
            let (start, tip) =
                (from.right_center() + vec2(8.0, 0.0), pos2(to.left() + 60.0, to.center().y + 8.0));
            let back = (start - tip).normalized() * 16.0;
            painter.line_segment([start, tip], Stroke::new(width, color));
            painter.line(
                vec![tip + back + back.rot90() * 0.6, tip, tip + back - back.rot90() * 0.6],
                Stroke::new(width, color),
            );
        }
    }
}

fn bubble(ui: &mut Ui, number: u32, words: &str, is_last: bool, room: f32) -> ControlFlow<()> {
    let tokens = tokens(ui);
    ui.set_width((room - 60.0).clamp(180.0, 480.0));
    let mut row = RowLayout(widgets::next_row(ui, 22.0));
    let end = tr!("tour-end");
    let is_ended =
        !is_last && Button::icon_only(Icon::Close, &end).right_in(ui, &mut row, 24.0).clicked();
    Icon::Tour.paint(ui.painter(), row.left([16.0, 16.0], 6.0).center(), 16.0, tokens.accent);
    widgets::text(
        ui.painter(),
        row.0,
        &tr!("tour-progress", step = number, steps = 5_u32),
        semibold(CAPTION),
        tokens.accent,
    );
    let font = if is_last { plain(TITLE) } else { semibold(TITLE) };
    widgets::announce(&ui.label(RichText::new(words).font(font).color(tokens.ink)));
    let finish = |ui: &mut Ui| {
        let mut row = RowLayout(widgets::next_row(ui, 34.0));
        Button::new(&tr!("tour-finish"))
            .text_size(BODY)
            .emphasis(Emphasis::Primary)
            .right_in(ui, &mut row, 34.0)
            .clicked()
    };
    if is_ended || (is_last && finish(ui)) {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}
