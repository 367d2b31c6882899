use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::json;

use super::*;
use crate::base::Color;
use crate::edit::names;
use crate::format;
use crate::model::Input;
use crate::present::stage::Rasterizer;
use crate::simulator::{Request, Session};

/// A black square on a small white stage, at two ticks a second.
fn session(status: &str, tiles: &str) -> Session {
    let project = json!({"ticktoys": 1, "ticks_per_second": 2, "players": [
        {"name": "World", "width": 100, "length": 20, "color": "#ffffff"},
        {"name": "Dot", "kind": "rectangle", "x": 5, "y": 10, "width": 4, "length": 4,
         "color": "#000000", "border_width": 0,
         "scripts": [{"name": "go", "status": status, "tiles": tiles}]},
    ]});
    let opened = format::read_project(project.to_string().as_bytes()).unwrap();
    assert!(opened.warnings.is_empty(), "{:?}", opened.warnings);
    Session::new(opened.document)
}

/// In the smallest slices there are. Also gives their number.
fn finish(mut recorder: GifRecorder) -> (Gif, usize) {
    let slice = |slices| match recorder.advance(&mut || true) {
        Poll::Ready(gif) => Some((gif.unwrap(), slices)),
        Poll::Pending => None,
    };
    (1..).find_map(slice).unwrap()
}

/// Dot's x in each frame.
fn places(gif: Gif) -> Vec<u32> {
    let frames = GifDecoder::new(Cursor::new(gif.bytes)).unwrap().into_frames();
    let place = |frame: image::Frame| (0..100).find(|&x| frame.buffer().get_pixel(x, 10)[0] < 128);
    frames.map(|it| place(it.unwrap()).unwrap() + 2).collect()
}

fn recorded(session: &mut Session) -> Vec<u32> {
    places(finish(session.record_gif().unwrap()).0)
}

#[test]
fn a_project_that_has_not_run_is_recorded_ahead_and_stays_as_it_is() {
    let mut session = session("ticking", "x += 2");
    let before = session.world().digest();
    assert_eq!(recorded(&mut session), (5..=25).step_by(2).collect::<Vec<_>>());
    assert_eq!(session.world().digest(), before);
}

#[test]
fn a_gif_shows_what_the_person_did_up_to_the_moment_shown() {
    let mut session = session("ticking", "x += 2");
    session.steps(2);
    session.ask(Request::RunTyped("Dot.x = 40".into()));
    session.steps(1);
    session.send(Input::Run("Dot.x = 60".into()));
    session.steps(1);
    // A rename is not logged, so a new segment begins.
    let dot = session.world().player_named("Dot").unwrap();
    session.perform(names::rename_player(session.document(), dot, "Spot").unwrap()).unwrap();
    session.run_line("Spot.x = 80");
    session.steps(2);
    assert_eq!(recorded(&mut session), [5, 7, 40, 42, 80, 82, 84]);
    session.go_to(3);
    assert_eq!(recorded(&mut session), [5, 7, 40, 42]);
    assert_eq!((session.world().tick, session.snapshot().present.tick), (3, 6));
}

#[test]
fn of_a_long_run_it_shows_the_end_whatever_happens_meanwhile() {
    let mut session = session("ticking", "x += 1");
    session.steps(80);
    let recorder = session.record_gif().unwrap();
    drop(session);
    assert_eq!(places(finish(recorder).0), (55..=85).collect::<Vec<_>>());
}

#[test]
fn a_long_tick_is_recorded_in_slices() {
    let mut session = session("ticking", "repeat 100000:\n  x = 9");
    session.steps(1);
    let (gif, slices) = finish(session.record_gif().unwrap());
    assert!(slices > 4, "{slices}");
    assert_eq!(places(gif), [5, 9]);
}

#[test]
fn a_gif_that_grows_too_large_ends_there() {
    let recorder = session("ticking", "x += 2").record_gif().unwrap();
    let (gif, _) = finish(GifRecorder { most_bytes: 200, ..recorder });
    let tick = gif.cut_at.unwrap();
    assert!((1..10).contains(&tick));
    assert_eq!(places(gif).len() as u64, tick + 1);
}

#[test]
fn a_gif_in_which_nothing_would_run_is_refused() {
    let refusal = session("paused", "x += 2").record_gif().err();
    assert_eq!(refusal, Some(message!("recording-still")));
}

