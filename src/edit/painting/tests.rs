//! Tests of the paint tools, and of keeping a painting.

use super::*;
use crate::base::{Bitmap, Name, Random};
use crate::edit::players::{self, Kinship};
use crate::edit::tests::moment::Moment;
use crate::format::{picture_from_painting, read_project};
use crate::model::{PlayerId, World};
use crate::scene;
use crate::simulator::{Request, Session};

const RED: Color = Color::opaque(0xff0000);
const BLUE: Color = Color::opaque(0x0000ff);
const CAR: &str = r#"{"name": "Car", "kind": "sketch", "graphic": "car", "x": 50, "y": 40}"#;

/// A stage of 100 by 80, with a red picture `car` of 4 by 2 and a picture `spare`.
fn project(players: &str) -> Session {
    let json = format!(
        r##"{{"ticktoys": 1, "players": [{{"name": "World", "width": 100, "length": 80}}, {players}],
        "pictures": {{"car": {{"palette": {{"r": "#f00"}}, "rows": ["rrrr", "rrrr"]}},
                     "spare": {{"palette": {{"r": "#f00"}}, "rows": ["r"]}}}}}}"##
    );
    let opened = read_project(json.as_bytes()).unwrap();
    assert_eq!(opened.warnings, []);
    Session::new(opened.document)
}

fn id(project: &Session, name: &str) -> PlayerId {
    project.world().player_named(name).unwrap()
}

fn repainting(project: &Session, name: &str) -> Painting {
    Painting::of(project.world(), id(project, name)).unwrap()
}

fn blank() -> Painting {
    Painting::of_new_sketch(project(CAR).world())
}

fn stroke(painting: &mut Painting, tool: Tool, width: u8, color: Color, points: &[(f64, f64)]) {
    painting.press(Pen { tool, width: width.into(), color }, Point::new(points[0].0, points[0].1));
    for &(x, y) in &points[1..] {
        painting.drag(Point::new(x, y));
    }
    painting.release();
}

fn count(painting: &Painting, color: Color) -> usize {
    painting.canvas.texels(&painting.canvas.whole()).iter().filter(|texel| **texel == color).count()
}

/// Also checks that the result can be saved, and that undo and redo are exact.
fn keep(project: &mut Session, painting: &Painting) -> Name {
    let before = Moment::of(project.document());
    let (name, gesture) =
        painting.keep(project.document(), "Sketch".into(), picture_from_painting).unwrap();
    project.perform(gesture).unwrap();
    let after = Moment::of_round_tripped(project.document());
    project.undo().unwrap();
    before.assert_is(project.document(), "undo");
    project.redo().unwrap();
    after.assert_is(project.document(), "redo");
    name
}

/// Where on the stage a player's texels of a colour are.
fn places(world: &World, name: &str, color: Color) -> Vec<Point> {
    let id = world.player_named(name).unwrap();
    let (picture, placed) = (world.picture_of(id).unwrap(), scene::stage_from_unit(world, id));
    let (width, size) = (picture.bitmap.width(), picture.size());
    let place = |index: u32| {
        let (x, y) = (f64::from(index % width) + 0.5, f64::from(index / width) + 0.5);
        placed.apply(Point::new(x / size.x, 1.0 - y / size.y))
    };
    (0..)
        .zip(picture.bitmap.texels())
        .filter(|texel| *texel.1 == color)
        .map(|texel| place(texel.0))
        .collect()
}

#[track_caller]
fn assert_near(found: &[Point], wanted: &[Point]) {
    let are_near = found.iter().zip(wanted).all(|(&a, &b)| (a - b).length() < 1e-9);
    assert!(found.len() == wanted.len() && are_near, "{found:?} is not {wanted:?}");
}

fn picture_names(project: &Session) -> Vec<&str> {
    project.world().definitions().pictures.keys().map(Name::as_str).collect()
}

