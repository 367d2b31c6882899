//! Sound in the window. These listen to the mixer, and no device is ever opened.

mod recorder;

use std::path::PathBuf;

use egui::{Event, Key};
use tempfile::TempDir;

use super::driver::Driver;
use super::importing::file;
use crate::audio::tests::{listen, peak, pitch};
use crate::base::limits;
use crate::edit::tests::moment::Moment;
use crate::platform::Preferences;
use crate::simulator::{Request, Speed};
use crate::ui::command::Command;

impl Driver {
    /// A fifth of a second, from when whatever was stopped has faded.
    fn hear(&self) -> Vec<f32> {
        let mut mixer = self.harness.state().speaker.mixer();
        listen(&mut mixer, 0.08);
        listen(&mut mixer, 0.2)
    }

    fn hears_something(&self) -> bool {
        peak(&self.hear()) > 0.0
    }

    fn own_sounds(&self) -> Vec<&str> {
        self.world().definitions().sounds.keys().map(|name| name.as_str()).collect()
    }
}

fn running(tiles: &[&str]) -> Driver {
    let scripts = serde_json::json!([{"name": "hum", "status": "ticking", "tiles": tiles}]);
    let mut person = Driver::with_players(&format!(r#"{{"name": "Bee", "scripts": {scripts}}}"#));
    assert!(!person.hears_something());
    person.click("Run");
    person
}

/// A second of a square wave.
fn wav_file(folder: &TempDir, name: &str, hertz: u32) -> PathBuf {
    let (path, sample_format) = (folder.path().join(name), hound::SampleFormat::Int);
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8_000, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::create(&path, spec).unwrap();
    for n in 0..8_000 {
        writer
            .write_sample(if (n * hertz / 4_000).is_multiple_of(2) { 9_000 } else { -9_000 })
            .unwrap();
    }
    writer.finalize().unwrap();
    path
}

#[test]
fn a_tone_ends_with_pause_reset_stop_its_player_and_its_project() {
    let endings: [fn(&mut Driver); 7] = [
        |it| it.click("Pause"),
        |it| it.click("Reset"),
        |it| it.click("Examples"),
        |it| it.run_typed("pause_everything()"),
        |it| it.run_typed("Bee.erase()"),
        |it| it.run_typed("Bee.stop_sound()"),
        |it| {
            let blank = crate::ui::command::Destination::Blank;
            it.harness.state_mut().commands.push_back(Command::GoTo(blank));
            it.settle();
        },
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let mut person = running(&["play_tone(300)", "stop_script(hum)"]);
        assert_eq!(pitch(&person.hear()), 300);
        end(&mut person);
        assert!(!person.hears_something(), "ending {number}");
    }
}

#[test]
fn a_script_that_pauses_everything_ends_even_later_tones_but_lets_a_note_ring() {
    let person = running(&["pause_everything()", "play_tone(900)", "play_note(200, 1)"]);
    assert_eq!(pitch(&person.hear()), 200);
}

#[test]
fn a_tone_follows_its_players_volume() {
    let mut person = running(&["play_tone(300)", "stop_script(hum)"]);
    let full = peak(&person.hear());
    person.run_typed("Bee.volume = 50");
    assert!((peak(&person.hear()) / full - 0.25).abs() < 0.01);
}

#[test]
fn flat_out_piles_up_no_voices() {
    let mut person = running(&["make_sound(\"pop\")", "play_note(100 + random(900), 9)"]);
    let flat_out = Command::Session(Request::SetSpeed(Speed::at_stop(Speed::LAST_STOP)));
    person.harness.state_mut().commands.push_back(flat_out);
    person.wait_until(|it| it.world().tick > 300);
    assert!((2..=limits::VOICES).contains(&person.harness.state().speaker.mixer().voice_count()));
}

#[test]
fn muting_is_remembered_and_silences_a_run_until_it_is_undone() {
    let (mut person, folder) = (running(&["play_tone(300)"]), tempfile::tempdir().unwrap());
    let preferences = folder.path().join("preferences.json");
    person.harness.state_mut().desktop.preferences_file = Some(preferences.clone());
    for is_muted in [true, false] {
        person.click("View");
        person.click("Mute all sound");
        assert_eq!(person.hears_something(), !is_muted);
        assert_eq!(Preferences::load(Some(&preferences)).is_muted, is_muted);
    }
}

#[test]
fn a_sound_is_tried_in_the_viewer_and_listened_to_before_it_is_picked() {
    let mut person = Driver::with_go(&["make_sound(\"croak\")"]);
    person.click_tile("croak");
    person.click("Listen to boom");
    assert!(person.hears_something() && !person.can_undo());
    person.click("coin");
    assert_eq!(person.go_script(), ["make_sound(\"coin\")"]);
    assert_eq!(pitch(&person.hear()) / 100, 11, "the coin's second note, and no more boom");

    person.click("Reset");
    person.click("Sound");
    let name =
        person.names_shown().into_iter().find(|it| it.contains("Try") && it.contains("tone"));
    person.click(&name.unwrap());
    assert_eq!(pitch(&person.hear()), 440);
}

#[test]
fn a_sound_that_is_added_from_a_slot_goes_into_it_and_a_cancelled_one_does_not() {
    let (mut person, folder) =
        (Driver::with_go(&["make_sound(\"croak\")"]), tempfile::tempdir().unwrap());
    person.click_tile("croak");
    person.click("Add a sound…");
    person.press(Key::Escape);
    person.drop_files(&[&wav_file(&folder, "meow.wav", 400)]);
    assert_eq!(person.go_script(), ["make_sound(\"croak\")"]);

    person.click("Basic");
    person.click_tile("croak");
    person.click("Add a sound…");
    person.enter(wav_file(&folder, "yelp.wav", 200).to_str().unwrap());
    assert_eq!(person.go_script(), ["make_sound(\"yelp\")"]);
    assert_eq!(person.own_sounds(), ["meow2", "yelp"]);
    person.save_and_open();
    person.run_typed("Car.go");
    assert_eq!(pitch(&person.hear()), 200);
}

#[test]
fn a_sound_is_dropped_played_and_deleted_and_all_of_it_is_undone() {
    let (mut person, folder) =
        (Driver::with_go(&["make_sound(\"yelp\")"]), tempfile::tempdir().unwrap());
    let before = Moment::of(person.document());
    person.assert_sees("no sound called “yelp”");
    person.drop_files(&[&file(&folder, "song.wav", b"MThd\0\0")]);
    person.assert_sees("song.wav: Ticktoys cannot play MIDI");
    person.click("Close");
    before.assert_is(person.document(), "a refused file");

    person.drop_files(&[&wav_file(&folder, "yelp.wav", 200)]);
    let with_yelp = Moment::of(person.document());
    assert!(!person.sees("no sound called"));
    person.find("Car play yelp until done");
    for _ in 0..4 {
        person.hear();
    }
    assert!(!person.hears_something());
    person.click("Listen to yelp");
    assert_eq!(pitch(&person.hear()), 200);
    person.click("Delete the sound yelp");
    person.choose_from_menu("Delete yelp anyway");
    assert_eq!(person.own_sounds(), [""; 0]);
    person.undo();
    with_yelp.assert_is(person.document(), "undoing the deletion");
    person.undo();
    before.assert_is(person.document(), "undoing the adding");
}

#[test]
fn a_pasted_player_brings_the_sounds_that_it_names_and_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let tiles = ["make_sound(\"yelp\")", "print(\"yelp\")", "print([\"woof\"])"];
    let mut giver = Driver::with_go(&tiles);
    for name in ["yelp.wav", "woof.wav", "unused.wav"] {
        giver.drop_files(&[&wav_file(&folder, name, 200)]);
    }
    let car = giver.copied_text(Event::Copy);

    let mut taker = Driver::with_players(r#"{"name": "Dog"}"#);
    taker.drop_files(&[&wav_file(&folder, "yelp.wav", 400)]);
    let before = Moment::of(taker.document());
    for _ in 0..2 {
        taker.send(Event::Paste(car.clone()));
    }
    assert_eq!(taker.own_sounds(), ["woof", "yelp", "yelp2"]);
    assert_eq!(taker.script("Car2", "go"), ["make_sound(\"yelp2\")", tiles[1], tiles[2]]);
    taker.undo_times(2);
    before.assert_is(taker.document(), "undoing the pasting");
}

#[test]
fn a_note_is_heard_as_it_is_picked_and_all_the_tries_are_one_undo() {
    let mut person = Driver::with_go(&["play_note(262, 0.5)"]);
    person.click_tile("262");
    person.click("A4");
    assert_eq!(pitch(&person.hear()), 440);
    person.click_each(&["Lower notes", "G3"]);
    person.press(Key::ArrowUp);
    assert_eq!(pitch(&person.hear()), 210, "G sharp is 207.65");
    person.press(Key::Enter);
    assert_eq!(person.go_script(), ["play_note(\"G#3\", 0.5)"]);
    person.undo();
    assert_eq!(person.go_script(), ["play_note(262, 0.5)"]);
    person.run_typed("play_note(\"A5\", 1)");
    assert_eq!(pitch(&person.hear()), 880);
}

#[test]
fn a_note_or_a_pitch_can_be_typed_beside_the_keyboard() {
    let mut person = Driver::with_go(&["play_note(\"C4\", 0.5)"]);
    for (shown, typed, stored) in
        [("C4", "f#5", "\"F#5\""), ("F#5", "e", "\"E4\""), ("E4", "300", "300")]
    {
        person.click_tile(shown);
        person.enter(typed);
        assert_eq!(person.go_script(), [format!("play_note({stored}, 0.5)")]);
    }
    person.click_tile("300");
    person.enter("loud");
    person.assert_sees("is not a note");
}
