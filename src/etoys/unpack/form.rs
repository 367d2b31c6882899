//! Decodes bitmaps, which Etoys calls forms.

use super::bytes::Bytes;
use super::{Archive, Graph, Object};
use crate::base::{Bitmap, Color, limits};
use crate::format::foreign::{ImportedFile, photo_pixels, read_imported_file};

/// How many texels are converted for one unit of budget.
const TEXELS_PER_UNIT: usize = 2;

pub(crate) struct Form {
    pub width: u32,
    pub height: u32,
    /// Bits a pixel.
    depth: u32,
    /// Whether the leftmost pixel of a word is in its low bits.
    is_little_endian: bool,
    words: Vec<u32>,
}

impl Form {
    /// `None` for a form that is damaged, empty, too large, or built into Etoys and so not in the
    /// file.
    pub(crate) fn picture(form: Object<'_>, archive: &Archive<'_>) -> Option<Bitmap> {
        let stub = form.field("bits");
        let Some(url) = stub.field("locator").field("urlString").text() else {
            return Some(Self::read(form)?.to_bitmap(form));
        };
        let file = archive.resource(url, form.graph);
        let whole = file.and_then(|file| match file.strip_prefix(b"FORM") {
            Some(rest) => Some(Self::read_separate(Bytes(rest), form)?.to_bitmap(form)),
            None => photo(&file, form.graph),
        });
        // Without the separate file, the stub still holds a small preview.
        whole.or_else(|| Some(Self::read(stub)?.to_bitmap(stub)))
    }

    pub(crate) fn read(form: Object<'_>) -> Option<Self> {
        let [width, height, depth] =
            ["width", "height", "depth"].map(|field| form.field(field).integer());
        let (mut read, bits) =
            (Self::with_size([width?, height?, depth?], form)?, form.field("bits"));
        match bits.words() {
            Some(words) => read.words = words.get(..read.word_count())?.to_vec(),
            None => read.unpack(Bytes(bits.bytes()?))?,
        }
        Some(read)
    }

    fn read_separate(mut file: Bytes<'_>, owner: Object<'_>) -> Option<Self> {
        let mut number = || file.word().map(u32::cast_signed);
        let mut form = Self::with_size([number()?, number()?, number()?], owner)?;
        match file.word()? {
            0 => {
                let (is_big_endian, _count) = (file.word()? != 0, file.word()?);
                form.words = file.words(form.word_count())?;
                if !is_big_endian {
                    for word in &mut form.words {
                        *word = word.swap_bytes();
                    }
                }
            }
            length => form.unpack(Bytes(file.take(length as usize)?))?,
        }
        Some(form)
    }

    fn with_size([width, height, depth]: [i32; 3], owner: Object<'_>) -> Option<Self> {
        let side =
            |n: i32| u32::try_from(n).ok().filter(|length| (1..=limits::SIDE).contains(length));
        let (width, height, bits) = (side(width)?, side(height)?, depth.unsigned_abs());
        let is_usable = bits.is_power_of_two()
            && bits <= 32
            && owner.graph.spend((width * height) as usize / TEXELS_PER_UNIT);
        is_usable.then(|| Self {
            width,
            height,
            depth: bits,
            is_little_endian: depth < 0,
            words: Vec::new(),
        })
    }

    fn words_per_row(&self) -> u32 {
        self.width.div_ceil(32 / self.depth)
    }

    fn word_count(&self) -> usize {
        (self.words_per_row() * self.height) as usize
    }

    fn unpack(&mut self, mut packed: Bytes<'_>) -> Option<()> {
        let total = self.word_count();
        packed.varint()?;
        while self.words.len() < total && !packed.0.is_empty() {
            let code = packed.varint()?;
            let count = (code >> 2).min(total - self.words.len());
            let end = self.words.len() + count;
            match code & 3 {
                1 => self.words.resize(end, u32::from_be_bytes([packed.byte()?; 4])),
                2 => self.words.resize(end, packed.word()?),
                3 => self.words.extend(packed.words(count)?),
                _ if count == 0 => break,
                _ => {}
            }
        }
        self.words.resize(total, 0);
        Some(())
    }

