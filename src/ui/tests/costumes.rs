//! The strip of costumes, and where new ones come from.

use egui::vec2;
use image::ImageFormat;

use super::driver::Driver;
use super::importing::file;
use super::pointer_helpers::under;
use crate::base::Point;
use crate::edit::tests::moment::Moment;
use crate::format::foreign::tests::{animation, flag};

/// Cat and its sibling Cat2 have three costumes. Dog has one of the same pictures.
fn with_cat() -> Driver {
    let square = |side| {
        format!(r##"{{"palette": {{"r": "#f00"}}, "rows": {:?}}}"##, vec!["r".repeat(side); side])
    };
    let (small, large) = (square(2), square(4));
    Driver::with_project(&format!(
        r#"{{"ticktoys": 1, "players": [{{"name": "World"}},
            {{"name": "Cat", "kind": "sketch", "costumes": ["a", "b", "c"], "x": 400, "y": 300,
              "scale_factor": 10, "scripts": [{{"name": "go", "tiles": ["wear(\"b\")"]}}]}},
            {{"name": "Cat2", "sibling_of": "Cat", "costume_number": 2, "x": 100}},
            {{"name": "Dog", "kind": "sketch", "graphic": "b"}}],
           "pictures": {{"a": {small}, "b": {large}, "c": {small}}}}}"#
    ))
}

impl Driver {
    /// The player's costumes, with a star after the one that it wears.
    fn costumes(&self, player: &str) -> String {
        let properties = &self.on_stage(player).properties;
        let star = |index| if properties.worn_costume() == Some(index) { "*" } else { "" };
        let names = properties.costumes().iter().enumerate();
        names.map(|(index, name)| format!("{name}{}", star(index))).collect::<Vec<_>>().join(", ")
    }

    fn costume_menu(&mut self, costume: &str, choice: &str) {
        self.move_to(self.find(costume).center());
        self.click_each(&[&format!("Menu of {costume}"), choice]);
    }

    fn picture_names(&self) -> Vec<&str> {
        self.world().definitions().pictures.keys().map(|name| name.as_str()).collect()
    }
}