#[test]
fn a_dot_is_the_same_texels_of_exactly_its_colour_wherever_in_a_pixel_it_is_made() {
    // The 8-pixel disc has rows of 4, 6, 8 and 8 in each half.
    for (width, texels) in [(1, 1), (3, 9), (8, 52)] {
        for offset in [0.0, 0.3, 0.5, 0.99] {
            let mut painting = blank();
            stroke(&mut painting, Tool::Brush, width, RED, &[(20.0 + offset, 30.0 + offset)]);
            assert_eq!(
                [RED, Color::CLEAR].map(|color| count(&painting, color)),
                [texels, 8_000 - texels]
            );
        }
    }
}

#[test]
fn the_finest_outlines_hold_a_fill_however_far_the_pointer_jumps() {
    let mut random = Random::from_seed(3);
    for tool in [Tool::Brush, Tool::Ellipse, Tool::Rectangle].repeat(6) {
        let mut painting = blank();
        let mut near =
            |x: f64, y: f64| (x + random.fraction() * 20.0, y + random.fraction() * 20.0);
        let corners = [near(5.0, 5.0), near(75.0, 5.0), near(75.0, 55.0), near(5.0, 55.0)];
        let path = if tool == Tool::Brush {
            [&corners[..], &corners[..1]].concat()
        } else {
            corners[..3].into()
        };
        stroke(&mut painting, tool, 1, RED, &path);
        let outline = count(&painting, RED);
        stroke(&mut painting, Tool::Fill, 1, BLUE, &[(50.0, 40.0)]);
        assert_eq!(painting.color_at(Point::new(50.0, 41.0)), Some(BLUE));
        assert_eq!(painting.color_at(Point::ZERO), None, "{tool:?} leaks");
        stroke(&mut painting, Tool::Fill, 1, BLUE, &[(0.0, 0.0)]);
        assert_eq!([RED, BLUE].map(|color| count(&painting, color)), [outline, 8_000 - outline]);
    }
}

#[test]
fn a_shape_is_only_where_the_drag_ended_and_stops_at_the_edge() {
    let drawn = |tool, end| {
        let mut painting = blank();
        stroke(&mut painting, tool, 3, RED, &[(10.5, 10.5), (90.0, 70.0), end]);
        count(&painting, RED)
    };
    assert_eq!(drawn(Tool::Line, (29.5, 10.5)), 22 * 3);
    assert_eq!(drawn(Tool::Rectangle, (29.5, 19.5)), 22 * 12 - 16 * 6);
    assert_eq!(drawn(Tool::FilledRectangle, (29.5, 19.5)), 20 * 10);
    assert_eq!(drawn(Tool::FilledRectangle, (1e9, -1e9)), 90 * 11);
    let ellipse = drawn(Tool::FilledEllipse, (69.5, 49.5)) as f64;
    assert!((ellipse / (std::f64::consts::PI * 30.0 * 20.0) - 1.0).abs() < 0.01);
}

#[test]
fn strokes_are_undone_one_by_one_and_an_idle_one_is_no_step() {
    let mut painting = blank();
    stroke(&mut painting, Tool::Eraser, 8, RED, &[(20.0, 20.0)]);
    assert!(!painting.can_undo() && !painting.has_work());
    stroke(&mut painting, Tool::Brush, 3, RED, &[(20.5, 20.5)]);
    stroke(&mut painting, Tool::Eraser, 1, RED, &[(20.5, 20.5)]);
    painting.clear();
    painting.press(Pen { tool: Tool::Fill, width: 1.0, color: RED }, Point::ZERO);
    painting.cancel();
    for texels in [8, 9, 0] {
        painting.undo();
        assert_eq!(count(&painting, RED), texels);
    }
    painting.redo();
    assert_eq!(count(&painting, RED), 9);
    stroke(&mut painting, Tool::Brush, 1, BLUE, &[(5.0, 5.0)]);
    assert!(!painting.can_redo());
}

