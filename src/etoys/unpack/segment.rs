//! Parses the image segment: a piece of a Smalltalk heap, with a list of its pointers to the
//! outside.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::{Unpacked, damaged};
use super::graph::{Body, Class, ClassId, Code, Graph, ObjectId};
use super::stream::SegmentObject;

/// Marks the list of compact classes, at the end of the outside pointers.
const COMPACT_MARK: ObjectId = ObjectId::Integer(1717);
/// The compact classes, numbered from 1, for a file that does not list its own.
const DEFAULT_COMPACT: &str = "CompiledMethod Symbol Array PseudoContext LargePositiveInteger Float \
    MethodDictionary Association Point Rectangle String TranslatedMethod BlockContext \
    MethodContext - Bitmap";
const MAX_INHERITANCE_DEPTH: usize = 16;

/// Slot indexes in a class object.
const SUPERCLASS: usize = 0;
const ADDED_FIELDS: usize = 3;

/// Adds the segment's objects to the graph, and returns the array of roots.
pub(super) fn read(segment_object: SegmentObject, graph: &mut Graph) -> Unpacked<ObjectId> {
    let segment = graph.object(segment_object.id);
    let outside = segment.field("outPointers").slot_ids().to_vec();
    let mut words = segment.field("segment").words().ok_or_else(damaged)?.to_vec();
    let is_little_endian = words.first().ok_or_else(damaged)? >> 16 == 0x6619;
    if is_little_endian {
        for word in &mut words {
            *word = word.swap_bytes();
        }
    }
    let headers = find_objects(&words)?;
    let first = graph.objects.len() as u32;
    let heap = Heap { words, headers, outside, first, is_little_endian };

    let unknown = graph.class_named("")?;
    let mut named = BTreeMap::new();
    let mut scripted = Vec::new();
    for header in &heap.headers {
        let class = heap.class_of(header)?;
        let class_id = match class {
            ClassRef::Pointer(id @ ObjectId::Heap(index)) if index >= first => {
                scripted.push((ObjectId::Heap(graph.objects.len() as u32), id));
                unknown
            }
            _ if let Some(&known) = named.get(&class) => known,
            _ => *named.entry(class).or_insert(heap.class_outside(class, graph)?),
        };
        let is_context = graph.classes[class_id.0 as usize].name.ends_with("Context");
        graph
            .add(class_id, if is_context { Body::Slots(Vec::new()) } else { heap.body(header)? })?;
    }
    graph.decode_values(segment_object.is_mac_roman);

    let mut known = BTreeMap::new();
    for (instance, class) in scripted {
        let class = class_in_heap(class, graph, &mut known, 0)?;
        graph.heap_object_mut(instance).ok_or_else(damaged)?.class = class;
    }
    Ok(ObjectId::Heap(first))
}

struct Heap {
    words: Vec<u32>,
    headers: Vec<Header>,
    outside: Vec<ObjectId>,
    /// The index in the graph of the segment's first object.
    first: u32,
    is_little_endian: bool,
}

/// An object's header. `base` is the word just before the body.
struct Header {
    class_word: Option<u32>,
    base: u32,
    body: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ClassRef {
    Compact(usize),
    Pointer(ObjectId),
}

fn find_objects(words: &[u32]) -> Unpacked<Vec<Header>> {
    let (mut headers, mut at) = (Vec::new(), 1);
    while let Some(rest @ [_, ..]) = words.get(at..) {
        let (header_words, bytes, class_word, base) = match *rest {
            [base, ..] if base & 3 == 3 => (1, base & 0xfc, None, base),
            [class, base, ..] if class & 3 == 1 => (2, base & 0xfc, Some(class & !3), base),
            [size, class, base, ..] if size & 3 == 0 => (3, size, Some(class & !3), base),
            _ => return Err(damaged()),
        };
        let count = (bytes as usize / 4).checked_sub(1).ok_or_else(damaged)?;
        let body = at + header_words..at + header_words + count;
        if body.end > words.len() || headers.len() > crate::base::limits::ETOYS_OBJECTS {
            return Err(damaged());
        }
        at = body.end;
        headers.push(Header { class_word, base, body });
    }
    Ok(headers)
}

impl Heap {
    fn pointer(&self, word: u32) -> Unpacked<ObjectId> {
        let index = (word & 0x7fff_ffff) as usize / 4;
        let id = if word & 1 == 1 {
            Some(ObjectId::Integer(word.cast_signed() >> 1))
        } else if word >> 31 == 1 {
            index.checked_sub(1).and_then(|index| self.outside.get(index).copied())
        } else {
            let found = self.headers.binary_search_by_key(&index, |header| header.body.start);
            found.ok().map(|rank| ObjectId::Heap(self.first + rank as u32))
        };
        id.ok_or_else(damaged)
    }

