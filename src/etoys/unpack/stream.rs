//! Parses the tagged stream, which holds the table of field names and the image segment.

use std::collections::BTreeMap;

use super::bytes::Bytes;
use super::error::{Unpacked, damaged, too_complex, truncated};
use super::graph::{Body, Graph, ObjectId};

const MAX_DEPTH: usize = 100;
const NIL_REFERENCE: u32 = 0x3fff_ffff;

/// The ImageSegment object. Files from before 2005 encode text as Mac Roman.
#[derive(Clone, Copy)]
pub(super) struct SegmentObject {
    pub id: ObjectId,
    pub is_mac_roman: bool,
}

pub(super) fn read(stream: &[u8], graph: &mut Graph) -> Unpacked<SegmentObject> {
    let mut reader = Reader { stream, rest: Bytes(stream), graph, seen: BTreeMap::new(), depth: 0 };
    let (_version, header) = (reader.value()?, reader.value()?);
    let id = reader.value()?;

    let name_of = |graph: &Graph, id| graph.object(id).bytes().map(latin_1);
    let table = graph.object(header).slot(1).slot(1).slot_ids().to_vec();
    let is_byte_string = |&entry: &ObjectId| {
        graph.object(entry).slot(0).bytes().is_some_and(|name| name == b"ByteString")
    };
    let is_mac_roman = !table.iter().any(is_byte_string);
    let names: Vec<_> = table
        .iter()
        .filter(|&&entry| graph.spend(graph.object(entry).slot(0).bytes().map_or(0, <[_]>::len)))
        .filter_map(|&entry| Some((name_of(graph, graph.object(entry).slot(0).id())?, entry)))
        .collect();
    graph.decode_values(is_mac_roman);
    for (name, entry) in names {
        let fields: Vec<_> = graph.object(entry).slot(1).slots().map(|field| field.id()).collect();
        let class = graph.class_named(&name)?;
        // The first is the version of the class.
        graph.add_fields(class, fields.get(1..).unwrap_or_default())?;
    }
    Ok(SegmentObject { id, is_mac_roman })
}

fn latin_1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

