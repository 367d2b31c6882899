//! The table of stock pictures.

use egui::{Painter, Rect, Vec2};

use super::art;
use crate::base::{Bitmap, Color};
use crate::edit::Facing;
use crate::model::StockSound;

/// A picture that a person can put on the stage.
#[derive(Clone, Copy)]
pub(crate) struct StockPicture {
    pub word: &'static str,
    /// The SVG text of each pose. There is at least one, and all have the same size.
    poses: &'static [&'static str],
    pub facing: Facing,
    pub sound: Option<StockSound>,
}

/// `stock!("car")` is `car.svg`, and `stock!("fox", 1, 2)` is `fox-1.svg` and `fox-2.svg`.
macro_rules! stock {
    ($word:literal) => {
        StockPicture::new($word, &[include_str!(concat!("../../../assets/stock/", $word, ".svg"))])
    };
    ($word:literal, $($pose:literal),+) => {
        StockPicture::new(
            $word,
            &[$(include_str!(concat!("../../../assets/stock/", $word, "-", $pose, ".svg"))),+],
        )
    };
}

macro_rules! backdrop {
    ($word:literal) => {
        StockPicture::new(
            $word,
            &[include_str!(concat!("../../../assets/backdrops/", $word, ".svg"))],
        )
    };
}

/// The stock pictures in groups, each with the message key of its heading.
pub(crate) const STOCK: &[(&str, &[StockPicture])] = &[
    ("vehicles", VEHICLES),
    ("characters", CHARACTERS),
    ("creatures", CREATURES),
    ("scenery", SCENERY),
    ("games", GAMES),
];

const VEHICLES: &[StockPicture] = &[
    stock!("car").sounding(StockSound::Horn),
    stock!("bus").sounding(StockSound::Horn),
    stock!("boat").side_on().sounding(StockSound::Splash),
    stock!("plane"),
    stock!("rocket"),
    stock!("lander"),
    stock!("wheel"),
    stock!("flame"),
    stock!("crash").sounding(StockSound::Boom),
    stock!("sensor"),
    stock!("arrow"),
    stock!("paddle"),
    stock!("ball").sounding(StockSound::Boing),
];

const CHARACTERS: &[StockPicture] = &[
    stock!("girl", 1, 2, 3, 4).side_on(),
    stock!("boy", 1, 2, 3, 4).side_on(),
    stock!("athlete", 1, 2, 3, 4).side_on(),
    stock!("doctor", 1, 2, 3).side_on(),
    stock!("grandma", 1, 2, 3).side_on(),
    stock!("grandpa", 1, 2, 3).side_on(),
    stock!("wizard", 1, 2, 3).side_on(),
    stock!("knight", 1, 2, 3, 4).side_on(),
    stock!("astronaut", 1, 2, 3, 4).side_on(),
    stock!("android", 1, 2, 3, 4).side_on().sounding(StockSound::Beep),
    stock!("kitten", 1, 2, 3, 4).side_on().sounding(StockSound::Meow),
    stock!("puppy", 1, 2, 3, 4).side_on().sounding(StockSound::Bark),
    stock!("froglet", 1, 2, 3).side_on().sounding(StockSound::Croak),
    stock!("duckling", 1, 2, 3).side_on().sounding(StockSound::Quack),
    stock!("robin", 1, 2, 3, 4).side_on().sounding(StockSound::Chirp),
    stock!("horse", 1, 2, 3).side_on().sounding(StockSound::Neigh),
    stock!("cow", 1, 2, 3).side_on().sounding(StockSound::Moo),
    stock!("dinosaur", 1, 2, 3).side_on().sounding(StockSound::Roar),
];