/// Checks that the updates of each tick add up to its whole picture. Returns how many texels each had.
fn updated_texels(project: &str, lines: &[&str]) -> Vec<usize> {
    let mut simulator = Simulator::new(format::read_project(project.as_bytes()).unwrap().document);
    simulator.keep_plots();
    let (mut frames, mut rasterizer) = (FrameRasterizer::new(), Rasterizer::new());
    let mut shown = Vec::new();
    let update = |line: &&str| {
        simulator.send(Input::Run((*line).into()));
        assert!(simulator.tick().is_well(), "{line}");
        let update = simulator.frame_update(&mut frames);
        let [width, height] = update.size;
        shown.resize((width * height) as usize, Color::CLEAR);
        for patch in &update.patches {
            for (row, colors) in patch.rows() {
                shown[(row * width + patch.left) as usize..][..colors.len()]
                    .copy_from_slice(colors);
            }
        }
        let whole = simulator.picture(&mut rasterizer);
        let wrong = shown.iter().zip(whole.texels()).position(|(a, b)| a != b);
        assert_eq!(wrong, None, "after {line}");
        update.patches.iter().map(|patch| patch.texels.len()).sum()
    };
    lines.iter().map(update).collect()
}

#[test]
fn a_frame_is_drawn_only_where_it_changed() {
    let project = |[width, length]: [u32; 2]| {
        json!({"ticktoys": 1, "players": [
            {"name": "World", "width": width, "length": length, "gradient_fill": true},
            {"name": "Dot", "x": 24, "y": 24, "width": 4, "length": 4},
        ]})
        .to_string()
    };
    for size in [[64, 48], [320, 240]] {
        let texels = updated_texels(&project(size), &["", "", "Dot.x += 1", "Dot.x += 16"]);
        assert_eq!(texels, [(size[0] * size[1]) as usize, 0, 16 * 16, 2 * 16 * 16]);
    }
}

#[test]
fn every_kind_of_change_is_drawn() {
    let project = json!({"ticktoys": 1, "players": [
        {"name": "World", "width": 200, "length": 150, "graphic": "check"},
        {"name": "Heat", "kind": "grid", "x": 140.3, "y": 100.6, "width": 90, "length": 70},
        {"name": "Wall", "kind": "sketch", "graphic": "check", "x": 50, "y": 50, "width": 91, "length": 77},
        {"name": "Dot", "kind": "ellipse", "x": 30, "y": 30, "width": 20, "length": 20, "pen_down": true},
        {"name": "Star", "kind": "star", "x": 100, "y": 60},
        {"name": "Label", "kind": "text", "characters": "Ågj", "x": 60, "y": 120},
        {"name": "Glass", "x": 99.5, "y": 70.2, "width": 130, "length": 90, "color": "#ff00ff40"},
        {"name": "Pen", "kind": "playfield", "x": 160, "y": 30, "width": 30, "length": 30, "heading": 20},
        {"name": "Big", "in": "Pen", "x": 15, "y": 15, "width": 110, "length": 110, "color": "#00ff0080"},
    ], "pictures": {"check": {"palette": {"r": "#ff0000", "b": "#0000ff"}, "rows": ["rb.", ".rb", "brr"]}}});
    let lines = [
        "",
        "Dot.forward(21.3)",
        "Wall.wear_away(Dot)",
        "Dot.turn(70)\nDot.forward(90)",
        "Heat.set_cell(3, 3, 80)",
        "Heat.set_cell(9, 9, 80)",
        "Heat.max_value = 500",
        "Star.points = 7",
        "Star.border_width = 3",
        "Star.turn(10)",
        "Star.element_number = 1",
        "Label.characters = \"Ågi\"",
        "Label.color = #00ff00",
        "Dot.say(\"hello\")",
        "Wall.flipped_left_right = true",
        "Glass.gradient_fill = true",
        "Pen.clips_contents = true",
        "Big.x += 50",
        "Pen.rounded_corners = true",
        "Pen.clips_contents = false",
        "Star.hide()",
        "World.width = 180",
        "Dot.erase()",
    ];
    assert!(updated_texels(&project.to_string(), &lines).iter().all(|&texels| texels > 0));
}
