//! Compares the sampler and the exported picture with a naive sampler, on random scenes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::random_tiles::Generator;
use super::sample;
use crate::base::{Bitmap, Color, Point, Random};
use crate::format::{picture_from_bitmap, write_project};
use crate::model::{Budget, Document, Kind, PlayerId, RotationStyle, Status, Vertices, World};
use crate::present::stage::Rasterizer;
use crate::scene::{self, Footprint, Index};
use crate::simulator::Simulator;

/// Wider than the 64 pixels that the sampler reads at once.
const STAGE: [i32; 2] = [72, 24];
const MARGIN: i32 = 30;
const COLORS: [Color; 5] = [
    Color::opaque(0xff0000),
    Color::opaque(0x00c000),
    Color::opaque(0x0000ff),
    Color::BLACK,
    Color::from_bytes([255, 255, 0, 128]),
];

type Pixel = [i32; 2];

fn random_scene(generator: &mut Generator) -> World {
    use Kind::*;
    let mut world = sample::empty();
    let root = world.root();
    world[root].size = Point::new(STAGE[0].into(), STAGE[1].into());
    world[root].properties_mut().origin_at_center = generator.below(2) == 0;
    let patches: Vec<_> =
        (0..6).map(|_| generator.pick(&[COLORS[0], COLORS[2], Color::CLEAR])).collect();
    let bitmap =
        Bitmap::from_fn(15, 10, |column, row| patches[(column / 5 + row / 5 * 3) as usize]);
    world.edit_definitions(|definitions| {
        definitions.pictures.insert("patches".into(), Arc::new(picture_from_bitmap(bitmap)))
    });
    let has_fields = generator.below(2) == 0;
    for number in 0..6 {
        let kind = generator
            .pick(&[Sketch, Sketch, Rectangle, Ellipse, Star, Sector, Polygon, Playfield, Slider]);
        // The first two are playfields in every other scene, so that clips are many and nest.
        let kind = if has_fields && number < 2 { Playfield } else { kind };
        let is_nested = generator.below(3) == 0 || has_fields;
        let container = if is_nested { generator.pick(world.all_players()) } else { root };
        let container = world[container].name.clone();
        let id = sample::add(&mut world, &format!("P{number}"), kind, &container, &[]);
        let field = scene::field_bounds(&world, world.playfield_of(id));
        randomize_player(generator, &mut world, id, field.min, field.size());
    }
    let [first, second] = [(); 2].map(|()| generator.pick(&world.all_players()[1..]));
    let (budget, field) = (&mut Budget::unlimited(), world.playfield_of(first));
    scene::stamp(&mut world, first, field, budget).unwrap();
    world[first].position.x += 9.0;
    if world[second].kind == Sketch {
        scene::wear_away(&mut world, second, first, budget).unwrap();
    }
    world
}