    fn class_of(&self, header: &Header) -> Unpacked<ClassRef> {
        match header.class_word {
            Some(word) => self.pointer(word).map(ClassRef::Pointer),
            None => Ok(ClassRef::Compact((header.base >> 12 & 31) as usize)),
        }
    }

    fn class_outside(&self, class: ClassRef, graph: &mut Graph) -> Unpacked<ClassId> {
        let name = match (class, &self.outside[..]) {
            (ClassRef::Pointer(proxy), _) => graph.object(proxy).slot(0).text(),
            (ClassRef::Compact(0), _) => None,
            (ClassRef::Compact(number), &[.., COMPACT_MARK, list]) => {
                graph.object(list).slot(number - 1).slot(0).text()
            }
            (ClassRef::Compact(number), _) => DEFAULT_COMPACT.split_whitespace().nth(number - 1),
        };
        let name = name.unwrap_or_default().to_owned();
        graph.class_named(&name)
    }

    fn body(&self, header: &Header) -> Unpacked<Body> {
        let words = &self.words[header.body.clone()];
        Ok(match header.base >> 8 & 15 {
            0..=4 => {
                Body::Slots(words.iter().map(|&word| self.pointer(word)).collect::<Unpacked<_>>()?)
            }
            5..=7 => Body::Words(words.to_vec()),
            format @ 8..=11 => Body::Bytes(self.bytes(words, format)),
            format => self.code(words, format).map_or(Body::Slots(Vec::new()), Body::Method),
        })
    }

    /// The low bits of the format count the padding.
    fn bytes(&self, words: &[u32], format: u32) -> Vec<u8> {
        let as_stored = |word: &u32| match self.is_little_endian {
            true => word.to_le_bytes(),
            false => word.to_be_bytes(),
        };
        let mut bytes: Vec<_> = words.iter().flat_map(as_stored).collect();
        bytes.truncate(bytes.len().saturating_sub(format as usize & 3));
        bytes
    }

    /// A method is a header, its literals and its bytecodes. `None` for a primitive.
    fn code(&self, words: &[u32], format: u32) -> Option<Box<Code>> {
        // A method that only returns is marked as a primitive, and has no bytecodes.
        const EMPTY: u32 = 256;
        const RETURN: u8 = 120;
        let (header, rest) = words.split_first()?;
        let (literals, code) = rest.split_at_checked((header >> 10 & 255) as usize)?;
        let bytecodes = match header >> 1 & 511 {
            0 => self.bytes(code, format),
            EMPTY => vec![RETURN],
            _ => return None,
        };
        let literals =
            literals.iter().map(|&word| self.pointer(word).ok()).collect::<Option<_>>()?;
        Some(Box::new(Code { literals, bytecodes }))
    }
}

/// Resolves a class that is defined in the heap: that of a scripted player, or a proxy.
fn class_in_heap(
    class: ObjectId,
    graph: &mut Graph,
    known: &mut BTreeMap<ObjectId, ClassId>,
    depth: usize,
) -> Unpacked<ClassId> {
    let object = graph.object(class);
    if let Some(&class_id) = known.get(&class) {
        return Ok(class_id);
    } else if let Some(name) = object.slot(0).text() {
        let name = name.to_owned();
        return graph.class_named(&name);
    } else if object.slot_ids().len() <= ADDED_FIELDS || depth == MAX_INHERITANCE_DEPTH {
        return graph.class_named("");
    }
    let added = object.slot(ADDED_FIELDS).slot_ids().to_vec();
    let superclass = class_in_heap(object.slot(SUPERCLASS).id(), graph, known, depth + 1)?;
    let inherited = graph.classes[superclass.0 as usize].clone();
    let class_id = graph.add_class(Class { definition: class, ..inherited })?;
    graph.add_fields(class_id, &added)?;
    known.insert(class, class_id);
    Ok(class_id)
}
