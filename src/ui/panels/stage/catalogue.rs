//! What the Add panel offers, and the initial size and properties of each.

use std::sync::Arc;

use super::add_panel::free_place;
use crate::base::{Name, Point};
use crate::edit::players::{self, NewPlayer};
use crate::edit::{Gesture, books, costumes};
use crate::format;
use crate::model::{
    Document, Expr, Family, Grid, Kind, Player, Script, Shelf, Status, Text, Vertices,
};
use crate::present::wording::word_for;
use crate::present::{in_english, tr};
use crate::tiles::KnownTile;
use crate::ui::kit::stock::{BACKDROPS, STOCK, StockPicture};

#[derive(Clone, Copy)]
pub(super) enum Item {
    Picture(StockPicture),
    Kind(Kind),
}

/// What a new player is for. Kinds that are mostly empty space are made smaller for a preview.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Usage {
    Stage,
    Preview,
}

/// Items under one heading.
pub(super) type Group = (String, Vec<Item>);

pub(super) fn picture_groups() -> impl Iterator<Item = Group> {
    let items = |pictures: &[StockPicture]| pictures.iter().copied().map(Item::Picture).collect();
    STOCK.iter().map(move |(word, pictures)| (word_for("group", word), items(pictures)))
}

pub(super) fn kind_groups() -> impl Iterator<Item = Group> {
    Shelf::ALL.iter().map(|&shelf| {
        let kinds = Kind::ALL.iter().filter(|kind| kind.traits().shelf == Some(shelf));
        (word_for("group", shelf.word()), kinds.copied().map(Item::Kind).collect())
    })
}

pub(super) fn backdrop_group() -> Group {
    (String::new(), BACKDROPS.iter().copied().map(Item::Picture).collect())
}

impl Item {
    pub(super) fn name(self) -> String {
        match self {
            Self::Picture(stock) => word_for("stock", stock.word),
            Self::Kind(kind) => word_for("kind", kind.word()),
        }
    }

    /// The new player's name, and the gesture that adds it.
    pub(super) fn add(self, document: &Document, usage: Usage) -> (Name, Gesture) {
        let (name, world) = (Name::new(&in_english(|| self.name())), &document.present);
        let (kind, costumes) = match self {
            Self::Picture(stock) => {
                let poses = stock.bitmaps(StockPicture::DENSITY).map(format::picture_from_bitmap);
                (Kind::Sketch, costumes::numbered(stock.word, poses))
            }
            Self::Kind(kind) => (kind, Vec::new()),
        };
        let of_picture = costumes
            .first()
            .map(|(_, picture)| picture.size() * (1.0 / f64::from(StockPicture::DENSITY)));
        let size = of_picture.unwrap_or(match usage {
            Usage::Stage => kind.traits().added_size,
            Usage::Preview => kind.traits().preview_size,
        });
        let place = free_place(world, size);
        if kind == Kind::Book {
            return books::add(document, &book_words(name), place, size);
        }
        let newcomer =
            NewPlayer { name: name.clone(), kind, family: family_of_new(kind), costumes };
        players::add(document, newcomer, |player| {
            (player.position, player.size) = (place, size);
            set_initial_properties(player, &name);
            if let Self::Picture(stock) = self {
                stock.facing.set_up(player);
                player.properties_mut().usual_sound = stock.sound.map(|it| Name::new(it.word()));
            }
            if (kind, usage) == (Kind::Grid, Usage::Preview) {
                player.properties_mut().grid = Some(Arc::new(sample_grid()));
            }
        })
    }
}

pub(super) fn book_words(book: Name) -> books::Words {
    let [page, back, next, script] =
        [tr!("name-page"), tr!("name-back"), tr!("name-next"), tr!("name-button-script")]
            .map(|name| Name::new(&name));
    books::Words { book, page, back, next, script }
}

/// The preview's grid, since an empty one would look like a rectangle.
fn sample_grid() -> Grid {
    let mut grid = Grid::blank([5, 5]);
    grid.set([2, 2], 900.0);
    grid.diffused(0.8).diffused(0.8)
}

fn family_of_new(kind: Kind) -> Family {
    let mut family = Family::default();
    match kind {
        Kind::Button => family
            .scripts
            .push(Script::new(Name::new(&tr!("name-button-script")), Vec::new()).into()),
        Kind::Watcher => family.watching.push(KnownTile::Tick.of(Expr::Me)),
        _ => {}
    }
    family
}

fn set_initial_properties(player: &mut Player, name: &str) {
    let kind = player.kind;
    for state in player.scripts.iter_mut() {
        state.status = Status::MouseUp;
    }
    if kind == Kind::Polygon {
        let corners = [(-45.0, -60.0), (-70.0, 10.0), (0.0, 60.0), (70.0, 10.0), (45.0, -60.0)];
        player.set_vertices(Vertices::new(corners.map(|(x, y)| Point::new(x, y)).into()));
        player.size = player.properties.vertices.bounds().size();
    }
    if kind == Kind::Connector {
        player.heading = 90.0;
        player.position.x -= player.size.y / 2.0;
    }
    let properties = player.properties_mut();
    // A hairline is hard to see on a stage that is shown small.
    properties.pen_size = 3.0;
    (kind.traits().style_added)(properties);
    if kind.has_characters() {
        (properties.characters, properties.font_size) = (Text::new(name).unwrap_or_default(), 24.0);
    }
}
