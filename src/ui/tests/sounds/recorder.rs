//! Recording a sound, with a microphone that hears what each test gives it.

use std::cell::RefCell;

use egui::{Key, vec2};

use crate::audio::tests::pitch;
use crate::base::limits;
use crate::edit::tests::moment::Moment;
use crate::platform::microphone::{Capture, Ending, MicrophoneError};
use crate::ui::tests::driver::Driver;

const RATE: u32 = 1_000;

thread_local! {
    static CAPTURE: RefCell<Option<Capture>> = const { RefCell::new(None) };
}

fn is_microphone_open() -> bool {
    CAPTURE.with_borrow(|capture| capture.as_ref().and_then(Capture::progress).is_some())
}

impl Driver {
    fn at_the_recorder() -> Self {
        let mut person = Self::with_go(&["make_sound(\"croak\")"]);
        person.harness.state_mut().desktop.microphone = Some(|it| CAPTURE.set(Some(it)));
        person.click_tile("croak");
        person.click("Record a sound…");
        person
    }

    fn sing(&mut self, hertz: u32, level: f32, seconds: u32) {
        let phase = |n| f64::from(n * hertz) / f64::from(RATE) * std::f64::consts::TAU;
        let levels = (0..seconds * RATE).map(|n| libm::cos(phase(n)) as f32 * level);
        CAPTURE.with_borrow(Clone::clone).unwrap().push(&Vec::from_iter(levels), 1, RATE);
        self.settle();
    }

    fn lose_microphone(&mut self, error: MicrophoneError) {
        CAPTURE.with_borrow(Clone::clone).unwrap().end(Ending::Failed(error));
        self.settle();
    }

    fn length_of(&self, sound: &str) -> f64 {
        self.world().definitions().sounds[sound].seconds().unwrap()
    }
}

#[test]
fn a_recording_is_trimmed_heard_named_and_put_in_its_slot_with_one_undo() {
    let mut person = Driver::at_the_recorder();
    let before = Moment::of(person.document());
    assert!(!is_microphone_open());
    person.click("Record");
    person.sing(100, 0.25, 2);
    person.assert_sees("Loudness: 50");
    person.sing(200, 0.25, 6);
    assert!(is_microphone_open());
    person.click("Stop");
    assert!(!is_microphone_open());

    let (start, end) = (person.find("Start of the sound"), person.find("End of the sound"));
    let quarter = vec2((end.left() - start.right()) / 4.0, 0.0);
    for (from, to) in
        [(start.center(), start.center() + quarter), (end.center(), end.center() - quarter)]
    {
        person.carry(from, to);
        person.let_go(to);
    }
    person.click("Play");
    assert_eq!(pitch(&person.hear()), 200);
    person.click("Stop");
    assert!(!person.hears_something());
    person.click("Name of the sound");
    person.enter("hello");
    assert_eq!(person.go_script(), ["make_sound(\"hello\")"]);
    assert_eq!(person.length_of("hello"), 4.0);
    person.undo();
    before.assert_is(person.document(), "undoing the recording");
}

#[test]
fn the_keyboard_records_from_the_viewer_and_the_quiet_ends_are_left_off() {
    let mut person = Driver::at_the_recorder();
    person.press(Key::Escape);
    person.click("Sound");
    person.click("Record a sound…");
    person.press(Key::Space);
    for level in [0.001, 0.5, 0.001] {
        person.sing(200, level, 1);
    }
    person.press(Key::Space);
    person.press(Key::Enter);
    assert_eq!(person.go_script(), ["make_sound(\"croak\")"]);
    person.save_and_open();
    assert_eq!(person.length_of("recording"), 0.2 + 1.0 + 0.2);
}

#[test]
fn cancel_releases_the_microphone_and_adds_nothing() {
    let mut person = Driver::at_the_recorder();
    person.click("Record");
    person.sing(200, 0.5, 1);
    person.click("Cancel");
    assert!(!is_microphone_open() && !person.can_undo());
}

#[test]
fn escape_releases_the_microphone_and_loses_no_recording() {
    let mut person = Driver::at_the_recorder();
    person.click("Record");
    person.sing(200, 0.5, 1);
    person.press(Key::Escape);
    assert!(!is_microphone_open());
    person.press(Key::Escape);
    person.click("Keep");
    assert_eq!(person.length_of("recording"), 1.0);
}

#[test]
fn each_trouble_is_named_and_loses_no_recording() {
    let mut person = Driver::at_the_recorder();
    person.click("Record");
    person.assert_sees("Waiting for the microphone");
    person.lose_microphone(MicrophoneError::Refused);
    person.assert_sees("may not use the microphone");
    person.click("Record");
    person.sing(200, 0.0, 1);
    person.click("Stop");
    person.assert_sees("Nothing was heard");
    person.click("Record again");
    person.sing(200, 0.5, 2);
    person.lose_microphone(MicrophoneError::Broken);
    person.assert_sees("is not working");
    person.click("Record again");
    person.lose_microphone(MicrophoneError::Missing);
    person.assert_sees("No microphone");
    person.click("Keep");
    assert_eq!(person.length_of("recording"), 2.0);
}

#[test]
fn a_recording_stops_by_itself_at_the_limit() {
    let mut person = Driver::at_the_recorder();
    person.click("Record");
    person.sing(200, 0.5, limits::MICROPHONE_SECONDS + 1);
    assert!(!is_microphone_open());
    person.assert_sees("can last 3 minutes");
    person.click("Keep");
    assert_eq!(person.length_of("recording"), 180.0);
}
