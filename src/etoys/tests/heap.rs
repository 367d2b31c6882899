//! Writes Smalltalk objects as Etoys does: an image segment, in a tagged stream, in a zip.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, Write as _};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub(super) const PREAMBLE: &[u8] = b"'From Squeak'!\rSmalltalk quit!self smartRefStream!";

/// Smalltalk's "ordinary object pointer": an immediate value, or the index of an object.
#[derive(Clone, Copy)]
pub(super) enum Oop {
    Nil,
    Boolean(bool),
    Integer(i32),
    Object(usize),
}

pub(super) type Fields<'a> = &'a [(&'static str, Oop)];

enum Body {
    Fields(BTreeMap<&'static str, Oop>),
    Slots(Vec<Oop>),
    Words(Vec<u32>),
    Bytes(Vec<u8>),
    /// Literals and bytecodes.
    Method(Vec<Oop>, Vec<u8>),
}

#[derive(Clone, Copy)]
pub(super) enum Class {
    Named(&'static str),
    InHeap(Oop),
}

/// A class has every field that any of its instances was given.
#[derive(Default)]
pub(super) struct Heap {
    objects: RefCell<Vec<(Class, Body)>>,
    layouts: RefCell<BTreeMap<&'static str, Vec<&'static str>>>,
    pub is_big_endian: bool,
}

impl Heap {
    fn add(&self, class: Class, body: Body) -> Oop {
        if let Class::Named(name) = class {
            self.layouts.borrow_mut().entry(name).or_default();
        }
        self.objects.borrow_mut().push((class, body));
        Oop::Object(self.objects.borrow().len() - 1)
    }

    pub(super) fn object(&self, class: &'static str, fields: Fields<'_>) -> Oop {
        let object = self.add(Class::Named(class), Body::Fields(BTreeMap::new()));
        for &(field, value) in fields {
            self.set(object, field, value);
        }
        object
    }

    pub(super) fn set(&self, object: Oop, field: &'static str, value: Oop) {
        let (Oop::Object(index), mut objects) = (object, self.objects.borrow_mut()) else { return };
        let (Class::Named(class), Body::Fields(fields)) = &mut objects[index] else { return };
        let mut layouts = self.layouts.borrow_mut();
        let layout = layouts.entry(class).or_default();
        if !layout.contains(&field) {
            layout.push(field);
        }
        fields.insert(field, value);
    }

    pub(super) fn get(&self, object: Oop, field: &str) -> Oop {
        let all = self.objects.borrow();
        match object {
            Oop::Object(index) if let Body::Fields(fields) = &all[index].1 => fields[field],
            _ => Oop::Nil,
        }
    }

    pub(super) fn slots(&self, class: Class, slots: &[Oop]) -> Oop {
        self.add(class, Body::Slots(slots.to_vec()))
    }

    pub(super) fn push(&self, array: Oop, item: Oop) {
        if let Oop::Object(index) = array
            && let Body::Slots(slots) = &mut self.objects.borrow_mut()[index].1
        {
            slots.push(item);
        }
    }

    pub(super) fn words(&self, class: &'static str, words: &[u32]) -> Oop {
        self.add(Class::Named(class), Body::Words(words.to_vec()))
    }

    pub(super) fn bytes(&self, class: &'static str, bytes: &[u8]) -> Oop {
        self.add(Class::Named(class), Body::Bytes(bytes.to_vec()))
    }

    pub(super) fn method(&self, literals: &[Oop], bytecodes: &[u8]) -> Oop {
        self.add(Class::Named("CompiledMethod"), Body::Method(literals.into(), bytecodes.into()))
    }

    /// The first object is taken for the array of roots.
    fn segment(&self) -> Vec<u8> {
        let (objects, layouts) = (self.objects.borrow(), self.layouts.borrow());
        let ordered = |word: u32| if self.is_big_endian { word } else { word.swap_bytes() };
        let length = |(class, body): &(Class, Body)| match (class, body) {
            (Class::Named(class), Body::Fields(_)) => layouts[class].len(),
            (_, Body::Fields(_)) => 0,
            (_, Body::Slots(slots)) => slots.len(),
            (_, Body::Words(words)) => words.len(),
            (_, Body::Bytes(bytes)) => bytes.len().div_ceil(4),
            (_, Body::Method(literals, bytes)) => 1 + literals.len() + bytes.len().div_ceil(4),
        };
        let ends = objects.iter().scan(1, |end, object| {
            *end += 3 + length(object);
            Some(*end - length(object))
        });
        let bodies: Vec<_> = ends.collect();
        let outside = |place: usize| 1 << 31 | (4 * place as u32);
        let pointer = |oop: Oop| match oop {
            Oop::Nil => outside(1),
            Oop::Boolean(flag) => outside(if flag { 2 } else { 3 }),
            Oop::Integer(n) => (n << 1 | 1).cast_unsigned(),
            Oop::Object(index) => 4 * bodies[index] as u32,
        };
        let padding = |bytes: &[u8]| bytes.len().wrapping_neg() as u32 % 4;
        let packed = |bytes: &[u8]| -> Vec<_> {
            let padded = [bytes, &[0; 3]].concat();
            padded.as_chunks().0.iter().map(|bytes| ordered(u32::from_be_bytes(*bytes))).collect()
        };
        let mut words = vec![0x1966];
        for object @ (class, body) in &*objects {
            let (class, layout) = match *class {
                Class::Named(name) => {
                    (outside(4 + layouts.range(..name).count()), &layouts[name][..])
                }
                Class::InHeap(class) => (pointer(class), &[][..]),
            };
            let (format, contents): (_, Vec<_>) = match body {
                Body::Fields(fields) => {
                    let field = |name| pointer(fields.get(name).copied().unwrap_or(Oop::Nil));
                    (1, layout.iter().map(field).collect())
                }
                Body::Slots(slots) => (2, slots.iter().copied().map(pointer).collect()),
                Body::Words(words) => (6, words.clone()),
                Body::Bytes(bytes) => (8 + padding(bytes), packed(bytes)),
                Body::Method(literals, bytes) => {
                    let header = Oop::Integer((literals.len() as i32) << 9);
                    let pointers =
                        [header].into_iter().chain(literals.iter().copied()).map(pointer);
                    (12 + padding(bytes), pointers.chain(packed(bytes)).collect())
                }
            };
            words.extend([4 * (length(object) as u32 + 1), class, format << 8]);
            words.extend(contents);
        }
        words.into_iter().flat_map(|word| ordered(word).to_be_bytes()).collect()
    }

    /// The tagged stream, without any wrapper.
    pub(super) fn stream(&self) -> Vec<u8> {
        let (segment, layouts) = (self.segment(), self.layouts.borrow());
        let own: [(&str, &[&str]); 3] = [
            ("ImageSegment", &["segment", "outPointers"]),
            ("DiskProxy", &["globalObjectName"]),
            ("ByteString", &[]),
        ];
        let table = layouts.iter().map(|(class, fields)| (*class, &fields[..])).chain(own);
        let table = table.map(|(class, fields)| {
            let fields = [integer(0)].into_iter().chain(fields.iter().map(|field| symbol(field)));
            instance("Association", &[symbol(class), array(fields)])
        });
        let table = instance("Dictionary", &[integer(0), array(table)]);
        let proxies = layouts.keys().map(|class| instance("DiskProxy", &[symbol(class)]));
        let outside = array([vec![1], vec![2], vec![3]].into_iter().chain(proxies));
        let words = [counted(19, segment.len() / 4), segment].concat();
        let header = array([vec![1], table, vec![1], vec![1]]);
        [integer(4), header, instance("ImageSegment", &[words, outside])].concat()
    }

    pub(super) fn file(&self) -> Vec<u8> {
        zip("project.pr", &gzip(&[PREAMBLE, &self.stream()].concat()))
    }
}

pub(super) fn counted(tag: u8, count: usize) -> Vec<u8> {
    [&[tag][..], &(count as u32).to_be_bytes()].concat()
}

fn integer(value: usize) -> Vec<u8> {
    counted(4, value)
}

fn symbol(name: &str) -> Vec<u8> {
    [&[6, name.len() as u8], name.as_bytes()].concat()
}

fn array(items: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let items: Vec<_> = items.into_iter().collect();
    [counted(8, items.len()), items.concat()].concat()
}

fn instance(class: &str, fields: &[Vec<u8>]) -> Vec<u8> {
    [counted(9, fields.len() + 1), symbol(class), fields.concat()].concat()
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub(super) fn zip(member: &str, bytes: &[u8]) -> Vec<u8> {
    zip_of(&[(member, bytes)])
}

pub(super) fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for (name, bytes) in members {
        writer.start_file(name, stored).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