#[test]
fn a_walk_is_made_by_dragging_alone() {
    let mut person = Driver::with_project(r#"{"ticktoys": 1, "players": [{"name": "World"}]}"#);
    person.harness.set_size(vec2(1366.0, 650.0));
    person.settle();
    person.add("Girl");
    assert_eq!(person.costumes("Girl"), "girl 1*, girl 2, girl 3, girl 4");
    let (x, size) = (person.on_stage("Girl").position.x, person.on_stage("Girl").size);
    person.drag(
        person.find("Girl forward by 5"),
        person.find("Stage").left_center() - vec2(200.0, 60.0),
    );
    person.drag(person.find("Girl next costume"), under(person.tile("Girl forward by 5")));
    person.run_typed("Girl.script1()");
    assert_eq!(person.costumes("Girl"), "girl 1, girl 2*, girl 3, girl 4");
    assert_eq!((person.on_stage("Girl").position.x, person.on_stage("Girl").size), (x + 5.0, size));
}

#[test]
fn costumes_are_worn_duplicated_moved_renamed_and_deleted_and_all_is_undone() {
    let mut person = with_cat();
    let before = Moment::of(person.document());
    person.click("Costume 2: b");
    person.click("Reset");
    assert_eq!(
        (person.costumes("Cat").as_str(), person.on_stage("Cat").size.x),
        ("a, b*, c", 40.0)
    );
    person.undo_times(2);

    person.costume_menu("Costume 1: a", "Duplicate");
    assert_eq!([person.costumes("Cat"), person.costumes("Cat2")], ["a, a2*, b, c", "a, a2, b*, c"]);
    person.drag_between(person.find("Costume 3: b").center(), person.find("Costume 1: a").center());
    assert_eq!(person.costumes("Cat"), "b, a, a2*, c");

    person.costume_menu("Costume 1: b", "Rename");
    person.enter("c");
    person.assert_sees("Another picture in this project is called “c”");
    person.enter("at");
    assert_eq!([person.costumes("Cat2"), person.costumes("Dog")], ["cat*, a, a2, c", "b*"]);
    assert_eq!(person.script("Cat", "go"), [r#"wear("cat")"#]);

    person.costume_menu("Costume 1: cat", "Delete");
    person.click("Delete cat anyway");
    assert_eq!(
        (person.costumes("Cat2").as_str(), person.on_stage("Cat2").size.x),
        ("a*, a2, c", 20.0)
    );
    assert_eq!(person.picture_names(), ["a", "a2", "b", "c"]);
    Moment::of_round_tripped(person.document());
    person.undo_times(4);
    before.assert_is(person.document(), "undoing it all");
}

#[test]
fn a_sketch_keeps_its_last_costume() {
    let mut person = with_cat();
    person.click("Select Dog");
    person.costume_menu("Costume 1: b", "Delete");
    assert_eq!(person.last_notice(), "Dog needs at least one costume");
}

#[test]
fn the_slot_of_wear_offers_the_costumes() {
    let mut person = with_cat();
    person.click_tile("b");
    person.click("c");
    assert_eq!(person.script("Cat", "go"), [r#"wear("c")"#]);
}

#[test]
fn a_new_costume_is_painted_over_the_last_one_and_stays_where_it_was_painted() {
    let mut person = with_cat();
    person.click_each(&["Add a costume", "Paint a new costume"]);
    let painting = person.project().view.paint_tool.painting.as_ref().unwrap();
    let stage_from_ink =
        painting.stage_from_canvas() * painting.previous_costume().unwrap().canvas_from_ink;
    assert!(painting.is_blank());
    assert_eq!(stage_from_ink.apply(Point::new(2.0, 2.0)), Point::new(410.0, 310.0));

    person.click("Filled rectangle");
    // From the middle of one texel to the middle of another.
    person.drag_between(person.to_screen(455.0, 305.0), person.to_screen(495.0, 315.0));
    person.click("Keep");
    assert_eq!(person.costumes("Cat"), "a, b, c, Cat 4*");
    person.assert_true(
        "[Cat.x, Cat.left, Cat.right, Cat.bottom, Cat.top] == [400, 450, 500, 300, 320]",
    );
    person.click("Costume 2: b");
    person.assert_true("[Cat.left, Cat.right] == [380, 420]");
}

#[test]
fn repainting_a_costume_leaves_other_families_and_the_starting_costume_alone() {
    let mut person = with_cat();
    person.run_typed("Cat.next_costume()");
    person.costume_menu("Costume 2: b", "Repaint");
    person.drag_between(person.to_screen(450.0, 300.0), person.to_screen(500.0, 320.0));
    person.click_each(&["Keep", "Reset"]);
    assert_eq!(
        ["Cat", "Cat2", "Dog"].map(|it| person.costumes(it)),
        ["a*, b2, c", "a, b2*, c", "b*"]
    );
    assert_eq!(person.script("Cat", "go"), [r#"wear("b2")"#]);
}

#[test]
fn a_stock_costume_has_its_own_size_on_a_player_with_coarser_texels() {
    let mut person = Driver::with_project(r#"{"ticktoys": 1, "players": [{"name": "World"}]}"#);
    person.paint_a_box();
    person.click_each(&["Keep", "Add a costume", "Banana"]);
    person.add("Banana");
    assert_eq!(person.on_stage("Sketch").size, person.on_stage("Banana").size);
}

#[test]
fn a_costume_is_scaled_down_only_if_it_outgrows_both_the_stage_and_its_player() {
    let (mut person, folder) = (with_cat(), tempfile::tempdir().unwrap());
    let path = file(&folder, "wide.png", flag(128, 8, ImageFormat::Png));
    person.click_each(&["Add a costume", "Costume from a file…"]);
    person.enter(path.to_str().unwrap());
    assert_eq!(person.on_stage("Cat").size, Point::new(640.0, 40.0));

    person.add("Easy maze");
    person.click_each(&["Add a costume", "Hard maze"]);
    assert_eq!(person.on_stage("Easy maze").size, Point::new(800.0, 600.0));
}

#[test]
fn the_worlds_costumes_are_worded_as_backdrops() {
    let mut person = Driver::with_project(r#"{"ticktoys": 1, "players": [{"name": "World"}]}"#);
    person.click_each(&["Add a player", "Choose a backdrop…", "Sky", "Add a backdrop", "Night"]);
    assert_eq!(person.costumes("World"), "sky, night*");
    person.assert_sees("World next backdrop");
    person.costume_menu("Backdrop 2: night", "Delete");
    assert_eq!(person.picture_names(), ["sky"]);
    assert!(person.file_text().len() < 300_000);
    person.costume_menu("Backdrop 1: sky", "Delete");
    assert_eq!((person.costumes("World").as_str(), person.picture_names().len()), ("", 0));
}

#[test]
fn an_animation_comes_in_as_costumes() {
    let (mut person, folder) = (with_cat(), tempfile::tempdir().unwrap());
    let path = file(&folder, "dance.gif", animation(6, 2));
    person.click_each(&["Add a costume", "Costume from a file…"]);
    person.enter(path.to_str().unwrap());
    assert_eq!(person.costumes("Cat"), "a, b, c, dance 1*, dance 2");
    person.drop_files(&[&path]);
    assert_eq!(person.costumes("dance"), "dance 1*, dance 2");
    person.click("Paint a new player");
    person.drop_files(&[&path]);
    assert_eq!(person.last_notice(), "Only the first picture of this animation is used here");
}

#[test]
fn a_player_from_another_project_brings_its_costumes_and_its_tiles_follow_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = file(&folder, "cat.json", with_cat().file_text());
    let mut person = Driver::with_project(
        r##"{"ticktoys": 1, "players": [{"name": "World", "graphic": "b"}],
            "pictures": {"b": {"palette": {"g": "#0f0"}, "rows": ["g"]}}}"##,
    );
    person.add("Bring a player from another project…");
    person.enter(path.to_str().unwrap());
    person.click_each(&["Bring Cat", "Bring 1 player"]);
    assert_eq!(person.costumes("Cat"), "a*, b2, c");
    assert_eq!(person.script("Cat", "go"), [r#"wear("b2")"#]);
}

#[test]
fn a_locked_players_costumes_stay() {
    let mut pupil = Driver::with_project(
        r##"{"ticktoys": 1, "starter": {"locked": ["Cat2"]}, "players": [{"name": "World"},
            {"name": "Cat", "kind": "sketch", "costumes": ["a", "a"]},
            {"name": "Cat2", "sibling_of": "Cat"}],
            "pictures": {"a": {"palette": {"r": "#f00"}, "rows": ["r"]}}}"##,
    );
    pupil.click("Select Cat");
    pupil.costume_menu("Costume 1: a", "Duplicate");
    assert!(pupil.last_notice().contains("Cat2") && !pupil.can_undo());
}