struct Reader<'a> {
    stream: &'a [u8],
    rest: Bytes<'a>,
    graph: &'a mut Graph,
    /// By offset: each object read so far, and the input after it (`None` while it is being read).
    seen: BTreeMap<usize, (ObjectId, Option<Bytes<'a>>)>,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn take<T>(&mut self, read: impl FnOnce(&mut Bytes<'a>) -> Option<T>) -> Unpacked<T> {
        let before = self.rest.0.len();
        let taken = read(&mut self.rest).ok_or_else(truncated)?;
        // References can lead over the same bytes again and again.
        self.graph.spend(1 + (before - self.rest.0.len()) / 16);
        self.graph.check_budget().and(Ok(taken))
    }

    fn count(&mut self) -> Unpacked<usize> {
        self.take(Bytes::word).map(|word| word as usize)
    }

    fn value(&mut self) -> Unpacked<ObjectId> {
        let offset = self.stream.len() - self.rest.0.len();
        if let Some(&(id, rest)) = self.seen.get(&offset) {
            self.rest = rest.ok_or_else(damaged)?;
            // Many arrays can run over the same objects.
            self.graph.spend(1);
            return self.graph.check_budget().and(Ok(id));
        }
        if self.depth == MAX_DEPTH {
            return Err(too_complex());
        }
        self.depth += 1;
        let id = self.unseen_value(offset)?;
        self.depth -= 1;
        if matches!(id, ObjectId::Heap(_)) {
            self.seen.insert(offset, (id, Some(self.rest)));
        }
        Ok(id)
    }

    fn value_at(&mut self, offset: usize) -> Unpacked<ObjectId> {
        if let Some(&(id, _)) = self.seen.get(&offset) {
            return Ok(id);
        }
        let there = Bytes(self.stream.get(offset..).ok_or_else(damaged)?);
        let here = std::mem::replace(&mut self.rest, there);
        let id = self.value()?;
        self.rest = here;
        Ok(id)
    }

    fn unseen_value(&mut self, offset: usize) -> Unpacked<ObjectId> {
        let (class, body) = match self.take(Bytes::byte)? {
            1 => return Ok(ObjectId::Nil),
            tag @ (2 | 3) => return Ok(ObjectId::Boolean(tag == 2)),
            4 => return Ok(ObjectId::Integer(self.take(Bytes::word)?.cast_signed())),
            6 | 17 => ("ByteString".into(), Body::Bytes(self.take(string)?.to_vec())),
            7 => ("ByteArray".into(), self.bytes()?),
            8 => {
                let count = self.count()?;
                return self.instance(offset, "Array", count);
            }
            9 | 13 => {
                let (count, class) = (self.count()?, self.value()?);
                return self.instance(offset, &self.class_name(class)?, count.saturating_sub(1));
            }
            16 => {
                let [count, high, low] = self.take(Bytes::array)?;
                let class = self.value_at(u16::from_be_bytes([high, low]).into())?;
                let count = count.saturating_sub(1).into();
                return self.instance(offset, &self.class_name(class)?, count);
            }
            10 => {
                return match self.take(Bytes::word)? {
                    NIL_REFERENCE => Ok(ObjectId::Nil),
                    target => self.value_at(target as usize),
                };
            }
            11 if self.rest.0.first() == Some(&0x80) => {
                let packed = self
                    .take(|input| input.byte().and(input.varint()).and_then(|n| input.take(n)))?;
                ("ByteArray".into(), Body::Bytes(packed.to_vec()))
            }
            11 | 18 | 19 => ("WordArray".into(), self.words()?),
            14 => ("Float".into(), Body::Float(f64::from_be_bytes(self.take(Bytes::array)?))),
            15 => return self.small_rectangle(),
            20 => {
                let class = self.value()?;
                (self.class_name(class)?, self.words()?)
            }
            21 => return self.skip_method(),
            _ => return Err(damaged()),
        };
        let class = self.graph.class_named(&class)?;
        self.graph.add(class, body)
    }

    fn bytes(&mut self) -> Unpacked<Body> {
        let count = self.count()?;
        self.take(|input| input.take(count)).map(|bytes| Body::Bytes(bytes.to_vec()))
    }

    fn words(&mut self) -> Unpacked<Body> {
        let count = self.count()?;
        self.take(|input| input.words(count)).map(Body::Words)
    }

    fn class_name(&self, name: ObjectId) -> Unpacked<String> {
        const LONGEST: usize = 200;
        let name = self.graph.object(name).bytes().filter(|bytes| bytes.len() <= LONGEST);
        name.map(latin_1).ok_or_else(damaged)
    }

    /// Registers the object before reading its slots, since they may refer back to it.
    fn instance(&mut self, offset: usize, class: &str, count: usize) -> Unpacked<ObjectId> {
        let id = self.with_slots(class, Vec::new())?;
        self.seen.insert(offset, (id, None));
        let slots = (0..count).map(|_| self.value()).collect::<Unpacked<_>>()?;
        self.graph.heap_object_mut(id).ok_or_else(damaged)?.body = Body::Slots(slots);
        Ok(id)
    }

    fn with_slots(&mut self, class: &str, slots: Vec<ObjectId>) -> Unpacked<ObjectId> {
        let class = self.graph.class_named(class)?;
        self.graph.add(class, Body::Slots(slots))
    }

    /// Four signed numbers of 12 bits.
    fn small_rectangle(&mut self) -> Unpacked<ObjectId> {
        let bytes: [u8; 6] = self.take(Bytes::array)?;
        let bits = bytes.iter().fold(0, |bits, &byte| bits << 8 | i64::from(byte));
        let edge = |index: u32| ObjectId::Integer((bits << (16 + 12 * index) >> 52) as i32);
        let origin = self.with_slots("Point", vec![edge(0), edge(1)])?;
        let corner = self.with_slots("Point", vec![edge(2), edge(3)])?;
        self.with_slots("Rectangle", vec![origin, corner])
    }

    fn skip_method(&mut self) -> Unpacked<ObjectId> {
        let (size, _class) = (self.count()?, self.value()?);
        let ObjectId::Integer(header) = self.value()? else { return Err(damaged()) };
        let literals = (header >> 9 & 255) as usize;
        (0..literals).try_for_each(|_| self.value().map(drop))?;
        let bytecodes = size.checked_sub(1 + 4 * (literals + 1)).ok_or_else(damaged)?;
        self.take(|input| input.take(bytecodes)).and(Ok(ObjectId::Nil))
    }
}

fn string<'a>(bytes: &mut Bytes<'a>) -> Option<&'a [u8]> {
    let length = match bytes.byte()? {
        high @ 192.. => {
            let [a, b, c] = bytes.array()?;
            u32::from_be_bytes([high - 192, a, b, c]) as usize
        }
        short => short.into(),
    };
    bytes.take(length)
}
