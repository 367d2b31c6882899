//! A story with many photos.

use std::sync::Arc;

use super::*;
use crate::base::{Bitmap, Color, Name};
use crate::edit::{Edit, Gesture, costumes};
use crate::model::Picture;
use crate::present::say;

fn photo() -> Picture {
    let bitmap = Bitmap::from_fn(1_280, 960, |_, _| Color::BLACK);
    Picture { bitmap, center: None, stored: serde_json::Value::Null }
}

/// To spare the test's memory, they are all one.
fn add_photos(session: &mut Session, numbers: std::ops::Range<u32>) -> Result<(), Message> {
    let photo = Arc::new(photo());
    let edits = numbers.map(|n| Edit::Picture(Name::new(&format!("p{n}")), Some(photo.clone())));
    session.perform(Gesture::new(message!("gesture-reset"), edits.collect()))
}

#[test]
fn a_story_of_sixty_photos_runs_and_rewinds() {
    let mut story = session(document(CAR));
    add_photos(&mut story, 0..60).unwrap();
    let mut story = session(story.document().clone());
    story.run_line("Car.say(\"hello\")");
    assert_eq!(story.number("size(Car.bubble)"), 5.0);
    story.steps(60);
    assert_eq!(story.timeline().reach(), 0..=60);
    story.go_to(7);
    assert_eq!(story.number("Car.x"), 7.0);
}

#[test]
fn past_the_limit_a_photo_is_refused_unless_it_replaces_another() {
    // 512 MiB are 109.2 photos.
    let mut story = session(document(CAR));
    add_photos(&mut story, 0..108).unwrap();
    for name in ["beach", "forest"] {
        let world = story.world();
        let gesture = costumes::set_background(world, world.root(), &name.into(), photo()).unwrap();
        story.perform(gesture).unwrap();
    }
    let refusal = say(&add_photos(&mut story, 108..109).unwrap_err());
    assert!(refusal.contains("512 MiB of pictures and sounds"), "{refusal}");
    assert_eq!(story.world().definitions().pictures.len(), 109);
    story.steps(1);
    assert_eq!(story.number("Car.x"), 1.0);
}
