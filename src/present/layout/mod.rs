//! Lays tiles out. It is a pure function of the tiles, a width and the size of text.
//!
//! The result is a flat list in painting order, so that painting, aiming, the keyboard and screen
//! readers all work from the same rectangles.

mod area;
mod lines;
mod node;
pub(crate) mod painting;
mod values;

use std::collections::HashMap;
use std::rc::Rc;

pub(crate) use area::Area;
pub(crate) use lines::assignment_key;
pub(crate) use values::operator_key;

use super::wording::{Phrase, wording};
use crate::base::{Color, Message, Name};
use crate::edit::{Fragment, Host, LinePath, Source, ValuePath};
use crate::model::{Expr, PlayerId, Script, Slot, World};
use crate::syntax::Scope;
use crate::tiles::Category;
use node::Node;

/// The space between two lines.
pub(crate) const LINE_GAP: f32 = 6.0;
pub(crate) const COMMAND_HEIGHT: f32 = 34.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub width: f32,
    pub height: f32,
    /// Outer before inner, and top to bottom.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub area: Area,
    pub form: Form,
    /// What a screen reader says for it.
    pub sentence: String,
    pub grab: Option<Grab>,
    pub click: Option<Click>,
    /// It fills a slot, which takes values of these types.
    pub slot: Option<(ValuePath, Slot)>,
    /// Its slot takes only a name that can be given a value.
    pub is_assigned_to: bool,
    pub row: Option<Row>,
    /// It lies on a tile of its own colour, so it is painted paler.
    pub is_pale: bool,
    /// Why it cannot work.
    pub problem: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Form {
    /// Only groups what is in it.
    #[default]
    Unseen,
    Command(Category),
    Value(Category),
    Boolean(Category),
    Note,
    /// Holds a block, whose first place this is.
    Well(LinePath),
    Hole(Slot),
    Field(String),
    /// A field with a menu.
    Choice(String),
    Swatch(Color),
    Switch(bool),
    Words(String, Weight),
    /// Words with a menu.
    Menu(String),
    /// One particular sibling, where the others would mean themselves.
    FixedSibling(String),
    /// Adds a slot, or takes the last away.
    Stepper {
        adds: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    Semibold,
    Bold,
}

impl Weight {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Semibold, Self::Bold];

    /// On the typeface's axis, where 400 is regular.
    pub(crate) fn number(self) -> f32 {
        match self {
            Self::Plain => 480.0,
            Self::Semibold => 600.0,
            Self::Bold => 700.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grab {
    Take(Source),
    /// Gives a new tile, as the name in a `let` does.
    Copy(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Click {
    /// Types or picks what is in a slot.
    Slot(ValuePath),
    Operator(ValuePath),
    Assignment(LinePath),
    Rename(Name),
    /// Edits a note, or a line that could not be read.
    Text(LinePath),
    Resize {
        tile: ValuePath,
        adds: bool,
    },
    /// Shows the script that this callee names.
    Jump(ValuePath),
}

/// The item is a line, or a later arm of a Test.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub path: LinePath,
    pub arm: usize,
    /// From 1, as the program writes the script.
    pub number: usize,
}

/// The width of a text on a tile.
pub(crate) type Measure<'a> = &'a dyn Fn(&str, Weight) -> f32;

/// A script as one of its players has it, with its loose tiles below.
pub(crate) fn lay_out_script(
    world: &World,
    me: PlayerId,
    script: &Script,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    let mut builder = Builder::new(Scope::of_script(world, world[me].family, script), me, measure);
    builder.returns = script.returns;
    let mut all = builder.block(&script.tiles, &LinePath::top(0), width);
    all.item.area.height = all.item.area.height.max(COMMAND_HEIGHT);
    for (index, loose) in script.loose.iter().enumerate() {
        let path = ValuePath { host: Host::Loose(index), parts: Vec::new() };
        let mut tile = builder.value(loose, path.clone(), Slot::Any, width);
        (tile.item.slot, tile.item.grab) = (None, Some(Grab::Take(Source::Value(path))));
        all.add_below(tile, 0.0, if index == 0 { 2.0 * LINE_GAP } else { LINE_GAP });
    }
    all.flatten()
}

/// Tiles that are in no script. `scope` is that of `me`, with any local names that they use.
pub(crate) fn lay_out_fragment(
    scope: Scope<'_>,
    me: PlayerId,
    fragment: &Fragment,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    Builder::new(scope, me, measure).fragment(fragment, width)
}

/// Like [`lay_out_fragment`], but an empty Test or loop takes only one line, as in a list of tiles.
pub(crate) fn lay_out_folded(
    scope: Scope<'_>,
    me: PlayerId,
    fragment: &Fragment,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    Builder { folds_blocks: true, ..Builder::new(scope, me, measure) }.fragment(fragment, width)
}

/// Tiles as one would read them aloud.
pub(crate) fn sentence(scope: Scope<'_>, me: PlayerId, fragment: &Fragment) -> String {
    lay_out_fragment(scope, me, fragment, f32::INFINITY, &|_, _| 0.0).sentence().to_owned()
}

impl Form {
    pub(crate) fn category(&self) -> Option<Category> {
        if let Self::Command(it) | Self::Value(it) | Self::Boolean(it) = self {
            Some(*it)
        } else {
            None
        }
    }
}

impl Layout {
    /// That of its first tile.
    pub(crate) fn sentence(&self) -> &str {
        self.items.iter().find(|item| item.form != Form::Unseen).map_or("", |item| &item.sentence)
    }
}

struct Builder<'a> {
    scope: Scope<'a>,
    me: PlayerId,
    measure: Measure<'a>,
    returns: Option<Slot>,
    next_number: usize,
    loops: usize,
    folds_blocks: bool,
    wordings: HashMap<String, Rc<[Phrase]>>,
}

impl<'a> Builder<'a> {
    fn new(scope: Scope<'a>, me: PlayerId, measure: Measure<'a>) -> Self {
        Self {
            scope,
            me,
            measure,
            returns: None,
            next_number: 1,
            loops: 0,
            folds_blocks: false,
            wordings: HashMap::new(),
        }
    }

    fn fragment(mut self, fragment: &Fragment, width: f32) -> Layout {
        let alone = ValuePath { host: Host::Loose(0), parts: Vec::new() };
        match fragment {
            Fragment::Lines(lines) => self.block(lines, &LinePath::top(0), width),
            Fragment::Value(value) => self.value(value, alone, Slot::Any, width),
        }
        .flatten()
    }

    fn wording(&mut self, key: &str) -> Rc<[Phrase]> {
        if !self.wordings.contains_key(key) {
            self.wordings.insert(key.to_owned(), wording(key).into());
        }
        self.wordings[key].clone()
    }

    /// A wording's words, with `slots` in their places.
    fn worded(&mut self, key: &str, slots: Vec<Node>) -> Vec<Node> {
        let mut slots: Vec<_> = slots.into_iter().map(Some).collect();
        let phrases = self.wording(key);
        let node = |phrase: &Phrase| match phrase {
            Phrase::Words(words) => Some(self.words(words, Weight::Plain)),
            Phrase::Slot(index) => slots.get_mut(*index)?.take(),
            Phrase::Receiver { .. } => None,
        };
        let mut nodes: Vec<_> = phrases.iter().filter_map(node).collect();
        nodes.extend(slots.into_iter().flatten());
        nodes
    }

    /// A wording that has no slots.
    fn say(&mut self, key: &str) -> String {
        match &self.wording(key)[..] {
            [Phrase::Words(words)] => words.clone(),
            _ => String::new(),
        }
    }

    fn words(&self, text: &str, weight: Weight) -> Node {
        Node::leaf(Form::Words(text.to_owned(), weight), text, (self.measure)(text, weight), 18.0)
    }

    fn menu(&self, text: &str, click: Click) -> Node {
        let width = (self.measure)(text, Weight::Plain) + 13.0;
        Node::leaf(Form::Menu(text.to_owned()), text, width, 22.0).on_click(click)
    }

    /// As much of a text as fits, on one line.
    fn cut(&self, text: &str, width: f32) -> String {
        let mut kept: String =
            text.chars().take(200).map(|it| if it.is_control() { '¶' } else { it }).collect();
        let mut is_cut = kept.chars().count() < text.chars().count();
        while kept.chars().count() > 4
            && (self.measure)(&kept, Weight::Plain) > width - if is_cut { 12.0 } else { 0.0 }
        {
            let shorter = kept.floor_char_boundary(kept.len() * 9 / 10);
            kept.truncate(shorter);
            is_cut = true;
        }
        if is_cut { kept + "…" } else { kept }
    }
}
