use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::{ImportedFile, ImportedPicture, read_imported_file};
use crate::base::{Color, Point, limits};
use crate::present::say;

/// A picture whose left half is red and whose right half is blue.
pub(crate) fn flag(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let pixel = |x, _| Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] });
    encoded(RgbImage::from_fn(width, height, pixel).into(), format)
}

/// A GIF 2 pixels high, in which each frame is redder than the last.
pub(crate) fn animation(width: u32, frames: u8) -> Vec<u8> {
    let frame = |red| Frame::new(RgbaImage::from_pixel(width, 2, Rgba([red, 0, 0, 255])));
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames((0..frames).map(frame)).unwrap();
    bytes
}

fn encoded(image: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{body}</svg>"#).into()
}

fn artwork(bytes: &[u8]) -> ImportedPicture {
    match read_imported_file(bytes).unwrap().0 {
        ImportedFile::Picture(artwork) => artwork,
        other => panic!("{other:?}"),
    }
}

fn refusal(bytes: &[u8]) -> String {
    say(&read_imported_file(bytes).unwrap_err())
}

fn is_red(color: Color) -> bool {
    color.red > 200 && color.blue < 60 && color.alpha == 255
}

#[test]
fn each_kind_of_picture_is_read_and_refused_when_it_is_cut_short() {
    let drawing = svg(r#"<path d="M0 0h20v20H0z" fill="red"/><path d="M20 0h20v20H20z"/>"#);
    let photos = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif].map(|it| flag(40, 20, it));
    for bytes in photos.into_iter().chain([drawing]) {
        let ImportedPicture { bitmap, size } = artwork(&bytes);
        assert_eq!(size, Point::new(40.0, 20.0));
        assert!(is_red(bitmap.get(2, 2)) && !is_red(bitmap.get(bitmap.width() - 2, 2)));
        assert!(refusal(&bytes[..bytes.len() * 2 / 3]).contains("damaged"));
    }
}

#[test]
fn an_animation_keeps_the_frames_that_fit_and_says_what_it_left_out() {
    let read = |bytes: &[u8]| {
        let (ImportedFile::Animation(frames), warnings) = read_imported_file(bytes).unwrap() else {
            panic!("it was not read as an animation")
        };
        let reds: Vec<_> = frames.iter().map(|frame| frame.bitmap.get(0, 0).red).collect();
        (reds, frames[0].bitmap.width(), warnings.iter().map(say).collect::<String>())
    };
    let wide = animation(2 * limits::ANIMATION_SIDE, 3);
    assert_eq!(read(&wide), (vec![0, 1, 2], limits::ANIMATION_SIDE, String::new()));
    let (reds, _, warning) = read(&wide[..wide.len() - 20]);
    assert_eq!((reds, warning.as_str()), (vec![0, 1], "this animation is damaged after frame 2"));
    let (reds, _, warning) = read(&animation(2, limits::ANIMATION_FRAMES as u8 + 1));
    assert!(reds.len() == limits::ANIMATION_FRAMES && warning.contains("too long"));
}

#[test]
fn a_large_photo_is_scaled_down_and_turned_upright() {
    // EXIF with one entry, orientation 6: turn it clockwise, so that the left side is on top.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = flag(2 * limits::IMPORTED_SIDE, 16, ImageFormat::Jpeg);
    bytes.splice(2..2, *exif);
    let bitmap = artwork(&bytes).bitmap;
    assert_eq!((bitmap.width(), bitmap.height()), (8, limits::IMPORTED_SIDE));
    assert!(is_red(bitmap.get(4, 10)) && !is_red(bitmap.get(4, bitmap.height() - 10)));
}

#[test]
fn scaling_down_gives_an_edge_no_fringe() {
    let stripes = |x, _| Rgba(if x % 2 == 0 { [255, 0, 0, 255] } else { [0, 255, 0, 0] });
    let image = RgbaImage::from_fn(2 * limits::IMPORTED_SIDE, 2, stripes);
    let texel = artwork(&encoded(image.into(), ImageFormat::Png)).bitmap.get(9, 0);
    assert!(texel.red > 250 && texel.green == 0 && texel.alpha.abs_diff(128) < 2, "{texel:?}");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let mut huge = flag(8, 8, ImageFormat::Gif);
    huge[6..10].fill(0xff);
    for (bytes, cause) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0"[..], "HEIC"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
        (b"", "empty"),
        (b"Dear diary", "not a kind of file"),
        (b"<html><svg/></html>", "not a kind of file"),
        (&svg(""), "nothing to see"),
        (&huge, "pixels"),
    ] {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
}

#[test]
#[allow(clippy::disallowed_methods, reason = "the drawing needs a file to refer to")]
fn a_drawing_loads_no_other_file_and_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, svg(r#"<rect width="40" height="20" fill="red"/>"#)).unwrap();
    let link = format!(r#"<image href="{}" width="40" height="20"/>"#, other.display());
    let bytes = svg(&format!(r#"{link}<rect width="2" height="2"/><text>Hello</text>"#));
    assert_eq!(artwork(&bytes).bitmap.get(30, 30), Color::CLEAR);
    assert_eq!(read_imported_file(&bytes).unwrap().1.len(), 2);
}

#[test]
fn a_short_drawing_that_asks_for_endless_work_is_refused() {
    let twice = |n| format!(r##"<g id="a{}"><use href="#a{n}"/><use href="#a{n}"/></g>"##, n + 1);
    let doubling = format!(r#"<circle id="a0" r="1"/>{}"#, (0..18).map(twice).collect::<String>());
    for body in [
        &doubling,
        &("<g>".repeat(5_000) + &"</g>".repeat(5_000)),
        r#"<filter id="f"><feTurbulence numOctaves="999999999"/></filter>
           <rect width="40" height="20" filter="url(#f)"/>"#,
        r#"<pattern id="p" width="90000" height="90000" patternUnits="userSpaceOnUse">
           <circle r="9"/></pattern><rect width="40" height="20" fill="url(#p)"/>"#,
        r#"<path d="M0 0L40 20" stroke="red" stroke-dasharray="0.00001"/>"#,
    ] {
        assert!(refusal(&svg(body)).contains("too intricate"), "{body:.60}");
    }
}

#[test]
fn a_detailed_drawing_with_shadows_is_not_too_intricate() {
    let shadowed = r#"<filter id="f"><feDropShadow stdDeviation="2"/></filter><clipPath id="c">
        <circle r="30"/></clipPath><rect width="30" height="10" filter="url(#f)" clip-path="url(#c)"/>"#;
    for bytes in [&svg(shadowed)[..], include_bytes!("../../../../assets/art/track.svg")] {
        assert!(artwork(bytes).bitmap.texels().iter().any(|it| it.alpha == 255));
    }
}
