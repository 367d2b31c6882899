//! The Plots tab, and the ways of getting a value into a plot.

use egui::{Rect, Stroke, Ui, Vec2, vec2};

use super::{accept_value_drops, plot_settings, value_label};
use crate::base::{Message, Name, message};
use crate::edit::{Attempt, Gesture, players, plots};
use crate::format;
use crate::model::{Expr, PlayerId, PortableValue, Slot};
use crate::present::stage::Rasterizer;
use crate::present::{in_english, tr};
use crate::simulator::Request;
use crate::syntax::Scope;
use crate::tiles::KnownTile;
use crate::ui::command::{Command, Export, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::drawer::Tab;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::stage;
use crate::ui::panels::tiles::DropTarget;
use crate::ui::panels::view::Editor;

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    const MAX_SHOWN: usize = 4;
    let (world, tokens, mut rect) = (editor.world(), tokens(ui), ui.max_rect());
    let all = plots::all(world);
    let shown = &all[all.len().saturating_sub(MAX_SHOWN)..];
    if shown.is_empty() || editor.view.tile_drag.is_some() {
        let (rest, spare) =
            rect.split_left_right_at_fraction(if shown.is_empty() { 0.0 } else { 0.8 });
        let (spare, words) =
            (spare.shrink(4.0), if shown.is_empty() { tr!("plot-hint") } else { tr!("plot-new") });
        widgets::dashed_outline(
            ui.painter(),
            spare,
            BUTTON_RADIUS,
            Stroke::new(1.0, tokens.field_edge),
        );
        widgets::centered_text(ui.painter(), spare, &words, plain(CHIP), tokens.muted);
        accept_value_drops(ui, editor, spare, DropTarget::Plot(None));
        rect = rest;
    }
    let size = vec2(rect.width() / shown.len() as f32, rect.height());
    for (index, &plot) in shown.iter().enumerate() {
        let (cell, name) = (
            Rect::from_min_size(rect.min + vec2(size.x * index as f32, 0.0), size),
            &world[plot].name,
        );
        stage::paint_chart(ui.painter(), editor, plot, cell.with_max_x(cell.right() - 30.0));
        let values: Vec<_> =
            world.family_of(plot).watching.iter().map(|value| value_label(world, value)).collect();
        widgets::describe(ui, cell, &tr!("plot-chart", values = values.join(", ")));
        let (corner, label) = (cell.right_top() + vec2(-30.0, 3.0), tr!("plot-menu", name = name));
        let button = Button::icon_only(Icon::More, &label).emphasis(Emphasis::Outline).round();
        let response = button.at(ui, Rect::from_min_size(corner, Vec2::splat(26.0)));
        if response.clicked() {
            choose(editor, response.rect, choices(editor, plot));
        }
        accept_value_drops(ui, editor, cell, DropTarget::Plot(Some(name.clone())));
    }
}

/// For a plot's own menu, in the tab and on the stage.
pub(crate) fn choices(editor: &Editor<'_>, plot: PlayerId) -> Vec<Choice> {
    let (world, properties) = (editor.world(), &editor.world()[plot].properties);
    let (name, values) = (&world[plot].name, &world.family_of(plot).watching);
    let item = |label, gesture: Gesture| {
        Choice::sending(label, Command::Session(Request::Perform(gesture)))
    };
    let shown = players::set(
        world,
        plot,
        message!("gesture-plot", name = name),
        &[(KnownTile::Visible, PortableValue::Boolean(!properties.visible))],
    );
    let headings = values.iter().map(|value| in_english(|| value_label(world, value)));
    let export = Export::new(name, ".csv", stage::chart_of(editor, plot).csv(headings));
    let mut choices = vec![
        item(tr!("plot-show"), shown).icon(Icon::Eye).switch(properties.visible),
        for_player(tr!("plot-settings"), name, plot_settings::open).icon(Icon::Text),
        for_player(tr!("plot-picture"), name, save_picture).icon(Icon::Save),
        Choice::sending(tr!("plot-export"), Command::ChooseFile(Purpose::Export(export)))
            .icon(Icon::Save),
    ];
    if values.len() > 1 {
        let ticks = item(tr!("plot-across-ticks"), plots::set_x_axis(world, plot, None));
        choices.push(ticks.current(!properties.against_first).after_separator());
        choices.extend(values.iter().enumerate().map(|(index, value)| {
            let label = tr!("plot-across", value = value_label(world, value));
            item(label, plots::set_x_axis(world, plot, Some(value)))
                .current(properties.against_first && index == 0)
        }));
    }
    choices.extend(values.iter().enumerate().map(|(index, value)| {
        let removal = item(
            tr!("plot-remove", value = value_label(world, value)),
            plots::remove_value(world, plot, value),
        );
        if index == 0 {
            removal.icon(Icon::Minus).after_separator()
        } else {
            removal.icon(Icon::Minus)
        }
    }));
    choices
}

pub(crate) fn save_picture(editor: &mut Editor<'_>, plot: PlayerId) {
    let picture = Rasterizer::new().chart(stage::chart_of(editor, plot));
    let (player, title) = (&editor.world()[plot], &editor.world()[plot].properties.characters);
    let name: &str = if title.is_empty() { &player.name } else { title };
    let export = Export::new(name, ".png", format::png_bytes(&picture));
    editor.send(Command::ChooseFile(Purpose::Export(export)));
}

/// Adds `value` to the newest plot, or removes it from the plot that has it, and opens the tab.
pub(crate) fn toggle(editor: &mut Editor<'_>, value: Expr) {
    let world = editor.world();
    let attempt = match plots::showing(world, &value) {
        Some(plot) => Ok(plots::remove_value(world, plot, &value)),
        None => put(editor, plots::all(world).pop(), value, false),
    };
    editor.view.drawer.open(Tab::Plots);
    editor.attempt(attempt);
}

/// Adds `value`, which is in the World's scope, to `plot` or else to a new plot.
pub(crate) fn put(
    editor: &Editor<'_>,
    plot: Option<PlayerId>,
    value: Expr,
    is_on_stage: bool,
) -> Attempt {
    let world = editor.world();
    check_plottable(&Scope::of_player(world, world.root()), &value)?;
    Ok(match plot {
        Some(plot) => plots::add_value(world, plot, value),
        None => {
            let name = Name::new(&in_english(|| tr!("kind-plot")));
            plots::create(editor.document(), name, value, is_on_stage)
        }
    })
}

pub(crate) fn check_plottable(scope: &Scope<'_>, value: &Expr) -> Result<(), Message> {
    scope.misfit(value, Slot::Any).map_or(Ok(()), Err)?;
    let fits = [Slot::NUMBER, Slot::BOOLEAN].into_iter().any(|it| scope.gives(value).overlaps(it));
    if fits { Ok(()) } else { Err(message!("plot-needs-a-number")) }
}