/// A yellow disc in a black ring on nothing, whose edges are `blur` texels wide.
fn smooth_ring(blur: f64) -> Painting {
    let texel = |x: u32, y: u32| {
        let radius = Point::new(f64::from(x) - 19.7, f64::from(y) - 20.2).length();
        let within = |edge: f64| Color::channel(((edge - radius) / blur + 0.5) * 100.0);
        Color { red: within(10.0), green: within(10.0), blue: 0, alpha: within(16.0) }
    };
    let mut canvas = Canvas::blank(40, 40);
    canvas.draw_bitmap(&Bitmap::from_fn(40, 40, texel), [0, 0], [1, 1]);
    Painting::new(PaintTarget::NewSketch, canvas, Transform::IDENTITY)
}

#[test]
fn a_fill_leaves_no_fringe_along_a_smooth_edge() {
    for blur in [1.0, 2.0] {
        let mut painting = smooth_ring(blur);
        stroke(&mut painting, Tool::Fill, 1, BLUE, &[(20.0, 20.0)]);
        let disc = count(&painting, BLUE) as f64;
        assert!((disc / (std::f64::consts::PI * 100.0) - 1.0).abs() < 0.03, "{disc} texels");
        stroke(&mut painting, Tool::Fill, 1, BLUE, &[(0.0, 0.0)]);
        let mut others = painting.canvas.texels(&painting.canvas.whole());
        others.retain(|color| ![BLUE, Color::BLACK].contains(color));
        assert_eq!(others, [], "with edges {blur} wide");
    }
}

#[test]
fn a_fill_does_not_take_a_painted_line_for_a_smooth_edge() {
    let (grey, mut project) = (Color::opaque(0x808080), project(CAR));
    let mut painting = Painting::of_new_sketch(project.world());
    stroke(&mut painting, Tool::Fill, 1, Color::WHITE, &[(0.0, 0.0)]);
    for (width, color, y) in [(3, grey, 10.5), (3, Color::BLACK, 13.5)] {
        stroke(&mut painting, Tool::Line, width, color, &[(-5.0, y), (105.0, y)]);
    }
    let name = keep(&mut project, &painting);
    let mut painting = repainting(&project, &name);
    for (color, y) in [(grey, 60.5), (Color::BLACK, 59.5)] {
        stroke(&mut painting, Tool::Line, 1, color, &[(-5.0, y), (105.0, y)]);
    }
    for y in [0.0, 79.0] {
        stroke(&mut painting, Tool::Fill, 1, RED, &[(0.0, y)]);
    }
    assert_eq!([grey, RED].map(|color| count(&painting, color)), [400, 900 + 1_900]);
}

#[test]
fn a_new_sketch_is_cropped_and_stays_where_it_was_painted() {
    let (mut project, mut painting) = (project(CAR), blank());
    assert!(painting.keep(project.document(), "A".into(), picture_from_painting).is_err());
    stroke(&mut painting, Tool::Brush, 1, RED, &[(60.2, 70.9)]);
    stroke(&mut painting, Tool::Brush, 1, BLUE, &[(66.0, 61.0)]);
    keep(&mut project, &painting);
    project.ask(Request::Reset);
    assert_eq!(project.world()[id(&project, "Sketch")].size, Point::new(7.0, 10.0));
    assert_near(&places(project.world(), "Sketch", RED), &[Point::new(60.5, 70.5)]);
    assert_near(&places(project.world(), "Sketch", BLUE), &[Point::new(66.5, 61.5)]);
}

