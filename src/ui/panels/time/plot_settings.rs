//! The form for a plot's title and axes. The plot follows it as it is typed in.

use egui::{Key, Modifiers, Rect, Ui, Vec2};

use crate::base::{Message, Name, TypedNumber, message, number, typed_number};
use crate::edit::{GestureId, players};
use crate::model::{PlayerId, PortableValue, Text};
use crate::present::{say, tr};
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout, capitalized};
use crate::ui::panels::popover::Flow;
use crate::ui::panels::view::Editor;

const ROW: f32 = 32.0;
const WIDTH: f32 = 440.0;
const END_WIDTH: f32 = 100.0;

struct Form {
    plot: Name,
    /// One undo takes back all that was done in the form.
    gesture: GestureId,
    title: String,
    axes: [AxisFields; 2],
    has_taken_focus: bool,
}

struct AxisFields {
    /// Its name, and its two ends.
    tiles: [KnownTile; 3],
    name: String,
    ends: [String; 2],
}

type Setting = Result<Vec<(KnownTile, PortableValue)>, Message>;

pub(crate) fn open(editor: &mut Editor<'_>, plot: PlayerId) {
    use KnownTile::{XAxisMax, XAxisMin, XAxisName, YAxisMax, YAxisMin, YAxisName};
    let (world, old) = (editor.world(), &editor.world()[plot].properties);
    let fields = |tiles, name: &str, min: f64, max: f64| AxisFields {
        tiles,
        name: name.to_owned(),
        ends: [min, max].map(|end| if min < max { number::exact(end) } else { String::new() }),
    };
    let mut form = Form {
        plot: world[plot].name.clone(),
        gesture: editor.new_gesture(),
        title: (*old.characters).to_owned(),
        axes: [
            fields(
                [XAxisName, XAxisMin, XAxisMax],
                &old.x_axis_name,
                old.x_axis_min,
                old.x_axis_max,
            ),
            fields(
                [YAxisName, YAxisMin, YAxisMax],
                &old.y_axis_name,
                old.y_axis_min,
                old.y_axis_max,
            ),
        ],
        has_taken_focus: false,
    };
    // The top left corner of the window is clear of both the stage and the Plots tab.
    let corner = editor.context.content_rect().left_top() + Vec2::new(12.0, 60.0);
    let anchor = Rect::from_min_size(corner, Vec2::ZERO);
    editor.open_below(anchor, move |ui, editor, _| form.show(ui, editor));
}

impl Form {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor<'_>) -> Flow {
        let world = editor.world();
        let Some(plot) = world.player_named(&self.plot) else { return Flow::Close };
        ui.set_width(WIDTH);
        let mut settings = Vec::new();

        let (name, rect) = (tr!("plot-title"), widgets::next_row(ui, ROW));
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_taken_focus, true) {
            ui.memory_mut(|memory| memory.request_focus(ui.scope_id().with(&name)));
        }
        if field(ui, rect, &mut self.title, &name) {
            settings.push(text_setting(KnownTile::Characters, &self.title));
        }
        let [across, up] = &mut self.axes;
        across.show(ui, &tr!("plot-x-axis"), &mut settings);
        let (properties, label) = (&world[plot].properties, tr!("plot-in-seconds"));
        if !properties.against_first {
            let (rect, is_on) = (widgets::next_row(ui, ROW), properties.in_seconds);
            if widgets::checkbox(ui, rect, "seconds", &label, is_on).clicked() {
                settings.push(Ok(vec![(KnownTile::InSeconds, PortableValue::Boolean(!is_on))]));
            }
        }
        up.show(ui, &tr!("plot-y-axis"), &mut settings);

        for setting in settings {
            let name = message!("gesture-plot", name = &self.plot);
            let gesture = setting.map(|values| players::set(world, plot, name, &values));
            editor.attempt(gesture.map(|gesture| gesture.part_of(Some(self.gesture))));
        }
        let (done, mut row) = (tr!("typing-done"), RowLayout(widgets::next_row(ui, ROW + 4.0)));
        let is_clicked =
            Button::new(&done).emphasis(Emphasis::Primary).right_in(ui, &mut row, ROW).clicked();
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        if is_clicked || is_entered { Flow::Close } else { Flow::Stay }
    }
}

impl AxisFields {
    /// Adds what was changed to `settings`.
    fn show(&mut self, ui: &mut Ui, axis: &str, settings: &mut Vec<Setting>) {
        let [from_word, to_word] = [tr!("plot-axis-from"), tr!("plot-axis-to")];
        let mut headings = RowLayout(widgets::next_row(ui, 22.0));
        for word in [&to_word, &from_word] {
            let rect = headings.right([END_WIDTH, 22.0], 6.0);
            widgets::text(ui.painter(), rect, word, semibold(CHIP), tokens(ui).ink);
        }
        widgets::label(ui, headings.0, axis, semibold(CHIP), tokens(ui).ink);
        let mut row = RowLayout(widgets::next_row(ui, ROW));
        let [to, from] = [(); 2].map(|()| row.right([END_WIDTH, ROW], 6.0));
        let [name, min, max] = self.tiles;
        let named_field = |ui: &mut Ui, rect, text: &mut String, hint: String| {
            let name = tr!("plot-axis-field", axis = axis, field = hint.as_str());
            let id = ui.scope_id().with(&name);
            widgets::text_field(ui, rect, id, text, &hint, None).accessible_name(&name).changed()
        };
        if named_field(ui, row.0, &mut self.name, tr!("plot-axis-name")) {
            settings.push(text_setting(name, &self.name));
        }
        let is_changed = named_field(ui, from, &mut self.ends[0], from_word)
            | named_field(ui, to, &mut self.ends[1], to_word);
        match self.range() {
            Ok(ends) if is_changed => {
                let values = [min, max].into_iter().zip(ends.map(PortableValue::Number));
                settings.push(Ok(values.collect()));
            }
            Ok(_) => {}
            Err(advice) => {
                widgets::banner(
                    ui,
                    tokens(ui).paused,
                    Icon::Warning,
                    &capitalized(&say(&advice)),
                    0.0,
                );
            }
        }
    }

    /// Two empty fields give the range of an axis that is not fixed.
    fn range(&self) -> Result<[f64; 2], Message> {
        match self.ends.each_ref().map(|end| typed_number(end)) {
            _ if self.ends.iter().all(|end| end.trim().is_empty()) => Ok([0.0; 2]),
            [TypedNumber::Is(min), TypedNumber::Is(max)] if min < max => Ok([min, max]),
            _ => Err(message!("plot-needs-a-range")),
        }
    }
}

/// Returns whether the text was changed.
fn field(ui: &mut Ui, rect: Rect, text: &mut String, name: &str) -> bool {
    widgets::text_field(ui, rect, ui.scope_id().with(name), text, name, None).changed()
}

fn text_setting(tile: KnownTile, text: &str) -> Setting {
    Ok(vec![(tile, PortableValue::Text(Text::new(text.trim())?))])
}
