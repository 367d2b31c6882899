//! The image segment: a piece of a Smalltalk heap, with a list of what it points to outside.

use std::collections::BTreeMap;
use std::ops::Range;

use super::graph::{Body, Class, ClassId, Graph, Item};
use super::stream::Image;
use super::{Read, damaged};

/// Before the compact classes, at the end of the outside list.
const COMPACT_MARK: Item = Item::Integer(1717);
/// For a file that does not list its own, from 1.
const USUAL_COMPACT: &str = "CompiledMethod Symbol Array PseudoContext LargePositiveInteger Float \
    MethodDictionary Association Point Rectangle String TranslatedMethod BlockContext \
    MethodContext - Bitmap";
const DEEPEST_INHERITANCE: usize = 16;

/// The slots of a class.
const SUPERCLASS: usize = 0;
const ADDED_FIELDS: usize = 3;

/// Adds the segment's objects to the graph, and gives the array of roots.
pub(super) fn read(image: Image, graph: &mut Graph) -> Read<Item> {
    let segment = graph.object(image.item);
    let outside = segment.field("outPointers").items().to_vec();
    let mut words = segment.field("segment").words().ok_or_else(damaged)?.to_vec();
    let is_little_endian = words.first().ok_or_else(damaged)? >> 16 == 0x6619;
    if is_little_endian {
        words.iter_mut().for_each(|word| *word = word.swap_bytes());
    }
    let places = find_objects(&words)?;
    let first = graph.records.len() as u32;
    let heap = Heap { words, places, outside, first, is_little_endian };

    let unknown = graph.class_named("")?;
    let mut named = BTreeMap::new();
    let mut scripted = Vec::new();
    for place in &heap.places {
        let class = heap.class_of(place)?;
        let id = match class {
            ClassRef::Pointer(item @ Item::Record(index)) if index >= first => {
                scripted.push((Item::Record(graph.records.len() as u32), item));
                unknown
            }
            _ if let Some(&known) = named.get(&class) => known,
            _ => *named.entry(class).or_insert(heap.class_outside(class, graph)?),
        };
        let is_context = graph.classes[id.0 as usize].name.ends_with("Context");
        graph.add(id, if is_context { Body::Slots(Vec::new()) } else { heap.body(place)? })?;
    }
    graph.decode_values(image.is_mac_roman);

    let mut known = BTreeMap::new();
    for (instance, class) in scripted {
        let class = class_in_heap(class, graph, &mut known, 0)?;
        graph.record_mut(instance).ok_or_else(damaged)?.class = class;
    }
    Ok(Item::Record(first))
}

struct Heap {
    words: Vec<u32>,
    places: Vec<Place>,
    outside: Vec<Item>,
    /// The record that the first object becomes.
    first: u32,
    is_little_endian: bool,
}

/// Where an object is among the words. Its base word comes just before its body.
struct Place {
    class_word: Option<u32>,
    base: u32,
    body: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ClassRef {
    Compact(usize),
    Pointer(Item),
}

fn find_objects(words: &[u32]) -> Read<Vec<Place>> {
    let (mut places, mut at) = (Vec::new(), 1);
    while let Some(rest @ [_, ..]) = words.get(at..) {
        let (header, bytes, class_word, base) = match *rest {
            [base, ..] if base & 3 == 3 => (1, base & 0xfc, None, base),
            [class, base, ..] if class & 3 == 1 => (2, base & 0xfc, Some(class & !3), base),
            [size, class, base, ..] if size & 3 == 0 => (3, size, Some(class & !3), base),
            _ => return Err(damaged()),
        };
        let count = (bytes as usize / 4).checked_sub(1).ok_or_else(damaged)?;
        let body = at + header..at + header + count;
        if body.end > words.len() || places.len() > crate::base::limits::ETOYS_OBJECTS {
            return Err(damaged());
        }
        at = body.end;
        places.push(Place { class_word, base, body });
    }
    Ok(places)
}

impl Heap {
    fn pointer(&self, word: u32) -> Read<Item> {
        let index = (word & 0x7fff_ffff) as usize / 4;
        let item = if word & 1 == 1 {
            Some(Item::Integer(word.cast_signed() >> 1))
        } else if word >> 31 == 1 {
            index.checked_sub(1).and_then(|index| self.outside.get(index).copied())
        } else {
            let found = self.places.binary_search_by_key(&index, |place| place.body.start);
            found.ok().map(|rank| Item::Record(self.first + rank as u32))
        };
        item.ok_or_else(damaged)
    }

    fn class_of(&self, place: &Place) -> Read<ClassRef> {
        match place.class_word {
            Some(word) => self.pointer(word).map(ClassRef::Pointer),
            None => Ok(ClassRef::Compact((place.base >> 12 & 31) as usize)),
        }
    }

    fn class_outside(&self, class: ClassRef, graph: &mut Graph) -> Read<ClassId> {
        let name = match (class, &self.outside[..]) {
            (ClassRef::Pointer(proxy), _) => graph.object(proxy).slot(0).text(),
            (ClassRef::Compact(0), _) => None,
            (ClassRef::Compact(number), &[.., COMPACT_MARK, list]) => {
                graph.object(list).slot(number - 1).slot(0).text()
            }
            (ClassRef::Compact(number), _) => USUAL_COMPACT.split_whitespace().nth(number - 1),
        };
        let name = name.unwrap_or_default().to_owned();
        graph.class_named(&name)
    }

    fn body(&self, place: &Place) -> Read<Body> {
        let words = &self.words[place.body.clone()];
        Ok(match place.base >> 8 & 15 {
            0..=4 => Body::Slots(words.iter().map(|&it| self.pointer(it)).collect::<Read<_>>()?),
            5..=7 => Body::Words(words.to_vec()),
            format @ 8..=11 => {
                let as_stored = |word: &u32| match self.is_little_endian {
                    true => word.to_le_bytes(),
                    false => word.to_be_bytes(),
                };
                let mut bytes: Vec<_> = words.iter().flat_map(as_stored).collect();
                bytes.truncate(bytes.len().saturating_sub(format as usize & 3));
                Body::Bytes(bytes)
            }
            // Bytecode.
            _ => Body::Slots(Vec::new()),
        })
    }
}

/// The class of a scripted player, or a proxy that lies in the heap.
fn class_in_heap(
    class: Item,
    graph: &mut Graph,
    known: &mut BTreeMap<Item, ClassId>,
    depth: usize,
) -> Read<ClassId> {
    let object = graph.object(class);
    if let Some(&id) = known.get(&class) {
        return Ok(id);
    } else if let Some(name) = object.slot(0).text() {
        let name = name.to_owned();
        return graph.class_named(&name);
    } else if object.items().len() <= ADDED_FIELDS || depth == DEEPEST_INHERITANCE {
        return graph.class_named("");
    }
    let added = object.slot(ADDED_FIELDS).items().to_vec();
    let superclass = class_in_heap(object.slot(SUPERCLASS).item(), graph, known, depth + 1)?;
    let inherited = graph.classes[superclass.0 as usize].clone();
    let id = graph.add_class(Class { definition: class, ..inherited })?;
    graph.add_fields(id, &added)?;
    known.insert(class, id);
    Ok(id)
}