#[test]
fn old_ink_stays_put_on_every_sibling_now_and_after_reset_when_a_picture_grows() {
    let mut project = project(
        r#"{"name": "Car", "kind": "sketch", "graphic": "car", "x": 50, "y": 40, "heading": 90,
            "width": 8, "length": 6, "center_shift_x": 25,
            "scripts": [{"name": "grow", "tiles": ["scale_factor = 3", "turn(17)"]}]},
           {"name": "Twin", "sibling_of": "Car", "width": 5, "center_shift_y": -70,
            "scripts": [{"name": "grow", "status": "ticking"}]}"#,
    );
    project.steps(1);
    let red = |project: &Session| {
        let worlds = [project.world(), &project.document().start];
        worlds
            .map(|world| [places(world, "Car", RED), places(world, "Twin", RED)].concat())
            .concat()
    };
    let (before, mut painting) = (red(&project), repainting(&project, "Car"));
    // Upright, with texels of 2 by 3, it reaches from x 44 to 52 and from y 37 to 43.
    let shown = [(44.1, 37.1), (51.9, 42.9), (43.9, 40.0), (50.0, 43.1)];
    let shown = shown.map(|(x, y)| painting.color_at(Point::new(x, y)));
    assert_eq!(shown, [Some(RED), Some(RED), None, None]);
    stroke(&mut painting, Tool::Brush, 1, BLUE, &[(31.0, 71.5)]);
    keep(&mut project, &painting);
    assert_near(&red(&project), &before);
    // 19 to its left and 31.5 ahead of it, and it faces east.
    assert_near(&places(project.world(), "Car", BLUE), &[Point::new(81.5, 59.0)]);
    assert_eq!(project.world()[id(&project, "Car")].position, Point::new(50.0, 40.0));
    assert_eq!(picture_names(&project), ["car", "spare"]);
}

#[test]
fn a_duplicate_is_repainted_alone_and_its_pictures_go_with_it() {
    let mut project = project(CAR);
    let (world, car) = (project.world(), id(&project, "Car"));
    let (_, copying) =
        players::copy(project.document(), world, car, Kinship::Duplicate, Point::ZERO);
    project.perform(copying).unwrap();
    for x in [10.0, 20.0, 30.0] {
        let mut painting = repainting(&project, "Car2");
        stroke(&mut painting, Tool::Brush, 1, BLUE, &[(x, 10.0)]);
        keep(&mut project, &painting);
    }
    assert_eq!(["Car", "Car2"].map(|name| places(project.world(), name, BLUE).len()), [0, 3]);
    assert_eq!(picture_names(&project), ["Car2", "car", "spare"]);
    project.perform(players::delete(project.world(), id(&project, "Car2"))).unwrap();
    assert_eq!(picture_names(&project), ["car", "spare"]);
    project.undo().unwrap();
    assert_eq!(places(project.world(), "Car2", BLUE).len(), 3);
}

