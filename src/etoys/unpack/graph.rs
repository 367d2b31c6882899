//! Smalltalk objects as plain data, and the allowance that keeps reading them finite.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::{Object, Read};
use crate::base::{limits, message};

/// Objects may share their parts and point at each other in circles. So every look at one is paid
/// for, and once the allowance is spent they all look empty, which ends any walk.
pub(crate) struct Graph {
    pub(super) records: Vec<Record>,
    pub(super) classes: Vec<Class>,
    by_name: BTreeMap<String, ClassId>,
    allowance: Cell<Option<usize>>,
}

/// What a slot holds. Equal items are the same object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Item {
    Nil,
    Boolean(bool),
    Integer(i32),
    Record(u32),
}

pub(super) struct Record {
    pub class: ClassId,
    pub body: Body,
}

pub(super) enum Body {
    Slots(Vec<Item>),
    Words(Vec<u32>),
    Bytes(Vec<u8>),
    Text(String),
    Float(f64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClassId(pub u32);

#[derive(Clone)]
pub(super) struct Class {
    pub name: String,
    /// Where each field is, inherited ones included.
    pub fields: BTreeMap<String, usize>,
    pub slots: usize,
    /// For the class of a scripted player, the object that holds its scripts.
    pub definition: Item,
}

/// What keeping a name costs, beyond its letters.
const COST_OF_A_NAME: usize = 32;

/// The characters from 128 on, in files from before 2005.
const MAC_ROMAN: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
    ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

impl Graph {
    pub(super) fn new(allowance: usize) -> Self {
        Self {
            records: Vec::new(),
            classes: Vec::new(),
            by_name: BTreeMap::new(),
            allowance: Cell::new(Some(allowance)),
        }
    }

    pub(crate) fn object(&self, item: Item) -> Object<'_> {
        Object { graph: self, item }
    }

    /// Says whether the allowance has lasted.
    pub(crate) fn spend(&self, work: usize) -> bool {
        self.allowance.set(self.allowance.get().and_then(|left| left.checked_sub(work)));
        self.allowance.get().is_some()
    }

    /// For what only a damaged file has, where going on would lose things without a word.
    pub(crate) fn give_up(&self) {
        self.allowance.set(None);
    }

    /// Whatever was read after the allowance ran out is wrong, and must not be used.
    pub(crate) fn check_allowance(&self) -> Read {
        if self.spend(0) { Ok(()) } else { Err(message!("etoys-tangled")) }
    }

    pub(super) fn add(&mut self, class: ClassId, body: Body) -> Read<Item> {
        if self.records.len() >= limits::ETOYS_OBJECTS {
            return Err(message!("etoys-tangled"));
        }
        self.records.push(Record { class, body });
        Ok(Item::Record(self.records.len() as u32 - 1))
    }

    pub(super) fn record_mut(&mut self, item: Item) -> Option<&mut Record> {
        if let Item::Record(index) = item { self.records.get_mut(index as usize) } else { None }
    }

    pub(super) fn class_named(&mut self, name: &str) -> Read<ClassId> {
        if let Some(&known) = self.by_name.get(name) {
            return Ok(known);
        }
        let (name, fields) = (name.to_owned(), BTreeMap::new());
        let class = Class { name: name.clone(), fields, slots: 0, definition: Item::Nil };
        let id = self.add_class(class)?;
        self.by_name.insert(name, id);
        Ok(id)
    }

    pub(super) fn add_class(&mut self, class: Class) -> Read<ClassId> {
        let names = class.fields.keys().chain([&class.name]);
        self.spend(names.map(|name| COST_OF_A_NAME + name.len()).sum());
        self.classes.push(class);
        self.check_allowance().and(Ok(ClassId(self.classes.len() as u32 - 1)))
    }

    /// Appends fields to a class, given the objects that are their names.
    pub(super) fn add_fields(&mut self, class: ClassId, names: &[Item]) -> Read {
        for &name in names {
            let name = self.object(name).text().unwrap_or_default().to_owned();
            self.spend(COST_OF_A_NAME);
            self.check_allowance()?;
            let class = &mut self.classes[class.0 as usize];
            class.fields.insert(name, class.slots);
            class.slots += 1;
        }
        Ok(())
    }

    /// Turns the bytes and words of texts and floats into what they stand for.
    pub(super) fn decode_values(&mut self, is_mac_roman: bool) {
        let upper_half: Vec<_> = MAC_ROMAN.chars().collect();
        let letter = |&byte: &u8| match byte {
            128.. if is_mac_roman => upper_half[usize::from(byte) - 128],
            _ => char::from(byte),
        };
        let wide = |word: &u32| char::from_u32(word & 0x3f_ffff).unwrap_or('\u{fffd}');
        for Record { class, body } in &mut self.records {
            *body = match (self.classes[class.0 as usize].name.as_str(), &*body) {
                ("ByteString" | "String" | "ByteSymbol" | "Symbol", Body::Bytes(bytes)) => {
                    Body::Text(bytes.iter().map(letter).collect())
                }
                ("WideString" | "WideSymbol" | "MultiString", Body::Words(words)) => {
                    Body::Text(words.iter().map(wide).collect())
                }
                ("Float", Body::Words(words)) if let &[high, low] = &words[..] => {
                    Body::Float(f64::from_bits(u64::from(high) << 32 | u64::from(low)))
                }
                _ => continue,
            };
        }
    }
}
