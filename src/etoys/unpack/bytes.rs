//! Reads numbers from the front of a byte slice.

/// A cursor over bytes. Numbers are big-endian.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub(super) fn byte(&mut self) -> Option<u8> {
        self.array().map(|[byte]| byte)
    }

    pub(super) fn word(&mut self) -> Option<u32> {
        self.array().map(u32::from_be_bytes)
    }

    pub(super) fn words(&mut self, count: usize) -> Option<Vec<u32>> {
        let (words, _) = self.take(count.checked_mul(4)?)?.as_chunks();
        Some(words.iter().copied().map(u32::from_be_bytes).collect())
    }

    /// A number in one, two or five bytes.
    pub(super) fn varint(&mut self) -> Option<usize> {
        match self.byte()? {
            255 => self.word().map(|word| word as usize),
            high @ 224.. => Some(usize::from(high - 224) * 256 + usize::from(self.byte()?)),
            small => Some(small.into()),
        }
    }
}