#[test]
fn a_picture_outlives_its_player_while_something_may_ask_for_it() {
    let script = |tile: &str| format!(r#""scripts": [{{"name": "go", "tiles": [{tile:?}]}}]"#);
    for (keys, stays) in [
        (script(r#"graphic = picture("car")"#), true),
        (script(r#"graphic = picture(join("c", "ar"))"#), true),
        (r#""variables": {"all": [[{"picture": "car"}]]}"#.to_owned(), true),
        (script(r#"graphic = picture("spare")"#), false),
    ] {
        let mut project = project(&format!(r#"{CAR}, {{"name": "Other", {keys}}}"#));
        project.perform(players::delete(project.world(), id(&project, "Car"))).unwrap();
        assert_eq!(picture_names(&project).contains(&"car"), stays, "{keys}");
    }
}

#[test]
fn a_painting_is_not_lost_whatever_scripts_do_to_its_player_meanwhile() {
    for (tile, wearer) in [("erase()", "Sketch"), (r#"graphic = picture("spare")"#, "Car")] {
        let script = format!(
            r#", "scripts": [{{"name": "go", "status": "ticking", "tiles": [{tile:?}]}}]}}"#
        );
        let mut project = project(&CAR.replace('}', &script));
        let mut painting = repainting(&project, "Car");
        stroke(&mut painting, Tool::Brush, 1, BLUE, &[(10.0, 10.0)]);
        project.steps(1);
        assert_eq!(keep(&mut project, &painting).as_str(), wearer);
        assert_near(&places(project.world(), wearer, BLUE), &[Point::new(10.5, 10.5)]);
    }
}

#[test]
fn a_book_has_its_open_page_painted_in_place_and_a_cleared_background_goes() {
    let mut project = project(
        r#"{"name": "Book", "kind": "book", "x": 50, "y": 40, "width": 40, "length": 20,
            "heading": 90, "page_number": 2},
           {"name": "One", "kind": "playfield", "in": "Book", "x": 20, "y": 10, "width": 40, "length": 20},
           {"name": "Two", "sibling_of": "One"}"#,
    );
    let mut painting = repainting(&project, "Book");
    stroke(&mut painting, Tool::Brush, 1, BLUE, &[(45.5, 55.5)]);
    assert_eq!(keep(&mut project, &painting).as_str(), "Two");
    assert_near(&places(project.world(), "Two", BLUE), &[Point::new(45.5, 55.5)]);
    assert_eq!(project.world()[id(&project, "One")].properties.graphic, None);
    let mut painting = repainting(&project, "Two");
    painting.clear();
    keep(&mut project, &painting);
    assert_eq!(picture_names(&project), ["car", "spare"]);
}

#[test]
fn a_tiny_far_away_sketch_has_a_canvas_within_the_limit() {
    let project = project(&CAR.replace(r#""x": 50"#, r#""x": 1e9, "width": 0, "length": 0.01"#));
    let painting = repainting(&project, "Car");
    assert_eq!(
        (painting.size(), painting.canvas.inked().unwrap().size()),
        (Point::new(4096.0, 4096.0), Point::new(4.0, 2.0))
    );
}

/// A red block of 4 by 2 at (10, 10), with a blue texel at its top left.
fn flag() -> Painting {
    let mut painting = blank();
    stroke(&mut painting, Tool::FilledRectangle, 1, RED, &[(10.5, 10.5), (13.5, 11.5)]);
    stroke(&mut painting, Tool::Brush, 1, BLUE, &[(10.5, 11.5)]);
    painting
}

fn pull(painting: &mut Painting, handle: Option<Handle>, x: f64, y: f64) {
    painting.grab(handle, Point::ZERO);
    painting.drag(Point::new(x / 2.0, y / 2.0));
    painting.drag(Point::new(x, y));
    painting.release();
}

fn blue_texels(painting: &Painting) -> Vec<[usize; 2]> {
    let texels = painting.canvas.texels(&painting.canvas.whole()).into_iter().enumerate();
    texels.filter(|texel| texel.1 == BLUE).map(|(index, _)| [index % 100, index / 100]).collect()
}

fn colors_of(painting: &Painting) -> Vec<Color> {
    let mut texels = painting.canvas.texels(&painting.canvas.whole());
    texels.retain(|texel| texel.alpha > 0);
    texels
}

#[test]
fn each_change_to_a_selection_is_one_step_and_selecting_is_none() {
    let mut painting = flag();
    painting.select_all();
    pull(&mut painting, None, 0.0, 0.0);
    pull(&mut painting, None, 20.0, 30.0);
    painting.flip(Flip::LeftRight);
    painting.flip(Flip::UpDown);
    for texels in [1.0, 10.0] {
        painting.nudge(Point::new(-1.0, 0.0), texels);
    }
    painting.delete_selection();
    assert!(painting.is_blank());
    for place in [[22, 40], [33, 40], [33, 41], [30, 41], [10, 11]] {
        painting.undo();
        assert_eq!((blue_texels(&painting), count(&painting, RED)), (vec![place], 7));
        assert!(painting.has_selection());
    }
    painting.undo();
    assert_eq!(count(&painting, RED), 8);
}

#[test]
fn a_selection_uncovers_what_it_passed_over_and_comes_back_whole_from_the_edge() {
    let mut painting = flag();
    stroke(&mut painting, Tool::FilledRectangle, 1, Color::BLACK, &[(50.5, 5.5), (59.5, 14.5)]);
    painting.begin_selecting(Point::new(30.0, 30.0));
    painting.drag(Point::new(-5.0, -5.0));
    painting.release();
    pull(&mut painting, None, 42.0, 0.0);
    assert_eq!(count(&painting, Color::BLACK), 92);
    pull(&mut painting, None, -1e9, 0.0);
    assert_eq!([Color::BLACK, RED].map(|color| count(&painting, color)), [100, 4]);
    pull(&mut painting, None, 2.0, 0.0);
    assert_eq!((blue_texels(&painting), count(&painting, RED)), (vec![[0, 11]], 7));
}

#[test]
fn a_corner_keeps_the_proportions_a_side_stretches_and_shrinking_loses_nothing() {
    let mut painting = flag();
    let (before, corner) = (painting.ink().clone(), Some(Handle { x: 1, y: 1 }));
    let bounds = |[left, bottom, right, top]: [f64; 4]| {
        Some(Bounds { min: Point::new(left, bottom), max: Point::new(right, top) })
    };
    painting.select_all();
    pull(&mut painting, corner, 8.0, 4.0);
    assert_eq!(painting.selected_bounds(), bounds([10.0, 10.0, 22.0, 16.0]));
    pull(&mut painting, corner, -10.0, -5.0);
    pull(&mut painting, corner, 2.0, 1.0);
    assert!(*painting.ink() == before);
    pull(&mut painting, Some(Handle { x: -1, y: 0 }), -3.0, 50.0);
    assert_eq!(painting.selected_bounds(), bounds([7.0, 10.0, 14.0, 12.0]));
    pull(&mut painting, corner, -1e9, -1e9);
    assert_eq!(painting.selected_bounds(), bounds([7.0, 10.0, 8.0, 11.0]));
}

#[test]
fn scaling_and_the_soft_brush_leave_no_dark_rim() {
    let yellow = Color::opaque(0xffd43b);
    for (tool, growth) in [(Tool::Brush, 23.0), (Tool::Brush, -9.0), (Tool::SoftBrush, 0.0)] {
        let mut painting = blank();
        stroke(&mut painting, tool, 16, yellow, &[(20.0, 20.0), (30.0, 30.0)]);
        painting.select_all();
        pull(&mut painting, Some(Handle { x: 1, y: 1 }), growth, growth);
        let colors = colors_of(&painting);
        assert!(colors.contains(&yellow) && colors.iter().any(|color| color.alpha < 128));
        assert!(colors.iter().all(|&color| Color { alpha: 255, ..color } == yellow));
    }
}

#[test]
fn a_slow_soft_stroke_is_no_darker_and_a_fill_goes_behind_it() {
    let (mut quick, mut slow) = (blank(), blank());
    let path: Vec<_> = (40..=56).map(|x| (f64::from(x), 40.0)).collect();
    stroke(&mut quick, Tool::SoftBrush, 32, RED, &[path[0], path[16]]);
    stroke(&mut slow, Tool::SoftBrush, 32, RED, &path);
    assert!(quick.ink() == slow.ink());
    let edge = quick.ink().get(48, 50);
    assert!((50..200).contains(&edge.alpha));
    stroke(&mut quick, Tool::Fill, 1, BLUE, &[(0.0, 0.0)]);
    assert_eq!(quick.ink().get(48, 50), edge.over(BLUE));
    assert_eq!(colors_of(&quick).iter().filter(|color| color.alpha == 255).count(), 8_000);
}

#[test]
fn what_is_pasted_looks_the_same_on_a_flipped_background_and_is_kept_while_it_floats() {
    let mut source = flag();
    source.select_all();
    let (cutout, center) = source.selected().unwrap();
    let mut project = project(
        r#"{"name": "Field", "kind": "playfield", "x": 50, "y": 40, "width": 100, "length": 80,
            "flipped_left_right": true}"#,
    );
    let mut painting = repainting(&project, "Field");
    painting.paste(&cutout, center);
    painting.nudge(Point::new(1.0, 0.0), 1.0);
    assert_eq!(painting.color_at(Point::new(11.5, 11.5)), Some(BLUE));
    assert_eq!(painting.selected().unwrap().0.bitmap, cutout.bitmap);
    keep(&mut project, &painting);
    assert_eq!(scene::color_at(project.world(), Point::new(11.0, 11.0)), BLUE);
}
