//! Books and their pages.

use std::collections::BTreeSet;

use super::players;
use crate::base::{Bounds, Color, Name, Point, message};
use crate::edit::history::Gesture;
use crate::edit::ops::{DetachedPlayer, DetachedPlayers, Edit};
use crate::model::{
    Definitions, Document, Expr, Family, Kind, Line, NameKind, Player, PlayerId, PortableValue,
    Properties, Script, Status, Text, World,
};
use crate::scene;
use crate::tiles::KnownTile::{self, Length, NextPage, PageNumber, PreviousPage, Width, X, Y};

/// What the parts of a new book are called.
pub(crate) struct Words {
    pub book: Name,
    pub page: Name,
    pub back: Name,
    pub next: Name,
    pub script: Name,
}

const PAPER: Color = Color::opaque(0xfffdf4);

/// Adds a book of two pages, each with buttons that turn them, and returns its name. The pages are
/// transparent, so that the book's own colour and background show on both.
pub(crate) fn add(
    document: &Document,
    words: &Words,
    place: Point,
    size: Point,
) -> (Name, Gesture) {
    let mut builder = BookBuilder::new(document);
    let mut book = builder.player(&words.book, Kind::Book, Family::default());
    (book.position, book.size) = (place, size);
    set_style(&mut book, PAPER);
    let name = builder.add(book, None);

    let buttons = builder.turners(&name, words, size.x);
    for _ in 0..2 {
        builder.add_page(&name, &words.page, Bounds::of_size(size), None, &buttons);
    }
    (name.clone(), Gesture::new(message!("gesture-add-player", name = &name), builder.edits()))
}

/// A blank page after `previous`, with its colour and siblings of the buttons on it that turn pages.
/// The only page of a book gets new buttons.
pub(crate) fn add_page(
    document: &Document,
    book: PlayerId,
    previous: Option<PlayerId>,
    words: &Words,
) -> Gesture {
    let (world, mut builder) = (&document.present, BookBuilder::new(document));
    let on_page = previous.into_iter().flat_map(|page| world.contents(page));
    let turners =
        on_page.filter(|&id| turns(world, id, PreviousPage) || turns(world, id, NextPage));
    let (name, room) = (&world[book].name, scene::field_bounds(world, book));
    let buttons = match previous {
        Some(_) => turners.map(|id| DetachedPlayer::of(world, id).player).collect(),
        None => builder.turners(name, words, room.size().x),
    };
    let model = previous.map(|page| &*world[page].properties);
    let player = builder.add_page(name, &words.page, room, model, &buttons);
    let mut edits = builder.edits();
    let index = previous.and_then(|page| world.element_index(page)).map_or(0, |index| index + 1);
    edits.push(Edit::Stacking { player, index });
    Gesture::new(message!("gesture-add-page", name = name), edits)
}

/// Opens each book that contains a player at that player's page. No script runs.
pub(crate) fn open_pages_around(world: &mut World, id: PlayerId) {
    for (page, book) in world.pages_around(id).collect::<Vec<_>>() {
        if let Some(index) = world.element_index(page) {
            world[book].properties_mut().page_number = (index + 1) as f64;
        }
    }
}

/// Where a background for a playfield will be seen: on a book's open page, if that covers the book.
pub(crate) fn background_owner(world: &World, playfield: PlayerId) -> PlayerId {
    let covers = |&page: &PlayerId| {
        let Player { kind, properties, .. } = &world[page];
        kind.is_playfield() && (properties.color.alpha > 0 || properties.graphic.is_some())
    };
    let is_book = world[playfield].kind == Kind::Book;
    is_book.then(|| world.open_page(playfield)).flatten().filter(covers).unwrap_or(playfield)
}

/// Turning pages is play, so Reset still opens the book at its starting page.
pub(crate) fn turn_to(world: &World, book: PlayerId, number: usize) -> Gesture {
    let name = message!("gesture-turn-page", name = &world[book].name);
    let turning =
        players::set(world, book, name, &[(PageNumber, PortableValue::Number(number as f64))]);
    Gesture { is_play: true, ..turning }
}

