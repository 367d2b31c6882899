//! A short tour that ends with a driving car. Each step waits until the user has done it.

use std::ops::ControlFlow;

use egui::{Area, Frame, Id, LayerId, Order, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};

use super::view::Editor;
use crate::model::{Expr, Line, PlayerId, Status, World};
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
    ScriptEnd,
    Clock,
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
    Forward,
    Turn,
    Start,
    Run,
    Done,
}

impl Tour {
    pub(crate) fn show(&mut self, editor: &mut Editor<'_>) -> ControlFlow<()> {
        let (world, context) = (editor.world(), editor.context);
        let car = world.contents(world.root()).next();
        let step = match (self.step, car) {
            (Step::Done, _) => Step::Done,
            (_, None) => Step::AddCar,
            (_, Some(car)) => step_for(world, car, editor.session.clock().is_running()),
        };
        if std::mem::replace(&mut self.step, step) != step
            && matches!(step, Step::Forward | Step::Turn)
        {
            editor.view.viewer.category = Category::Basic;
            if let Some(car) = car {
                editor.select(car);
            }
        }
        let name = car.map(|id| world[id].name.to_string()).unwrap_or_default();
        let (number, words, tour_targets): (u32, _, &[_]) = match step {
            Step::AddCar => (1, tr!("tour-add"), &[TourTarget::FirstStock, TourTarget::Add]),
            Step::Forward => (
                2,
                tr!("tour-forward", name = name),
                &[TourTarget::Offer(KnownTile::Forward.word()), TourTarget::EmptySpace],
            ),
            Step::Turn => (
                3,
                tr!("tour-turn", name = name),
                &[TourTarget::Offer(KnownTile::Turn.word()), TourTarget::ScriptEnd],
            ),
            Step::Start => (4, tr!("tour-start"), &[TourTarget::Clock]),
            Step::Run => (4, tr!("tour-run"), &[TourTarget::Run]),
            Step::Done => (5, tr!("tour-done", name = name), &[]),
        };
        let find = |wanted: &TourTarget| {
            editor.view.tour_targets.iter().find(|(mark, _)| mark == wanted).map(|(_, rect)| *rect)
        };
        let places: Vec<_> = tour_targets
            .iter()
            .filter_map(find)
            .take(if step == Step::AddCar { 1 } else { 2 })
            .collect();
        let outlined = if step == Step::Turn { 1 } else { places.len() };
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

fn step_for(world: &World, car: PlayerId, is_running: bool) -> Step {
    let has = |script, tile: KnownTile| {
        let calls_tile = |line: &Line| matches!(line, Line::Command(Expr::Call { callee, .. }) if matches!(&**callee, Expr::Member { name, .. } if name.as_str() == tile.word()));
        world.script(script).tiles.iter().any(calls_tile)
    };
    let drives = || world.scripts_of(car).filter(|&script| has(script, KnownTile::Forward));
    match drives().find(|&script| has(script, KnownTile::Turn)) {
        None if drives().next().is_none() => Step::Forward,
        None => Step::Turn,
        Some(script) if world.state(script).status != Status::Ticking => Step::Start,
        Some(_) if !is_running => Step::Run,
        Some(_) => Step::Done,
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
    ui.label(
        RichText::new(words)
            .font(if is_last { plain(TITLE) } else { semibold(TITLE) })
            .color(tokens.ink),
    );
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
