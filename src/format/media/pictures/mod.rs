//! Pictures: PNG in base64, or a palette and rows.

mod png_file;

use std::collections::BTreeMap;

use serde_json::json;

use crate::base::{Bitmap, Color, Message, Point, limits, message};
use crate::format::Read;
use crate::format::json::{Fields, Node, base64, brief};
use crate::format::values::{read_point, write_point};
use crate::keys::picture;
use crate::model::{Extras, Picture};
pub(in crate::format) use png_file::{PngFile, write_png};

/// A new picture, which a file will hold as a PNG.
pub(crate) fn picture_from_bitmap(bitmap: Bitmap) -> Picture {
    Picture {
        stored: json!({ picture::PNG.name: base64::encode(png_bytes(&bitmap)) }),
        center: None,
        bitmap,
    }
}

/// A picture from the paint tool. It is marked, since it is dropped once nothing uses it.
pub(crate) fn picture_from_painting(bitmap: Bitmap, center: Option<Point>) -> Picture {
    let mut picture = Picture { center, ..picture_from_bitmap(bitmap) };
    if let Some(center) = center {
        picture.stored[picture::CENTER.name] = write_point(center);
    }
    picture.stored[picture::PAINTED.name] = true.into();
    picture
}

/// Why a picture cannot be used.
pub(in crate::format) enum PictureError {
    /// The rest of the file still opens.
    Damaged(Message),
    /// It is over the limit, and the file is refused.
    TooLarge(Message),
}

impl From<Message> for PictureError {
    fn from(cause: Message) -> Self {
        Self::Damaged(cause)
    }
}

impl From<PictureError> for Message {
    fn from((PictureError::Damaged(cause) | PictureError::TooLarge(cause)): PictureError) -> Self {
        cause
    }
}

pub(in crate::format) fn read_picture(node: Node<'_>) -> Result<Picture, PictureError> {
    let fields = node.fields()?;
    let mut stored = Extras::new();
    let bitmap = match (fields.get(picture::PNG), fields.get(picture::ROWS)) {
        (Some(png), None) => {
            stored.insert(picture::PNG.name.into(), png.string()?.into());
            read_png(png)?
        }
        (None, Some(_)) => read_rows(&fields, &mut stored)?,
        _ => return Err(node.error(message!("picture-needs-one-form")).into()),
    };
    let center = fields.optional(picture::CENTER, read_point)?;
    stored.extend(center.map(|center| (picture::CENTER.name.into(), write_point(center))));
    let painted = fields.optional(picture::PAINTED, Node::boolean)?;
    stored.extend(painted.map(|painted| (picture::PAINTED.name.into(), painted.into())));
    stored.extend(fields.extras(picture::KEYS)?);
    Ok(Picture { bitmap, center, stored: stored.into() })
}

/// Stands in for a picture that cannot be read, and keeps its entry as it was.
pub(in crate::format) fn placeholder(node: Node<'_>) -> Read<Picture> {
    const SIDE: u32 = 40;
    const SQUARE: u32 = 10;
    const COLORS: [Color; 2] = [Color::opaque(0xd946ef), Color::opaque(0x404040)];
    node.reserve(bytes_of(SIDE, SIDE))?;
    let texel = |column, row| COLORS[((column / SQUARE + row / SQUARE) % 2) as usize];
    Ok(Picture {
        bitmap: Bitmap::from_fn(SIDE, SIDE, texel),
        center: None,
        stored: node.verbatim()?,
    })
}

fn read_rows(fields: &Fields<'_>, stored: &mut Extras) -> Result<Bitmap, PictureError> {
    let (mut colors, mut palette) = (BTreeMap::new(), Extras::new());
    for (key, node) in fields.or_default(picture::PALETTE, Node::entries)? {
        let character: char = key
            .parse()
            .map_err(|_| node.error(message!("picture-palette-key", key = brief(&key))))?;
        let color = node.color()?;
        colors.insert(character, color);
        palette.insert(key.into_owned(), color.to_string().into());
    }
    let node = fields.require(picture::ROWS)?;
    let rows = node.lines()?;
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let (width, height) = checked_size(node, width, rows.len())?;
    node.reserve(bytes_of(width, height))?;
    let color_of = |character| colors.get(&character).copied().unwrap_or(Color::CLEAR);
    let texels: Vec<Vec<_>> = rows.iter().map(|row| row.chars().map(color_of).collect()).collect();
    stored.extend([
        (picture::PALETTE.name.into(), palette.into()),
        (picture::ROWS.name.into(), rows.into()),
    ]);
    Ok(Bitmap::from_fn(width, height, |column, row| {
        texels[row as usize].get(column as usize).copied().unwrap_or(Color::CLEAR)
    }))
}

fn read_png(node: Node<'_>) -> Result<Bitmap, PictureError> {
    let file = PngFile::open(node)?;
    let (width, height) = (file.width, file.height);
    let mut texels = Vec::with_capacity(width as usize * height as usize);
    file.each_row(|_, row| texels.extend_from_slice(row))?;
    node.reserve(bytes_of(width, height))?;
    let texel = |column, row| texels.get((row * width + column) as usize).copied();
    Ok(Bitmap::from_fn(width, height, |column, row| texel(column, row).unwrap_or(Color::CLEAR)))
}

pub(crate) fn png_bytes(bitmap: &Bitmap) -> Vec<u8> {
    let samples: Vec<u8> = bitmap.texels().iter().flat_map(|texel| texel.to_bytes()).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, bitmap.width(), bitmap.height());
    encoder.set_color(png::ColorType::Rgba);
    // Only a bitmap with no texels fails, and what it leaves reads back as a damaged picture.
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&samples))
        .unwrap_or_default();
    bytes
}

fn checked_size(node: Node<'_>, width: usize, height: usize) -> Result<(u32, u32), PictureError> {
    let side = |n| u32::try_from(n).ok().filter(|n| (1..=limits::SIDE).contains(n));
    side(width).zip(side(height)).ok_or_else(|| {
        let cause = node.error(message!(
            "picture-size",
            width = width,
            height = height,
            limit = limits::SIDE
        ));
        if width.max(height) > limits::SIDE as usize {
            PictureError::TooLarge(cause)
        } else {
            PictureError::Damaged(cause)
        }
    })
}

fn bytes_of(width: u32, height: u32) -> u64 {
    u64::from(width) * u64::from(height) * size_of::<Color>() as u64
}
