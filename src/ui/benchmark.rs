//! Times whole frames, up to the triangles that would go to the graphics card.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};

use super::app::{App, Desktop, OpenProject};
use super::tour::Landmark;
use crate::format;
use crate::platform::Stopwatch;

const FRAMES: usize = 300;
/// Eight lines, with a Test and nested values.
const LINES: &str = "forward(speed * 2 + 1)\nturn(5)\nif x > 100 and y < 50:\n  x = x - speed\n  turn(heading / 3)\nelse:\n  speed += 1\nprint(join(\"at \", x))\n";

/// A table of the median and the slowest frame, for a short script and for a long one.
pub(crate) fn frames() -> String {
    let [short, long] = [8, 2_048].map(|lines| (lines, time_frames(lines).unwrap_or_default()));
    let median = |times: &[f64]| times.get(times.len() / 2).copied().unwrap_or(f64::NAN);
    let row = |(lines, times): &(usize, Vec<f64>)| {
        let (middle, slowest) = (median(times), times.last().copied().unwrap_or(f64::NAN));
        format!("{lines:>5} {middle:>10.2} {slowest:>11.2} {:>14.2}\n", middle / median(&short.1))
    };
    format!("lines  median ms  slowest ms  times 8 lines\n{}{}", row(&short), row(&long))
}

/// Milliseconds for each frame while a tile is carried over the script, quickest first.
fn time_frames(lines: usize) -> Option<Vec<f64>> {
    let script = serde_json::json!({ "name": "long", "tiles": LINES.repeat(lines / 8) });
    let players = serde_json::json!([{ "name": "World" }, { "name": "Car", "variables": { "speed": 1 }, "scripts": [script] }]);
    let project = serde_json::json!({ "ticktoys": 1, "players": players }).to_string();
    let context = Context::default();
    let mut app = App::new(&context, Desktop::default());
    app.project =
        Some(OpenProject::new(format::read_project(project.as_bytes()).ok()?.document, None));
    app.welcome = None;

    let frame = |app: &mut App, event: Event| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
        let stopwatch = Stopwatch::start();
        let mut output = context
            .run_ui(RawInput { screen_rect, events: vec![event], ..RawInput::default() }, |ui| {
                app.show(ui)
            });
        std::hint::black_box(
            context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.textures_delta.clear();
        stopwatch.seconds() * 1000.0
    };
    for _ in 0..3 {
        frame(&mut app, Event::PointerGone);
    }
    let landmarks = &app.project.as_ref()?.view.landmarks;
    let tile = landmarks.iter().find(|(it, _)| *it == Landmark::Offer("forward"))?.1.left_center()
        + vec2(20.0, 0.0);
    frame(&mut app, Event::PointerMoved(tile));
    frame(
        &mut app,
        Event::PointerButton {
            pos: tile,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        },
    );
    let over_the_script = |step: usize| Event::PointerMoved(Pos2::new(450.0, 180.0 + step as f32));
    let mut times: Vec<_> =
        (0..FRAMES).map(|step| frame(&mut app, over_the_script(step))).collect();
    times.sort_by(f64::total_cmp);
    app.project?.view.hand.map(|_| times)
}
