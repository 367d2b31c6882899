//! The paint tool and the eyedropper.

use egui::{Event, Key, PointerButton};

use super::driver::Driver;
use crate::base::{Color, Point, message};
use crate::edit::players;
use crate::edit::tests::moment::Moment;
use crate::model::PortableValue;
use crate::scene;
use crate::simulator::Session;

const RED: Color = Color::opaque(0xe8352b);
const BLUE: Color = Color::opaque(0x2f6bff);

/// A stage of 200 by 150, with these players.
fn with_small_stage(players: &[&str]) -> Driver {
    let world = r#"{"name": "World", "width": 200, "length": 150}"#;
    let players = [&[world], players].concat().join(", ");
    Driver::with_project(&format!(r#"{{"ticktoys": 1, "players": [{players}]}}"#))
}

impl Driver {
    /// Through the middles of these stage pixels, all within one frame.
    fn stroke(&mut self, pixels: &[(u8, u8)]) {
        let place = |&(x, y): &(u8, u8)| self.to_screen(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let places: Vec<_> = pixels.iter().map(place).collect();
        let (button, modifiers) = (PointerButton::Primary, egui::Modifiers::NONE);
        let click = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.move_to(places[0]);
        let events = &mut self.harness.input_mut().events;
        events.push(click(places[0], true));
        events.extend(places.iter().copied().map(Event::PointerMoved));
        events.push(click(places[places.len() - 1], false));
        self.settle();
    }

    pub(super) fn click_each(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    fn pixel(&self, x: u8, y: u8) -> Color {
        scene::color_at(self.world(), Point::new(x.into(), y.into()))
    }

    fn is_painting(&self) -> bool {
        self.project().view.paint_tool.is_open()
    }

    /// A red frame from (39, 39) to (81, 61), filled with blue.
    pub(super) fn paint_a_box(&mut self) {
        self.click_each(&["Paint a new player", "Rectangle", "3 pixels wide", "#e8352b"]);
        self.stroke(&[(40, 40), (80, 60)]);
        self.click_each(&["Fill", "#2f6bff"]);
        self.stroke(&[(60, 50)]);
    }
}

#[test]
fn a_new_sketch_is_painted_kept_saved_and_undone() {
    let mut person = with_small_stage(&[]);
    let before = Moment::of(person.document());
    person.paint_a_box();
    person.click("Brush");
    person.stroke(&[(150, 100), (190, 140)]);
    person.undo();
    person.click("Undo");
    person.click("Redo");
    person.click("Keep");
    assert_eq!(person.selected_name(), "Sketch");
    assert_eq!(person.on_stage("Sketch").size, Point::new(43.0, 23.0));
    person.undo();
    before.assert_is(person.document(), "one undo");
    person.click("Redo");
    person.click("Reset");
    person.save_and_open();
    assert_eq!([38, 39, 41, 42].map(|x| person.pixel(x, 50)), [Color::WHITE, RED, RED, BLUE]);
}

#[test]
fn a_frame_is_duplicated_and_repainted_in_its_place() {
    let mut person = with_small_stage(&[]);
    person.paint_a_box();
    person.click_each(&["Keep", "Duplicate, with its own scripts", "Repaint"]);
    let position = person.on_stage("Sketch2").position;
    // The eyedropper gives the true red of the first frame, which is shown faded.
    person.click("Pick a color from the stage");
    person.click_at(person.to_screen(40.5, 50.5));
    person.stroke(&[(150, 20), (150, 100), (190, 100)]);
    person.click("Keep");
    assert_eq!(person.on_stage("Sketch2").position, position);
    let pixels = [(150, 60), (170, 100), (170, 60), (69, 20), (68, 20), (120, 90)];
    let white = Color::WHITE;
    assert_eq!(pixels.map(|(x, y)| person.pixel(x, y)), [RED, RED, white, RED, white, white]);
    assert_eq!(person.on_stage("Sketch").size, Point::new(43.0, 23.0));
}

#[test]
fn the_worlds_background_is_painted_under_a_running_player() {
    let mut person = with_small_stage(&[r##"{"name": "Car", "x": 100, "y": 75, "color": "#000",
        "scripts": [{"name": "spin", "status": "ticking", "tiles": ["turn(1)"]}]}"##]);
    person.click_each(&["Run", "Paint a new player", "Paint the background instead"]);
    person.stroke(&[(10, 75), (190, 75)]);
    person.wait_for_a_tick();
    person.click_each(&["Keep", "Reset", "Menu of World", "Paint the background", "Eraser"]);
    person.stroke(&[(30, 75)]);
    person.click("Keep");
    person.save_and_open();
    assert_eq!([10, 30, 100].map(|x| person.pixel(x, 75)), [RED, Color::WHITE, Color::BLACK]);
    assert_eq!(person.world().definitions().pictures.len(), 1);
}

#[test]
fn a_painting_is_lost_only_when_the_person_says_so() {
    let (mut person, folder) = (with_small_stage(&[]), tempfile::tempdir().unwrap());
    person.click_each(&["Paint a new player", "Discard"]);
    assert!(!person.is_painting());
    person.paint_a_box();
    person.click_each(&["Discard", "Go on painting", "Discard", "Throw my painting away"]);
    assert!(!person.is_painting() && !person.project().has_unsaved_work());

    person.paint_a_box();
    person.press_ctrl(Key::N);
    person.click("Cancel");
    person.press_ctrl(Key::N);
    person.click("Save it");
    person.enter(folder.path().join("a.json").to_str().unwrap());
    person.open_file(&folder.path().join("a.json"));
    assert_eq!([40, 60, 100].map(|x| person.pixel(x, 50)), [RED, BLUE, Color::WHITE]);

    person.click_each(&["Select Sketch", "Repaint"]);
    person.stroke(&[(100, 50)]);
    person.press_ctrl(Key::S);
    assert!(person.is_painting() && !person.project().has_unsaved_work());
    let mut other = with_small_stage(&[]);
    other.open_file(&folder.path().join("a.json"));
    assert_eq!(other.pixel(100, 50), RED);
    person.click_each(&["Clear", "Keep"]);
    assert!(person.is_painting() && person.last_notice().contains("no paint to keep"));
}

#[test]
fn saving_while_painting_leaves_the_strokes_to_be_undone_or_discarded() {
    let (mut person, folder) = (with_small_stage(&[]), tempfile::tempdir().unwrap());
    person.paint_a_box();
    person.save_as(&folder.path().join("a.json"));
    person.click_each(&["Undo", "Keep"]);
    assert_eq!([40, 60].map(|x| person.pixel(x, 50)), [RED, Color::WHITE]);

    person.click("Repaint");
    person.stroke(&[(60, 50)]);
    person.press_ctrl(Key::S);
    person.click("Discard");
    person.click("Throw my painting away");
    assert!(!person.is_painting() && person.project().has_unsaved_work());
    assert_eq!(person.pixel(60, 50), Color::WHITE);
}

#[test]
fn the_eyedroppers_click_only_picks_and_escape_cancels() {
    let mut person = with_small_stage(&[
        r#"{"name": "Car", "x": 30, "y": 30, "scripts": [{"name": "go", "status": "ticking"}]}"#,
        r##"{"name": "Bell", "x": 150, "y": 100, "color": "#123456", "scripts": [
            {"name": "ring", "status": "mouse_down", "tiles": ["print(1)"]}]}"##,
    ]);
    let (bell, color) = (person.to_screen(150.0, 100.0), person.value_of("Car.color"));
    person.click_each(&["Run", "Looks", "Value of Car’s color", "Pick a color from the stage"]);
    person.move_to(bell);
    assert_eq!(person.painted("#123456").len(), 1, "the loupe names the colour");
    person.press(Key::Escape);
    assert_eq!((person.painted("#123456").len(), person.value_of("Car.color")), (0, color));

    person.click_each(&["Value of Car’s color", "Pick a color from the stage"]);
    person.carry(bell, person.to_screen(160.0, 110.0));
    person.let_go(person.to_screen(160.0, 110.0));
    person.wait_for_a_tick();
    person.assert_true("Car.color == #123456 and Bell.x == 150");
    assert_eq!((person.selected_name(), person.printed().len()), ("Car", 0));
    person.click("Paint a new player");
    person.assert_sees("Recent color #123456");
}

#[test]
fn the_colour_at_the_rim_of_a_three_pixel_sensor_is_picked_and_seen_at_every_angle() {
    let mut person = with_small_stage(&[]);
    person.click_each(&["Paint a new player", "16 pixels wide"]);
    person.stroke(&[(100, 60), (100, 80)]);
    person.click_each(&["3 pixels wide", "#2f6bff"]);
    person.stroke(&[(100, 84)]);
    person.click_each(&[
        "Keep",
        "Pen",
        "Value of Sketch’s pen color",
        "Pick a color from the stage",
    ]);
    person.click_at(person.to_screen(101.9, 85.9));
    assert_eq!(person.value_of("Sketch.pen_color"), PortableValue::Color(BLUE));
    let mut session = Session::new(person.document().clone());
    let sketch = session.world().player_named("Sketch").unwrap();
    for degrees in (0..360).map(f64::from) {
        let heading = [("heading", PortableValue::Number(degrees))];
        let turning = players::set(session.world(), sketch, message!("gesture-reset"), &heading);
        session.perform(turning).unwrap();
        let sees = session.watch("Sketch.color_sees(Sketch.pen_color, #ffffff)");
        assert_eq!(sees, Ok(PortableValue::Boolean(true)), "at {degrees}");
    }
}

#[test]
fn a_double_click_on_the_brush_handle_paints_no_dot() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "kind": "sketch", "x": -200}"#);
    person.click("Select Dot");
    let handle = person.find("Repaint").center();
    let has_paint =
        |it: &Driver| it.project().view.paint_tool.painting.as_ref().unwrap().has_work();
    person.click_at(handle);
    person.click_at(handle);
    assert!(!has_paint(&person));
    person.harness.run_steps(60);
    person.click_at(handle);
    assert!(has_paint(&person), "a second later, a click there is meant");
}

/// Fills the box, and marks its left end in red.
fn paint_a_marked_box(person: &mut Driver) {
    person.paint_a_box();
    person.click("#e8352b");
    person.click("Filled rectangle");
    person.stroke(&[(40, 40), (49, 60)]);
}

#[test]
fn a_selection_is_moved_flipped_scaled_and_kept_while_it_floats() {
    let mut person = with_small_stage(&[]);
    paint_a_marked_box(&mut person);
    person.click("Select and move");
    person.stroke(&[(20, 20), (100, 80)]);
    person.stroke(&[(60, 50), (80, 70)]);
    person.press_with(egui::Modifiers::SHIFT, Key::ArrowLeft);
    person.press(Key::ArrowUp);
    person.click("Mirror");
    person.press(Key::Delete);
    person.undo();
    // The box is 43 by 23, from (49, 60). Its top right corner goes twice as far from there.
    let corner = person.all("Drag to change the size").into_iter().map(|it| it.center());
    let corner = corner.max_by(|a, b| (a.x - a.y).total_cmp(&(b.x - b.y))).unwrap();
    let pulled = corner + (person.to_screen(43.0, 23.0) - person.to_screen(0.0, 0.0));
    person.carry(corner, pulled);
    person.let_go(pulled);
    person.click("Keep");
    let sketch = person.on_stage("Sketch");
    assert_eq!((sketch.size, sketch.position), (Point::new(86.0, 46.0), Point::new(92.0, 83.0)));
    assert_eq!([62, 122].map(|x| person.pixel(x, 83)), [BLUE, RED]);
}

#[test]
fn what_is_cut_is_pasted_in_its_place_in_the_next_painting_or_as_a_player() {
    let mut person = with_small_stage(&[]);
    paint_a_marked_box(&mut person);
    person.press_ctrl(Key::A);
    let copied = person.copied_text(Event::Cut);
    person.click_each(&["Keep", "Discard", "Throw my painting away", "Paint a new player"]);
    person.send(Event::Paste("some words".into()));
    assert!(person.last_notice().contains("no picture to paste"));
    for _ in 0..2 {
        person.send(Event::Paste(copied.clone()));
    }
    person.click("Keep");
    assert_eq!(person.on_stage("Sketch").size, Point::new(63.0, 43.0));
    let pixels = [(45, 50), (60, 50), (65, 30), (80, 30)];
    assert_eq!(pixels.map(|(x, y)| person.pixel(x, y)), [RED, BLUE, RED, BLUE]);
    person.send(Event::Paste(copied));
    assert_eq!(person.on_stage("Sketch2").size, Point::new(43.0, 23.0));
}

#[test]
fn a_picture_from_the_clipboard_is_a_player_or_goes_into_the_painting() {
    let mut person = with_small_stage(&[]);
    let blue = egui::Color32::from_rgb(0x2f, 0x6b, 0xff);
    let picture = |size| Event::PasteImage(egui::ColorImage::filled(size, blue).into());
    person.send(picture([30, 20]));
    assert_eq!(person.on_stage("Picture").size, Point::new(30.0, 20.0));
    person.undo();
    person.click("Paint a new player");
    person.send(picture([400, 100]));
    person.press(Key::ArrowUp);
    person.click("Keep");
    let sketch = person.on_stage("Sketch");
    assert_eq!((sketch.size, sketch.position), (Point::new(200.0, 50.0), Point::new(100.0, 76.0)));
    assert_eq!(person.pixel(100, 76), BLUE);
}

#[test]
fn the_selection_the_projects_pictures_and_the_stock_are_stamps() {
    let mut person = with_small_stage(&[]);
    person.paint_a_box();
    person.click_each(&["Select and move", "Select all", "Make a stamp"]);
    person.stroke(&[(150, 120)]);
    person.stroke(&[(150, 60), (150, 20)]);
    person.undo();
    person.click_each(&["Keep", "Paint a new player", "Stamp", "Stamp Sketch", "Stamp at 50%"]);
    person.stroke(&[(100, 75)]);
    person.click("Keep");
    assert_eq!([120, 20].map(|y| person.pixel(150, y)), [BLUE, Color::WHITE]);
    // The first sketch reaches from (39, 39) to (172, 132).
    assert_eq!(person.on_stage("Sketch2").size, Point::new(67.0, 47.0));
    person.click_each(&["Paint a new player", "Stamp", "Stamp Ball"]);
    person.stroke(&[(20, 130)]);
    person.click("Keep");
    // The ball is 64 across, and the size is still 50%.
    assert_eq!(person.on_stage("Sketch3").size, Point::new(32.0, 32.0));
    assert!((person.on_stage("Sketch3").position - Point::new(20.5, 130.5)).length() < 2.0);
}

impl Driver {
    /// The opaque colours in a player's picture, without repeats in a row.
    fn colors_of(&self, name: &str) -> Vec<Color> {
        let picture = self.world().picture_of(self.world().player_named(name).unwrap()).unwrap();
        let mut colors = picture.bitmap.texels().to_vec();
        colors.retain(|color| color.alpha == 255);
        colors.dedup();
        colors
    }
}

#[test]
fn words_survive_whatever_ends_the_typing() {
    let endings: [fn(&mut Driver); 5] = [
        |_| {},
        |person| person.press(Key::Escape),
        |person| person.click("Eraser"),
        |person| person.stroke(&[(20, 20)]),
        |person| person.click_each(&["Undo", "Redo"]),
    ];
    let sizes = endings.map(|end| {
        let mut person = with_small_stage(&[]);
        person.click_each(&["Paint a new player", "Words"]);
        // So near the corner, they have to move to fit.
        person.stroke(&[(190, 145)]);
        person.type_text("Hi");
        person.click_each(&["#2f6bff", "Letters 84 pixels high"]);
        person.type_text("HW");
        person.press(Key::Backspace);
        assert!(person.project().has_unsaved_work());
        end(&mut person);
        person.click("Keep");
        assert_eq!(person.colors_of("Sketch"), [BLUE]);
        person.on_stage("Sketch").size
    });
    // Inter's capitals are 0.73 of the font size high, and an H is about as wide.
    assert!(
        (60.0..70.0).contains(&sizes[0].y) && (120.0..160.0).contains(&sizes[0].x),
        "{sizes:?}"
    );
    assert_eq!(sizes, [sizes[0]; 5]);
}

#[test]
fn all_that_is_typed_in_one_place_is_one_step() {
    let mut person = with_small_stage(&[]);
    person.paint_a_box();
    person.click("Words");
    person.stroke(&[(20, 120)]);
    person.enter("A");
    person.type_text("B");
    person.click_each(&["Undo", "Keep"]);
    assert_eq!(person.on_stage("Sketch").size, Point::new(43.0, 23.0));
    assert_eq!(person.pixel(60, 50), BLUE);
}

#[test]
fn a_picture_file_that_is_dropped_while_painting_goes_into_the_painting() {
    let (mut person, folder) = (with_small_stage(&[]), tempfile::tempdir().unwrap());
    let file = folder.path().join("photo.png");
    image::RgbImage::from_pixel(30, 20, [0x2f, 0x6b, 0xff].into()).save(&file).unwrap();
    person.click("Paint a new player");
    person.harness.state_mut().commands.push_back(crate::ui::command::Command::Import(file));
    person.settle();
    person.click("Keep");
    assert_eq!(person.on_stage("Sketch").size, Point::new(30.0, 20.0));
    assert_eq!(person.world().definitions().pictures.len(), 1);
}

#[test]
fn a_selection_survives_a_window_with_no_room_for_the_stage() {
    let mut person = with_small_stage(&[]);
    person.paint_a_box();
    person.click_each(&["Select and move", "Select all"]);
    for (height, handles) in [(240.0, 0), (900.0, 8)] {
        person.harness.set_size(egui::vec2(740.0, height));
        person.settle();
        assert_eq!(person.all(&crate::present::tr!("paint-handle")).len(), handles);
    }
}
