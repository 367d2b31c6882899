//! Generates random gestures with pictures, sounds, plots and other projects.

use super::gestures::{NAMES, any_player, one_of};
use crate::base::{Bitmap, Color, Name, Point, message};
use crate::edit::painting::{self, Painting, Pen, Tool};
use crate::edit::players::{self, NewPlayer};
use crate::edit::tests::running_project;
use crate::edit::{Attempt, costumes, import_players, plots, sounds};
use crate::etoys;
use crate::format::foreign::{ImportedFile, read_imported_file};
use crate::format::tests::resume::random_project;
use crate::format::{picture_from_bitmap, picture_from_painting, png_bytes, sound_from_clip};
use crate::model::{Clip, Document, Family, Kind};
use crate::syntax::{self, Scope};
use crate::tests::random_tiles::Generator;

const COLORS: &[Color] = &[Color::WHITE, Color::BLACK];
/// In texels. A larger canvas takes long in a debug build.
const LARGEST_CANVAS: f64 = 100_000.0;

pub(super) fn etoys_project() -> Document {
    thread_local!(static IMPORTED: Document =
        etoys::import(&etoys::tests::sample_file(), "").unwrap().document);
    IMPORTED.with(Document::clone)
}

pub(super) fn any_project(generator: &mut Generator) -> Document {
    thread_local!(static RUNNING: Document = running_project().document().clone());
    match generator.below(2) {
        0 => RUNNING.with(Document::clone),
        _ => random_project(&mut generator.0),
    }
}

pub(super) fn import(generator: &mut Generator, document: &Document) -> Attempt {
    let other =
        if generator.below(4) == 0 { etoys_project() } else { any_project(generator) }.present;
    let mut chosen = vec![one_of(generator, other.on_stage().skip(1))?];
    if generator.below(2) == 0 {
        chosen.extend(import_players::companions(&other, &chosen));
    }
    Ok(import_players::import(document, &other, &chosen).1)
}

pub(super) fn import_picture(generator: &mut Generator, document: &Document) -> Attempt {
    let (world, color) = (&document.present, generator.pick(COLORS));
    let file = png_bytes(&Bitmap::from_fn(generator.pick(&[3, 4]), 7, |_, _| color));
    let (ImportedFile::Picture(artwork), _) = read_imported_file(&file).unwrap() else {
        panic!("a PNG was not read as a picture")
    };
    let (name, picture) =
        (generator.pick(&["dot", "Car"]).into(), picture_from_bitmap(artwork.bitmap));
    let player = any_player(generator, world);
    if world[player].kind.is_playfield() {
        return costumes::set_background(world, player, &name, picture);
    }
    let costumes = vec![(name.clone(), picture)];
    let newcomer = NewPlayer { name, kind: Kind::Sketch, family: Family::default(), costumes };
    Ok(players::add(document, newcomer, |_| {}).1)
}

pub(super) fn change_costumes(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let id = one_of(generator, world.on_stage().filter(|&id| world[id].kind.has_picture()))?;
    let (own, choice) = (world[id].properties.costumes(), generator.below(7));
    if own.is_empty() || choice < 2 {
        let pose = |width| picture_from_bitmap(Bitmap::from_fn(width, 7, |_, _| Color::BLACK));
        let widths = generator.pick(&[&[3][..], &[3, 7]]).iter().copied();
        return costumes::add(world, id, costumes::numbered("dot", widths.map(pose)));
    }
    let index = generator.below(own.len());
    match choice {
        2 => Ok(costumes::wear(world, id, index)),
        3 => costumes::duplicate(world, id, index),
        4 => costumes::move_to(world, id, index, generator.below(own.len())),
        5 => costumes::rename(document, id, &own[index], generator.pick(NAMES)),
        _ => costumes::delete(world, id, index),
    }
}

pub(super) fn paint(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let subject =
        one_of(generator, world.on_stage().filter_map(|id| painting::paintable(world, id)))?;
    let open = generator.pick(&[Painting::of, Painting::of, Painting::of_new_costume]);
    let old = open(world, subject).filter(|_| generator.below(4) > 0);
    let mut painting = old.unwrap_or_else(|| Painting::of_new_sketch(world));
    if painting.size().x * painting.size().y > LARGEST_CANVAS {
        return Err(message!("paint-empty"));
    }
    if generator.below(3) == 0 {
        painting.clear();
    }
    for _ in 0..generator.below(3) {
        let tool = generator.pick(&[Tool::Brush, Tool::Eraser, Tool::Line, Tool::FilledEllipse]);
        let [from, to] =
            [(); 2].map(|()| Point::new(generator.below(9) as f64, generator.below(9) as f64));
        let on_stage = painting.stage_from_canvas();
        painting
            .press(Pen { tool, width: 2.0, color: generator.pick(COLORS) }, on_stage.apply(from));
        painting.drag(on_stage.apply(to));
        painting.release();
    }
    Ok(painting.keep(document, "Sketch".into(), picture_from_painting)?.1)
}

pub(super) fn add_or_delete_sound(
    generator: &mut Generator,
    Document { present: world, .. }: &Document,
) -> Attempt {
    if generator.below(3) == 0 {
        return one_of(generator, world.definitions().sounds.keys()).map(sounds::delete);
    }
    let clip = Clip { rate: 8_000, samples: [0, generator.pick(&[-900, 900]), 0].into() };
    Ok(sounds::add(world, &Name::checked(generator.pick(NAMES))?, sound_from_clip(clip)).1)
}

pub(super) fn change_plot(generator: &mut Generator, document: &Document) -> Attempt {
    let world = &document.present;
    let text = format!("{}.x", world[any_player(generator, world)].name.quoted());
    let value = syntax::read_value(&Scope::of_player(world, world.root()), &text)?;
    let Ok(plot) = one_of(generator, plots::all(world).into_iter()) else {
        return Ok(plots::create(document, "Plot".into(), value, generator.below(2) == 0));
    };
    let shown = generator.pick(&world.family_of(plot).watching);
    Ok(match generator.below(3) {
        0 => plots::add_value(world, plot, value),
        1 => plots::set_x_axis(world, plot, Some(&shown)),
        _ => plots::remove_value(world, plot, &shown),
    })
}
