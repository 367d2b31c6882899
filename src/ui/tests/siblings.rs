//! Many siblings: how they are painted, listed and counted.

use egui::epaint::Primitive;
use egui::{Color32, Context, Key, Mesh, Modifiers, Pos2, RawInput, Rect, pos2, vec2};

use super::driver::Driver;
use crate::edit::tests::moment::Moment;
use crate::format::read_project;
use crate::ui::panels::stage::{Textures, Thumbnail};

/// The draw calls of a stage of 200 by 100, a point to a pixel, after one for the World.
fn meshes(players: &str) -> Vec<Mesh> {
    let json = format!(
        r##"{{"ticktoys": 1, "players": [{{"name": "World", "width": 200, "length": 100}}, {players}],
          "pictures": {{"bug": {{"palette": {{"r": "#f00"}}, "rows": ["rrrr", "rrrr"]}}}}}}"##
    );
    let stage = Thumbnail::after(read_project(json.as_bytes()).unwrap().document, 1);
    let (context, mut textures) = (Context::default(), Textures::default());
    let view = Rect::from_min_size(Pos2::ZERO, vec2(200.0, 100.0));
    let mut output =
        context.run_ui(RawInput::default(), |ui| stage.fill(ui.painter(), view, &mut textures));
    output.textures_delta.clear();
    let calls = context.tessellate(std::mem::take(&mut output.shapes), 1.0).into_iter();
    let on_the_stage = calls.filter(|it| it.clip_rect == view).skip(1);
    on_the_stage
        .filter_map(|it| if let Primitive::Mesh(mesh) = it.primitive { Some(mesh) } else { None })
        .collect()
}

#[test]
fn a_crowd_is_one_draw_call_and_each_sibling_in_sight_one_quad() {
    for look in [r#""kind": "sketch", "graphic": "bug""#, r#""kind": "ellipse""#, r#""y": 0"#] {
        let meshes = meshes(&format!(
            r#"{{"name": "Bug", {look}, "width": 4, "length": 4, "scripts": [
              {{"name": "breed", "status": "opening", "tiles": [
                "repeat 300:", "  let child = copy()", "  child.color = rgb(random(100), 0, 0)",
                "copy().visible = false", "x = 900"]}}]}}"#
        ));
        assert_eq!(meshes.iter().map(|it| it.vertices.len()).collect::<Vec<_>>(), [4 * 300]);
    }
}

#[test]
fn a_crowd_in_many_tints_is_one_draw_call_and_only_a_tint_takes_a_second_quad() {
    let meshes = meshes(
        r#"{"name": "Bug", "kind": "sketch", "graphic": "bug", "scripts": [
          {"name": "breed", "status": "opening", "tiles": [
            "repeat 100:", "  copy().tint = hsb(random(360), 100, 100)",
            "  copy().transparency = random(100)", "x = 900"]}]}"#,
    );
    assert_eq!(meshes.iter().map(|it| it.vertices.len()).collect::<Vec<_>>(), [4 * 300]);
}

#[test]
fn batches_keep_the_stacking_order_and_each_players_place() {
    let meshes = meshes(
        r##"{"name": "A", "kind": "sketch", "graphic": "bug", "x": 20, "y": 10, "heading": 90},
          {"name": "B", "kind": "star", "x": 50, "y": 50},
          {"name": "Field", "kind": "playfield", "x": 150, "y": 50, "width": 40, "length": 40},
          {"name": "C", "in": "Field", "x": 10, "y": 10, "width": 6, "length": 4, "color": "#f00"},
          {"name": "D", "x": 60, "y": 50, "width": 100, "length": 0.5, "color": "#00f"}"##,
    );
    let [sketch, _, plain] = &meshes[..] else { panic!("{} draw calls", meshes.len()) };
    let corners = |mesh: &Mesh, index: usize| {
        let ends = [0, 2].map(|corner| mesh.vertices[4 * index + corner].pos);
        ends.map(|it| (it * 100.0).round() / 100.0)
    };
    // Turned to the right, the picture's top left corner is at the top right.
    assert_eq!(
        (corners(sketch, 0), sketch.vertices[0].uv),
        ([pos2(21.0, 88.0), pos2(19.0, 92.0)], Pos2::ZERO)
    );
    // A smooth edge reaches half a pixel beyond a shape.
    assert_eq!(corners(plain, 0), [pos2(136.5, 57.5), pos2(143.5, 62.5)]);
    assert_eq!(corners(plain, 2), [pos2(9.5, 49.0), pos2(110.5, 51.0)]);
    let inks = [0, 4, 8].map(|index| plain.vertices[index].color);
    assert_eq!(inks, [Color32::RED, Color32::BLUE.gamma_multiply(0.5), Color32::TRANSPARENT]);
}

fn set_siblings(person: &mut Driver, count: &str) {
    person.click("Number of siblings");
    person.enter(count);
}

fn names(person: &Driver) -> Vec<String> {
    person.world().on_stage().skip(1).map(|id| person.world()[id].name.to_string()).collect()
}

#[test]
fn the_number_of_siblings_is_typed_and_undone() {
    let mut person = Driver::with_players(
        r#"{"name": "Bug", "scripts": [{"name": "go", "status": "ticking", "tiles": ["turn(5)"]}]},
          {"name": "Eye", "in": "Bug"}, {"name": "Bug3"}"#,
    );
    set_siblings(&mut person, "100");
    let crowd = Moment::of_round_tripped(person.session().document());
    assert_eq!((names(&person).len(), person.world().ticker_count()), (201, 100));
    assert_eq!(person.session().document().start.ticker_count(), 100);
    assert_eq!(["Select Bug7", "Select Bug8"].map(|it| person.all(it).len()), [1, 0]);

    set_siblings(&mut person, "3");
    assert_eq!(names(&person), ["Bug", "Eye", "Bug3", "Bug2", "Eye2", "Bug4", "Eye3"]);
    let few = Moment::of_round_tripped(person.session().document());
    for (typed, cause) in [("0", "1 or more"), ("2.5", "whole"), ("1e99", "at most 250")] {
        set_siblings(&mut person, typed);
        let (notice, _) = person.harness.state().notice.as_ref().unwrap();
        assert!(notice.contains(cause), "{notice}");
        few.assert_is(person.session().document(), typed);
    }
    person.press_with(Modifiers::COMMAND, Key::Z);
    crowd.assert_is(person.session().document(), "undo");
    person.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(names(&person), ["Bug", "Eye", "Bug3"]);
    person.click("Select World");
    assert_eq!(person.all("Number of siblings"), []);
}
