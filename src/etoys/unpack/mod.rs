//! From the bytes of a `.pr` file to a graph of Smalltalk objects. None of its code is read.

mod archive;
mod form;
mod graph;
mod object;
mod segment;
mod stream;

pub(super) use archive::Archive;
pub(crate) use archive::is_etoys;
pub(super) use form::Form;
pub(super) use graph::{Graph, Item};
pub(super) use object::Object;

use crate::base::{Message, message};

type Read<T = ()> = Result<T, Message>;

/// The objects of a file, and the World among them.
pub(super) fn read(archive: &Archive<'_>, allowance: usize) -> Read<(Graph, Item)> {
    let mut graph = Graph::new(allowance);
    let image = stream::read(&archive.stream()?, &mut graph)?;
    let roots = segment::read(image, &mut graph)?;
    let project = graph.object(roots).slots().find(|it| it.class() == "Project");
    let world = project.map(|it| it.field("world")).filter(|it| it.has("submorphs"));
    let world = world.ok_or_else(|| message!("etoys-no-world"))?.item();
    Ok((graph, world))
}

fn damaged() -> Message {
    message!("etoys-damaged")
}

/// Bytes that are read from the front. Numbers are big-endian.
#[derive(Clone, Copy)]
struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.array().map(|[byte]| byte)
    }

    fn word(&mut self) -> Option<u32> {
        self.array().map(u32::from_be_bytes)
    }

    fn words(&mut self, count: usize) -> Option<Vec<u32>> {
        let (words, _) = self.take(count.checked_mul(4)?)?.as_chunks();
        Some(words.iter().copied().map(u32::from_be_bytes).collect())
    }

    /// A number in one, two or five bytes.
    fn varint(&mut self) -> Option<usize> {
        match self.byte()? {
            255 => self.word().map(|it| it as usize),
            high @ 224.. => Some(usize::from(high - 224) * 256 + usize::from(self.byte()?)),
            small => Some(small.into()),
        }
    }
}
