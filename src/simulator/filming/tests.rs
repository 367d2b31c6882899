use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::json;

use super::*;
use crate::base::Point;
use crate::format;
use crate::model::Input;
use crate::simulator::Session;

/// A black square on a small white stage, at two ticks a second.
fn workbench(status: &str, tiles: &str) -> Session {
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

fn run(workbench: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| _ = workbench.simulator.tick());
}

/// In the smallest slices there are. Also gives their number.
fn finish(mut filming: Filming) -> (Film, usize) {
    (1..).find_map(|slices| Some((filming.advance(&mut || true).unwrap()?, slices))).unwrap()
}

/// Dot's x in each frame.
fn places(film: Film) -> Vec<u32> {
    let frames = GifDecoder::new(Cursor::new(film.gif)).unwrap().into_frames();
    let place = |frame: image::Frame| (0..100).find(|&x| frame.buffer().get_pixel(x, 10)[0] < 128);
    frames.map(|it| place(it.unwrap()).unwrap() + 2).collect()
}

fn filmed(workbench: &mut Session) -> Vec<u32> {
    places(finish(workbench.simulator.film().unwrap()).0)
}

#[test]
fn a_project_that_has_not_run_is_filmed_ahead_and_stays_as_it_is() {
    let mut workbench = workbench("ticking", "x += 2");
    let before = workbench.simulator.world().digest();
    assert_eq!(filmed(&mut workbench), (5..=25).step_by(2).collect::<Vec<_>>());
    assert_eq!(workbench.simulator.world().digest(), before);
}

#[test]
fn a_film_shows_what_the_person_did_up_to_the_moment_shown() {
    let mut workbench = workbench("ticking", "x += 2");
    run(&mut workbench, 2);
    workbench.run_typed("Dot.x = 40");
    run(&mut workbench, 1);
    workbench.simulator.send(Input::Run("Dot.x = 60".into()));
    run(&mut workbench, 1);
    workbench.simulator.change_unlogged(|world| {
        let dot = world.player_named("Dot").unwrap();
        world[dot].position = Point::new(80.0, 10.0);
    });
    run(&mut workbench, 2);
    assert_eq!(filmed(&mut workbench), [5, 7, 40, 42, 80, 82, 84]);
    workbench.seek(3);
    assert_eq!(filmed(&mut workbench), [5, 7, 40, 42]);
    assert_eq!((workbench.simulator.world().tick, workbench.simulator.latest().tick), (3, 6));
}

#[test]
fn of_a_long_run_it_shows_the_end_whatever_happens_meanwhile() {
    let mut workbench = workbench("ticking", "x += 1");
    run(&mut workbench, 80);
    let filming = workbench.simulator.film().unwrap();
    drop(workbench);
    assert_eq!(places(finish(filming).0), (55..=85).collect::<Vec<_>>());
}

#[test]
fn a_long_tick_is_filmed_in_slices() {
    let mut workbench = workbench("ticking", "repeat 100000:\n  x = 9");
    run(&mut workbench, 1);
    let (film, slices) = finish(workbench.simulator.film().unwrap());
    assert!(slices > 4, "{slices}");
    assert_eq!(places(film), [5, 9]);
}

#[test]
fn a_film_that_grows_too_large_ends_there() {
    let filming = workbench("ticking", "x += 2").simulator.film().unwrap();
    let (film, _) = finish(Filming { most_bytes: 200, ..filming });
    let tick = film.cut_at.unwrap();
    assert!((1..10).contains(&tick));
    assert_eq!(places(film).len() as u64, tick + 1);
}

#[test]
fn a_film_in_which_nothing_would_run_is_refused() {
    let refusal = workbench("paused", "x += 2").simulator.film().err();
    assert_eq!(refusal, Some(message!("recording-still")));
}