/// The edits that make the pages fill their book at a new size.
pub(crate) fn fit_pages(world: &World, book: PlayerId, size: Point) -> Vec<Edit> {
    let (size, mut edits) = (size * (1.0 / world[book].scale), Vec::new());
    let middle = if world[book].properties.origin_at_center { Point::ZERO } else { size * 0.5 };
    let mut set = |id: PlayerId, values: &[(KnownTile, f64)]| {
        let values: Vec<_> =
            values.iter().map(|&(name, n)| (name, PortableValue::Number(n))).collect();
        let name = message!("gesture-resize", name = &world[id].name);
        edits.extend(players::set(world, id, name, &values).edits);
    };
    for page in world.contents(book).filter(|&page| world[page].kind.is_playfield()) {
        set(page, &[(Width, size.x), (Length, size.y), (X, middle.x), (Y, middle.y)]);
        for button in world.contents(page).filter(|&id| turns(world, id, NextPage)) {
            set(button, &[(X, world[button].position.x + size.x - world[page].size.x)]);
        }
    }
    edits
}

/// Whether the player is a button whose scripts call `tile`.
fn turns(world: &World, id: PlayerId, tile: KnownTile) -> bool {
    let calls_it = |line: &Line| {
        matches!(line, Line::Command(Expr::Call { callee, .. })
            if matches!(&**callee, Expr::Member { name, .. } if name.as_str() == tile.word()))
    };
    world[id].kind == Kind::Button
        && world.scripts_of(id).any(|script| world.script(script).tiles.iter().any(calls_it))
}

fn set_style(player: &mut Player, color: Color) {
    let properties = player.properties_mut();
    (properties.color, properties.border_color) = (color, Color::opaque(0xb9a98c));
    properties.border_width = 3.0;
}

/// Collects the players that one gesture adds. The first contains the others.
struct BookBuilder<'a> {
    document: &'a Document,
    definitions: Definitions,
    taken_names: BTreeSet<Name>,
    families: Vec<Edit>,
    records: Vec<DetachedPlayer>,
}

impl<'a> BookBuilder<'a> {
    fn new(document: &'a Document) -> Self {
        let definitions = (**document.present.definitions()).clone();
        let (taken_names, families, records) = Default::default();
        Self { document, definitions, taken_names, families, records }
    }

    fn player(&mut self, name: &Name, kind: Kind, family: Family) -> Player {
        let id = self.definitions.add_family(family.clone());
        self.families.push(Edit::Family(id, family));
        Player::new(name.clone(), kind, id, &self.definitions)
    }

    /// New Back and Next buttons, in the bottom corners of a page.
    fn turners(&mut self, book: &Name, words: &Words, page_width: f64) -> Vec<Player> {
        const BUTTON: Point = Point::new(84.0, 40.0);
        const MARGIN: f64 = 12.0;
        let inset = BUTTON * 0.5 + Point::new(MARGIN, MARGIN);
        let right = page_width - inset.x;
        let turners = [(&words.back, PreviousPage, inset.x), (&words.next, NextPage, right)];
        let buttons = turners.map(|(label, tile, x)| {
            let callee = tile.of(Expr::Name(book.clone(), NameKind::Player));
            let turn = Line::Command(Expr::call(callee, Vec::new()));
            let scripts = vec![Script::new(words.script.clone(), vec![turn]).into()];
            let mut button =
                self.player(label, Kind::Button, Family { scripts, ..Family::default() });
            (button.position, button.size) = (Point::new(x, inset.y), BUTTON);
            for state in &mut button.scripts {
                state.status = Status::MouseUp;
            }
            button.properties_mut().characters = Text::new(label.as_str()).unwrap_or_default();
            button
        });
        buttons.into()
    }

    /// Returns the name that the player gets.
    fn add(&mut self, mut player: Player, container: Option<&Name>) -> Name {
        let is_taken =
            |name: &str| self.document.has_player_named(name) || self.taken_names.contains(name);
        let name = player.name.or_numbered(is_taken);
        self.taken_names.insert(name.clone());
        player.name = name.clone();
        self.records.push(DetachedPlayer {
            player,
            variables: Vec::new(),
            container: container.cloned(),
        });
        name
    }

    fn add_page(
        &mut self,
        book: &Name,
        word: &Name,
        room: Bounds,
        model: Option<&Properties>,
        on_it: &[Player],
    ) -> Name {
        let mut page = self.player(word, Kind::Playfield, Family::default());
        (page.position, page.size) = (room.center(), room.size());
        set_style(&mut page, model.map_or(Color::CLEAR, |model| model.color));
        page.properties_mut().clips_contents = model.is_none_or(|model| model.clips_contents);
        let name = self.add(page, Some(book));
        for button in on_it {
            self.add(button.clone(), Some(&name));
        }
        name
    }

    fn edits(mut self) -> Vec<Edit> {
        self.families.push(Edit::Add(Box::new(DetachedPlayers::new(self.records))));
        self.families
    }
}