    /// Rows count from the top.
    pub(crate) fn pixel(&self, column: u32, row: u32) -> u32 {
        let per_word = 32 / self.depth;
        let word = self.words[(row * self.words_per_row() + column / per_word) as usize];
        let from_the_left = column % per_word;
        let place =
            if self.is_little_endian { from_the_left } else { per_word - 1 - from_the_left };
        word >> (place * self.depth) & u32::MAX >> (32 - self.depth)
    }

    fn to_bitmap(&self, form: Object<'_>) -> Bitmap {
        let palette = palette(form, self.depth);
        Bitmap::from_fn(self.width, self.height, |column, row| {
            match (self.pixel(column, row), self.depth) {
                (0, 16 | 32) => Color::CLEAR,
                // Photos and screenshots leave the alpha of their pixels at 0.
                (pixel @ ..0x100_0000, 32) => Color::opaque(pixel),
                (pixel, 32) => unmultiplied(pixel),
                (pixel, 16) => high_color(pixel),
                (pixel, _) => palette.get(pixel as usize).copied().unwrap_or(Color::CLEAR),
            }
        })
    }
}

/// Charges before decoding, which may fail at the very end, or be scaled down to little.
fn photo(file: &[u8], graph: &Graph) -> Option<Bitmap> {
    const PIXELS_PER_UNIT: u64 = 8;
    let pixels = photo_pixels(file).filter(|&count| count <= limits::PHOTO_BYTES)?;
    graph.spend((pixels / PIXELS_PER_UNIT) as usize).then_some(())?;
    let (ImportedFile::Picture(photo), _) = read_imported_file(file).ok()? else { return None };
    graph.spend(photo.bitmap.texels().len()).then_some(photo.bitmap)
}

fn unmultiplied(argb: u32) -> Color {
    let [alpha, red, green, blue] = argb.to_be_bytes();
    let whole = |channel: u8| {
        (u32::from(channel) * 255).checked_div(alpha.into()).unwrap_or(0).min(255) as u8
    };
    Color { red: whole(red), green: whole(green), blue: whole(blue), alpha }
}

/// Five bits a channel. As 0 is clear, 1 stands for black.
fn high_color(pixel: u32) -> Color {
    let channel = |shift: u32| to_byte(pixel >> shift & 31, 31);
    match pixel & 0x7fff {
        0 => Color::CLEAR,
        1 => Color::BLACK,
        _ => Color::from_bytes([channel(10), channel(5), channel(0), 255]),
    }
}

fn to_byte(part: u32, whole: u32) -> u8 {
    ((part * 255 + whole / 2) / whole) as u8
}

fn palette(form: Object<'_>, depth: u32) -> Vec<Color> {
    const MAX_COLORS: usize = 256;
    let colors = form.field("colors");
    let from_argb = |word: &u32| Color::from_bytes(word.rotate_left(8).to_be_bytes());
    match (colors.words(), colors.non_nil()) {
        (Some(words), _) => words.iter().take(MAX_COLORS).map(from_argb).collect(),
        (_, Some(list)) => {
            list.slots().take(MAX_COLORS).map(|entry| entry.color().unwrap_or_default()).collect()
        }
        _ if depth == 1 => vec![Color::WHITE, Color::BLACK],
        _ => standard_palette(),
    }
}

fn standard_palette() -> Vec<Color> {
    let named = [0, 0xffffff, 0x808080, 0xff0000, 0xff00, 0xff, 0xffff, 0xffff00, 0xff00ff];
    let grey = |level| Color::from_bytes([level, level, level, 255]);
    let eighths = [1, 2, 3, 5, 6, 7].map(|step| to_byte(step, 8));
    let finer = (1..32).filter(|step| step % 4 != 0).map(|step| to_byte(step, 32));
    let cube = (0..216)
        .map(|index| [index / 36, index % 6, index / 6 % 6, 5].map(|step| to_byte(step, 5)));
    (std::iter::once(Color::CLEAR).chain(named.map(Color::opaque)))
        .chain(eighths.into_iter().chain(finer).map(grey))
        .chain(cube.map(Color::from_bytes))
        .collect()
}
