//! Smalltalk objects as plain data, and the budget that bounds the work of reading them.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::error::{Unpacked, too_complex};
use crate::base::limits;

/// Objects may be shared or form cycles. So every access is charged to a budget, and once that is
/// spent every object reads as empty, which ends any traversal.
pub(crate) struct Graph {
    pub(super) objects: Vec<HeapObject>,
    pub(super) classes: Vec<Class>,
    by_name: BTreeMap<String, ClassId>,
    budget: Cell<Option<usize>>,
}

/// An immediate value, or the index of a heap object. Equal ids are the same object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ObjectId {
    Nil,
    Boolean(bool),
    Integer(i32),
    Heap(u32),
}

pub(super) struct HeapObject {
    pub class: ClassId,
    pub body: Body,
}

pub(super) enum Body {
    Slots(Vec<ObjectId>),
    Words(Vec<u32>),
    Bytes(Vec<u8>),
    Text(String),
    Float(f64),
    Method(Box<Code>),
}

pub(super) struct Code {
    pub literals: Vec<ObjectId>,
    pub bytecodes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClassId(pub u32);

#[derive(Clone)]
pub(super) struct Class {
    pub name: String,
    /// The slot index of each field, inherited ones included.
    pub fields: BTreeMap<String, usize>,
    pub slots: usize,
    /// For the class of a scripted player, the object that holds its scripts.
    pub definition: ObjectId,
}

/// The budget charged for storing a name, on top of its length.
const COST_OF_A_NAME: usize = 32;

/// The characters from 128 on, in files from before 2005.
const MAC_ROMAN: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
    ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

impl Graph {
    pub(super) fn new(budget: usize) -> Self {
        Self {
            objects: Vec::new(),
            classes: Vec::new(),
            by_name: BTreeMap::new(),
            budget: Cell::new(Some(budget)),
        }
    }

    /// Charges the budget. Returns false once it has run out.
    pub(crate) fn spend(&self, work: usize) -> bool {
        self.budget.set(self.budget.get().and_then(|left| left.checked_sub(work)));
        self.budget.get().is_some()
    }

    /// Makes the import fail. For damage where going on would silently lose things.
    pub(crate) fn exhaust_budget(&self) {
        self.budget.set(None);
    }

    /// Fails if the budget has run out, since whatever was read after that is wrong.
    pub(crate) fn check_budget(&self) -> Unpacked {
        if self.spend(0) { Ok(()) } else { Err(too_complex()) }
    }

    pub(super) fn add(&mut self, class: ClassId, body: Body) -> Unpacked<ObjectId> {
        if self.objects.len() >= limits::ETOYS_OBJECTS {
            return Err(too_complex());
        }
        self.objects.push(HeapObject { class, body });
        Ok(ObjectId::Heap(self.objects.len() as u32 - 1))
    }

    pub(super) fn heap_object(&self, id: ObjectId) -> Option<&HeapObject> {
        let ObjectId::Heap(index) = id else { return None };
        self.objects.get(index as usize).filter(|_| self.spend(1))
    }

    /// Long text is charged as if it were copied. Short text costs less: most is only compared.
    pub(super) fn text(&self, id: ObjectId) -> Option<&str> {
        const SHORT: usize = 64;
        let Body::Text(text) = &self.heap_object(id)?.body else { return None };
        self.spend(if text.len() <= SHORT { text.len() / 4 } else { text.len() }).then_some(text)
    }

    pub(super) fn heap_object_mut(&mut self, id: ObjectId) -> Option<&mut HeapObject> {
        if let ObjectId::Heap(index) = id { self.objects.get_mut(index as usize) } else { None }
    }

    pub(super) fn class_named(&mut self, name: &str) -> Unpacked<ClassId> {
        if let Some(&known) = self.by_name.get(name) {
            return Ok(known);
        }
        let (name, fields) = (name.to_owned(), BTreeMap::new());
        let class = Class { name: name.clone(), fields, slots: 0, definition: ObjectId::Nil };
        let id = self.add_class(class)?;
        self.by_name.insert(name, id);
        Ok(id)
    }

    pub(super) fn add_class(&mut self, class: Class) -> Unpacked<ClassId> {
        let names = class.fields.keys().chain([&class.name]);
        self.spend(names.map(|name| COST_OF_A_NAME + name.len()).sum());
        self.classes.push(class);
        self.check_budget().and(Ok(ClassId(self.classes.len() as u32 - 1)))
    }

    /// Appends fields to a class, given the objects that are their names.
    pub(super) fn add_fields(&mut self, class: ClassId, names: &[ObjectId]) -> Unpacked {
        for &name in names {
            let name = self.text(name).unwrap_or_default().to_owned();
            self.spend(COST_OF_A_NAME);
            self.check_budget()?;
            let class = &mut self.classes[class.0 as usize];
            class.fields.insert(name, class.slots);
            class.slots += 1;
        }
        Ok(())
    }

    /// Decodes the raw bodies of strings and floats.
    pub(super) fn decode_values(&mut self, is_mac_roman: bool) {
        let upper_half: Vec<_> = MAC_ROMAN.chars().collect();
        let letter = |&byte: &u8| match byte {
            128.. if is_mac_roman => upper_half[usize::from(byte) - 128],
            _ => char::from(byte),
        };
        let wide = |word: &u32| char::from_u32(word & 0x3f_ffff).unwrap_or('\u{fffd}');
        for HeapObject { class, body } in &mut self.objects {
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