const CREATURES: &[StockPicture] = &[
    stock!("turtle").sounding(StockSound::Chomp),
    stock!("ladybird").sounding(StockSound::Flutter),
    stock!("ant").sounding(StockSound::Scritch),
    stock!("bee").sounding(StockSound::Buzz),
    stock!("butterfly").sounding(StockSound::Flutter),
    stock!("fish").sounding(StockSound::Bubbles),
    stock!("salmon").sounding(StockSound::Splash),
    stock!("duck").sounding(StockSound::Quack),
    stock!("bird").sounding(StockSound::Chirp),
    stock!("frog").sounding(StockSound::Croak),
    stock!("cat").side_on().sounding(StockSound::Meow),
    stock!("dog").side_on().sounding(StockSound::Bark),
    stock!("robot").side_on().sounding(StockSound::Beep),
];

const SCENERY: &[StockPicture] = &[
    stock!("house"),
    stock!("door"),
    stock!("key"),
    stock!("coin").sounding(StockSound::Coin),
    stock!("flag"),
    stock!("star"),
    stock!("heart"),
    stock!("apple"),
    stock!("banana"),
    stock!("orange"),
    stock!("pear"),
    stock!("strawberry"),
    stock!("cherries"),
    stock!("flower"),
    stock!("tree"),
    stock!("cloud"),
    stock!("sun"),
    stock!("moon"),
];

const GAMES: &[StockPicture] = &[
    stock!("basket"),
    stock!("bomb").sounding(StockSound::Boom),
    stock!("ghost"),
    stock!("treasure"),
    stock!("gem"),
    stock!("maze-easy"),
    stock!("maze-medium"),
    stock!("maze-hard"),
    stock!("platform"),
    stock!("platform-short"),
    stock!("platform-long"),
    stock!("ground"),
    stock!("spikes"),
    stock!("ladder"),
    stock!("spring").sounding(StockSound::Boing),
    stock!("crate"),
];

pub(crate) const BACKDROPS: &[StockPicture] = &[
    backdrop!("meadow"),
    backdrop!("forest"),
    backdrop!("beach"),
    backdrop!("underwater"),
    backdrop!("farm"),
    backdrop!("castle"),
    backdrop!("desert"),
    backdrop!("snow"),
    backdrop!("cave"),
    backdrop!("night"),
    backdrop!("space"),
    backdrop!("moon-surface"),
    backdrop!("street"),
    backdrop!("classroom"),
    backdrop!("bedroom"),
    backdrop!("kitchen"),
    backdrop!("theatre"),
    backdrop!("football"),
    backdrop!("sky"),
];

impl StockPicture {
    /// Texels for each stage pixel, so that the picture stays sharp on a large screen.
    pub(crate) const DENSITY: f32 = 2.0;

    const fn new(word: &'static str, poses: &'static [&'static str]) -> Self {
        Self { word, poses, facing: Facing::Up, sound: None }
    }

    /// For a drawing that faces right, or that stands upright and faces the viewer.
    const fn side_on(self) -> Self {
        Self { facing: Facing::Right, ..self }
    }

    const fn sounding(self, sound: StockSound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// In stage pixels.
    pub(crate) fn size(self) -> Option<Vec2> {
        let attribute =
            |name: &str| self.poses[0].split_once(name)?.1.split('"').nth(1)?.parse().ok();
        attribute(" width").zip(attribute(" height")).map(Vec2::from)
    }

    /// Paints the first pose. A tiny picture is not blown up to fill `rect`.
    pub(crate) fn paint_at_most_life_size(self, painter: &Painter, rect: Rect) {
        let size = self.size().map_or(rect.size(), |natural| natural.min(rect.size()));
        art::paint_soon(painter, self.poses[0], Rect::from_center_size(rect.center(), size));
    }

    /// Each pose, with `density` texels for each stage pixel.
    pub(crate) fn bitmaps(self, density: f32) -> impl Iterator<Item = Bitmap> {
        self.poses.iter().filter_map(move |svg| art::render(svg, |_| density)).map(|pixmap| {
            Bitmap::from_fn(pixmap.width(), pixmap.height(), |x, y| {
                let pixel = pixmap.pixel(x, y).map(|pixel| pixel.demultiply());
                pixel.map_or(Color::CLEAR, |pixel| {
                    Color::from_bytes([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
                })
            })
        })
    }
}