fn randomize_player(
    generator: &mut Generator,
    world: &mut World,
    id: PlayerId,
    corner: Point,
    room: Point,
) {
    let (player, definitions) = world.with_definitions(id);
    // Halves put edges exactly on the centres of pixels.
    let mut half_below = |limit: f64| generator.below(2 * limit as usize) as f64 / 2.0;
    player.position = corner + Point::new(half_below(room.x), half_below(room.y));
    let corners = (0..5).map(|_| Point::new(half_below(20.0) - 10.0, half_below(20.0) - 10.0));
    player.set_vertices(Vertices::new(corners.collect()));
    let size = Point::new(4.0 + half_below(22.0), 4.0 + half_below(14.0));
    if generator.below(2) == 0 || player.kind == Kind::Sketch {
        player.set_graphic(Some("patches".into()), definitions);
    }
    player.size = if player.kind == Kind::Sketch && generator.below(3) > 0 {
        Point::new(15.0, 10.0)
    } else {
        size
    };
    player.heading = generator.pick(&[0.0, 0.0, 0.0, 90.0, 180.0, 31.0, -117.5]);
    let properties = player.properties_mut();
    [properties.color, properties.second_color, properties.border_color] =
        [(); 3].map(|()| generator.pick(&COLORS));
    properties.border_width = generator.pick(&[0.0, 0.0, 3.0]);
    properties.clips_contents = generator.below(4) > 0;
    properties.rotation_style =
        generator.pick(&[RotationStyle::Rotate, RotationStyle::Rotate, RotationStyle::FlipUpDown]);
    let [hidden, rounded, gradient, radial, flipped, curved, open] =
        [(); 7].map(|()| generator.below(6) == 0);
    (
        properties.visible,
        properties.rounded_corners,
        properties.gradient_fill,
        properties.radial_fill,
    ) = (!hidden, rounded, gradient, radial);
    (properties.flipped_left_right, properties.curved, properties.closed) =
        (flipped, curved, !open);
    if generator.below(2) == 0 {
        // A pure tint would make the patches so alike that the edge between them is not found.
        properties.tint =
            generator.pick(&[Color::WHITE, Color::opaque(0x80e0a0), Color::BLACK, COLORS[4]]);
        properties.transparency = generator.pick(&[0.0, 0.0, 40.0, 100.0]);
    }
}

/// Samples every coat at every pixel, with no boxes, masks or short cuts.
struct NaiveSampler<'w> {
    world: &'w World,
    /// Back to front: each shown player, then its trails.
    layers: Vec<Layer>,
}

struct Layer {
    player: PlayerId,
    /// False for the player's pen trails.
    is_body: bool,
    /// The colours at each covered pixel, back to front.
    colors: BTreeMap<Pixel, Vec<Color>>,
}

fn pixels(margin: i32) -> impl Iterator<Item = Pixel> {
    (-margin..STAGE[0] + margin)
        .flat_map(move |x| (-margin..STAGE[1] + margin).map(move |y| [x, y]))
}

fn is_on_stage([x, y]: Pixel) -> bool {
    (0..STAGE[0]).contains(&x) && (0..STAGE[1]).contains(&y)
}

fn pixel_center(world: &World, [x, y]: Pixel) -> Point {
    scene::field_bounds(world, world.root()).min
        + Point::new(f64::from(x) + 0.5000001, f64::from(y) + 0.5000001)
}

/// A playfield that clips shows its contents where its own first fill is, and its border is not.
fn lets_through(world: &World, id: PlayerId, point: Point) -> bool {
    if world[id].kind != Kind::Playfield || !world[id].properties.clips_contents {
        return true;
    }
    let at = scene::stage_from_body(world, id).inverse().unwrap().apply(point);
    let (mut is_within, mut is_on_border) = (false, false);
    scene::each_fill(world, id, &mut |fill| match fill.region {
        scene::Region::Border { .. } => is_on_border |= fill.region.contains(at),
        _ => is_within |= fill.region.contains(at),
    });
    is_within && !is_on_border
}

impl<'w> NaiveSampler<'w> {
    /// Samples each pixel at `offset` from its centre.
    fn of(world: &'w World, pixels: impl Iterator<Item = Pixel>, offset: Point) -> Self {
        let points: Vec<_> =
            pixels.map(|pixel| (pixel, pixel_center(world, pixel) + offset)).collect();
        let mut layers = Vec::new();
        for id in
            world.with_contents(world.root()).into_iter().filter(|&id| scene::is_shown(world, id))
        {
            let is_uncut = |&&(_, point): &&(Pixel, Point)| {
                world.ancestors(id).all(|outer| lets_through(world, outer, point))
            };
            let points: Vec<_> = points.iter().filter(is_uncut).copied().collect();
            let (mut body, to_local) = (
                BTreeMap::<_, Vec<_>>::new(),
                scene::stage_from_body(world, id).inverse().unwrap(),
            );
            scene::each_fill(world, id, &mut |fill| {
                for &(pixel, point) in &points {
                    if let Some(color) = fill.sample(to_local.apply(point)) {
                        body.entry(pixel).or_default().push(color);
                    }
                }
            });
            layers.push(Layer { player: id, is_body: true, colors: body });
            if !world[id].trails.is_empty() {
                let (field, to_local) = (
                    scene::field_bounds(world, id),
                    scene::stage_from_field(world, id).inverse().unwrap(),
                );
                let ink = |&(pixel, point): &(Pixel, Point)| {
                    let at =
                        Some(to_local.apply(point)).filter(|&at| field.contains(at))? - field.min;
                    Some((pixel, vec![world[id].trails.get(at.x as u32, at.y as u32)]))
                };
                let colors = points.iter().filter_map(ink).collect();
                layers.push(Layer { player: id, is_body: false, colors });
            }
        }
        Self { world, layers }
    }

