mod drawings;
pub(crate) mod kinds;
mod photos;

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

fn warnings(bytes: &[u8]) -> String {
    read_imported_file(bytes).unwrap().1.iter().map(say).collect()
}

fn is_red(color: Color) -> bool {
    color.red > 200 && color.blue < 60 && color.alpha == 255
}

#[test]
fn each_kind_of_picture_is_read_and_refused_when_it_is_cut_short() {
    let drawing = svg(r#"<path d="M0 0h20v20H0z" fill="red"/><path d="M20 0h20v20H20z"/>"#);
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let photos = [Png, Jpeg, Gif, WebP, Bmp].map(|it| flag(40, 20, it));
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
