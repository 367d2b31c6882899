//! Times whole frames, up to the triangles that would go to the graphics card.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};

use super::app::{App, Desktop, OpenProject};
use crate::format;
use crate::platform::Stopwatch;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::panels::tour::TourTarget;

const FRAMES: usize = 300;
/// Eight lines, with a Test and nested values.
const LINES: &str = "forward(speed * 2 + 1)\nturn(5)\nif x > 100 and y < 50:\n  x = x - speed\n  turn(heading / 3)\nelse:\n  speed += 1\nprint(join(\"at \", x))\n";

/// A table of the median and the slowest frame, for a short script and for a long one.
pub(crate) fn frames() -> String {
    let [short, long] = [8, 2_048].map(|lines| (lines, time_frames(lines).unwrap_or_default()));
    let row = |(lines, times): &(usize, Vec<f64>)| {
        let (middle, slowest) = (median(times), times.last().copied().unwrap_or(f64::NAN));
        format!("{lines:>5} {middle:>10.2} {slowest:>11.2} {:>14.2}\n", middle / median(&short.1))
    };
    format!("lines  median ms  slowest ms  times 8 lines\n{}{}", row(&short), row(&long))
}

fn median(times: &[f64]) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied().unwrap_or(f64::NAN)
}

/// Milliseconds for each frame while a tile is carried over the script, quickest first.
fn time_frames(lines: usize) -> Option<Vec<f64>> {
    let script = serde_json::json!({ "name": "long", "tiles": LINES.repeat(lines / 8) });
    let players = serde_json::json!([{ "name": "World" }, { "name": "Car", "variables": { "speed": 1 }, "scripts": [script] }]);
    let project = serde_json::json!({ "ticktoys": 1, "players": players }).to_string();
    let context = Context::default();
    let mut app = open(&context, &project)?;
    let frame = |app: &mut App, event: Event| time_frame(&context, app, event).0;
    for _ in 0..3 {
        frame(&mut app, Event::PointerGone);
    }
    let tour_targets = &app.project.as_ref()?.view.tour_targets;
    let tile = tour_targets
        .iter()
        .find(|(it, _)| *it == TourTarget::Offer(KnownTile::Forward.word()))?
        .1
        .left_center()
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
    app.project.take()?.view.tile_drag.map(|_| times)
}

/// A table of the median tick and frame of 100,000 moving siblings, with the history recording.
/// `sketches` is the project that makes them.
pub(crate) fn crowd(sketches: &str) -> String {
    let dots = sketches.replace(r#""sketch","#, r#""ellipse", "width": 4, "length": 4,"#);
    let row = |(name, project): (&str, &str)| {
        let ([tick, frame], calls) = time_crowd(project).unwrap_or(([f64::NAN; 2], 0));
        format!("{name:<8} {tick:>8.2} {frame:>9.2} {:>12.2} {calls:>11}\n", tick + frame)
    };
    let rows = [("sketches", sketches), ("ellipses", &dots)].map(row).concat();
    format!("100,000   tick ms  frame ms  together ms  draw calls\n{rows}")
}

/// The median milliseconds of a tick and of a frame, and the draw calls of the whole window.
fn time_crowd(project: &str) -> Option<([f64; 2], usize)> {
    let context = Context::default();
    let mut app = open(&context, project)?;
    let (mut ticks, mut frames, mut draw_calls) = (Vec::new(), Vec::new(), 0);
    for _ in 0..FRAMES {
        let (session, stopwatch) = (&mut app.project.as_mut()?.session, Stopwatch::start());
        session.request(Request::Step).ok()?;
        session.update(0.0, &mut || false);
        ticks.push(stopwatch.seconds() * 1000.0);
        let (frame, calls) = time_frame(&context, &mut app, Event::PointerGone);
        frames.push(frame);
        draw_calls = calls;
    }
    let is_whole = app.project.take()?.session.world().ticker_count() > 100_000;
    is_whole.then(|| ([median(&ticks), median(&frames)], draw_calls))
}

fn open(context: &Context, project: &str) -> Option<App> {
    let document = format::read_project(project.as_bytes()).ok()?.document;
    let mut app = App::new(context, Desktop::default());
    (app.project, app.welcome) = (Some(OpenProject::new(document, None)), None);
    Some(app)
}

/// Gives its milliseconds and its draw calls.
fn time_frame(context: &Context, app: &mut App, event: Event) -> (f64, usize) {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
    let input = RawInput { screen_rect, events: vec![event], ..RawInput::default() };
    let stopwatch = Stopwatch::start();
    let mut output = context.run_ui(input, |ui| app.show(ui));
    let shapes = std::mem::take(&mut output.shapes);
    let draw_calls =
        std::hint::black_box(context.tessellate(shapes, output.pixels_per_point)).len();
    output.textures_delta.clear();
    (stopwatch.seconds() * 1000.0, draw_calls)
}