    fn body(&self, id: PlayerId) -> impl Iterator<Item = (Pixel, Color)> {
        let own = self.layers.iter().filter(move |layer| layer.player == id && layer.is_body);
        own.flat_map(|layer| &layer.colors).map(|(&pixel, fills)| {
            (pixel, fills.iter().fold(Color::CLEAR, |below, color| color.over(below)))
        })
    }

    /// How many coats each layer has at a pixel. That changes at every edge, even between like colours.
    fn depths(&self, pixel: Pixel) -> Vec<usize> {
        self.layers.iter().map(|layer| layer.colors.get(&pixel).map_or(0, Vec::len)).collect()
    }

    fn color(&self, pixel: Pixel, left_out: Option<PlayerId>) -> Color {
        let is_left_out = |id| self.world.ancestors(id).chain([id]).any(|it| Some(it) == left_out);
        let fills = self
            .layers
            .iter()
            .filter(|layer| !is_left_out(layer.player))
            .filter_map(|layer| layer.colors.get(&pixel))
            .flatten();
        if is_on_stage(pixel) {
            fills.fold(Color::WHITE, |below, color| color.over(below))
        } else {
            Color::BLACK
        }
    }
}

#[test]
fn the_sampler_and_the_exported_picture_agree_with_a_naive_sampler() {
    let (mut answers, mut compared) = ([0; 2], 0);
    for seed in 0..50 {
        let world = &random_scene(&mut Generator(Random::from_seed(seed)));
        let (naive, budget) =
            (NaiveSampler::of(world, pixels(MARGIN), Point::ZERO), &mut Budget::unlimited());
        let mut agree = |fast: bool, slow: bool, what: &str| {
            assert_eq!(fast, slow, "{what}, seed {seed}");
            answers[usize::from(fast)] += 1;
        };
        let mut index = Index::default();
        for &me in &world.all_players()[1..] {
            let (mine, covered) =
                (Footprint::of(world, me), naive.body(me).collect::<BTreeMap<_, _>>());
            for &other in world.all_players() {
                let slow = naive.body(other).any(|(pixel, _)| covered.contains_key(&pixel));
                agree(mine.overlaps(world, other, budget).unwrap(), slow, "overlaps");
            }
            let pairs: Vec<_> =
                covered.iter().map(|(&pixel, &own)| (own, naive.color(pixel, Some(me)))).collect();
            // Tinted and blended colours are in no list.
            let (own, under) = (pairs.first().map(|it| it.0), pairs.iter().map(|it| it.1));
            for seen in COLORS.into_iter().chain([Color::WHITE]).chain(under.step_by(97)) {
                for looking in [None, Some(COLORS[0]), Some(COLORS[4]), own] {
                    let slow = pairs.iter().any(|(own, under)| {
                        looking.is_none_or(|it| it.matches(*own)) && seen.matches(*under)
                    });
                    agree(index.sees(world, me, looking, seen, budget).unwrap(), slow, "sees");
                }
            }
        }
        for pixel in pixels(1).step_by(7) {
            assert_eq!(
                scene::color_at(world, pixel_center(world, pixel)),
                naive.color(pixel, None),
                "seed {seed}"
            );
            let mut bodies =
                naive.layers.iter().rev().filter(|it| it.is_body && is_on_stage(pixel));
            assert_eq!(
                scene::frontmost(world, pixel_center(world, pixel), &|_| true),
                bodies.find(|body| body.colors.contains_key(&pixel)).map(|body| body.player),
                "seed {seed}"
            );
        }
        compared += compare_export(&naive, seed);
    }
    assert!(answers.iter().all(|&count| count > 800), "{answers:?}");
    assert!(compared > 4_000, "only {compared} painted pixels were away from edges");
}

#[test]
fn a_few_mouse_listeners_are_hit_as_in_a_search_of_all_players() {
    let mut hits = 0;
    for seed in 0..20 {
        let generator = &mut Generator(Random::from_seed(seed));
        let world = &mut random_scene(generator);
        for name in ["a", "b", "c", "d"] {
            let player = generator.pick(world.all_players());
            sample::add_script(world, player, name, "");
            let script = world.scripts_of(player).last().unwrap();
            world.set_status(script, Status::MouseUp);
        }
        for idle in 0..20 {
            sample::add(world, &format!("Idle{idle}"), Kind::Rectangle, "World", &[]);
        }
        for point in pixels(1).step_by(23).map(|pixel| pixel_center(world, pixel)) {
            let expected = scene::frontmost(world, point, &|id| world.listens_to_mouse(id));
            assert_eq!(scene::frontmost_mouse_listener(world, point), expected, "seed {seed}");
            hits += usize::from(expected.is_some_and(|id| id != world.root()));
        }
    }
    assert!(hits > 100, "{hits}");
}

/// Returns the number of compared pixels that are not white.
fn compare_export(naive: &NaiveSampler<'_>, seed: u64) -> usize {
    let document = Document::starting_at(naive.world.clone());
    let picture = Simulator::new(document.clone()).picture(&mut Rasterizer::new());
    let colors: BTreeMap<_, _> = pixels(1).map(|pixel| (pixel, naive.color(pixel, None))).collect();
    let distance = |a: Color, b: Color| {
        a.to_bytes().into_iter().zip(b.to_bytes()).map(|(a, b)| a.abs_diff(b)).max()
    };
    let depths: BTreeMap<_, _> = pixels(1).map(|pixel| (pixel, naive.depths(pixel))).collect();
    let is_alike = |pixel: &Pixel, color, other_depths: &[usize]| {
        distance(colors[pixel], color) <= Some(24) && depths[pixel] == other_depths
    };
    let is_away_from_edges = |&[x, y]: &Pixel| {
        let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [x + dx, y + dy]));
        around.into_iter().all(|other| is_alike(&[x, y], colors[&other], &depths[&other]))
    };
    let (mut painted, mut mismatches) = (0, Vec::new());
    for pixel @ [x, y] in pixels(0).filter(is_away_from_edges) {
        painted += usize::from(colors[&pixel] != Color::WHITE);
        let exported = picture.get(x as u32, (STAGE[1] - 1 - y) as u32);
        mismatches.extend((distance(exported, colors[&pixel]) > Some(8)).then_some(pixel));
    }
    // A spike or a gap that is thinner than a pixel is an edge too, though no centre falls on it.
    for [dx, dy] in (-6..=6).flat_map(|dx| (-6..=6).map(move |dy| [dx, dy])) {
        if mismatches.is_empty() {
            break;
        }
        let finer = NaiveSampler::of(
            naive.world,
            mismatches.iter().copied(),
            Point::new(dx.into(), dy.into()) * 0.12,
        );
        mismatches
            .retain(|pixel| is_alike(pixel, finer.color(*pixel, None), &finer.depths(*pixel)));
    }
    assert_eq!(mismatches, Vec::<Pixel>::new(), "seed {seed}: {}", write_project(&document));
    painted
}
