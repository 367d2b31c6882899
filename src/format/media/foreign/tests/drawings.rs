//! SVG. These tests have no font but the built-in one.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::kinds::gzip;
use super::*;
use crate::base::Bitmap;

fn embedding(media_type: &str, file: &[u8]) -> String {
    let data = BASE64_STANDARD.encode(file);
    format!(r#"<image width="40" height="20" href="data:{media_type};base64,{data}"/>"#)
}

/// The first and the last column in which anything is painted, and likewise the rows.
fn painted(bitmap: &Bitmap) -> [[u32; 2]; 2] {
    let places = (0..bitmap.height()).flat_map(|y| (0..bitmap.width()).map(move |x| [x, y]));
    let places: Vec<_> = places.filter(|&[x, y]| bitmap.get(x, y).alpha > 0).collect();
    let along = |axis: usize| places.iter().map(move |place| place[axis]);
    [0, 1].map(|axis| [along(axis).min().unwrap(), along(axis).max().unwrap()])
}

#[test]
fn words_are_drawn_however_the_file_is_written() {
    let words = r#"<text xml:space="preserve" style="font-size:12px;font-family:'No Such Font'"
        ><tspan x="2" y="14">Zoë</tspan></text>"#;
    let (plain, text) = (svg(words), String::from_utf8(svg(words)).unwrap());
    let expected = artwork(&plain).bitmap;
    // A capital is about 9 pixels high, and there are two texels to a pixel.
    let [[left, right], [top, bottom]] = painted(&expected);
    assert!((4..7).contains(&left) && right > 40 && (9..12).contains(&top) && bottom < 30);

    let declared = |encoding| format!(r#"<?xml version="1.0" encoding="{encoding}"?>{text}"#);
    let utf16 = format!("\u{feff}{}", declared("UTF-16"));
    for bytes in [
        gzip(&plain),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        declared("iso-8859-1").chars().map(|it| it as u8).collect(),
        format!(r#"<!-- <a> --><!DOCTYPE svg [<!ENTITY e "<g/>">]>{text}"#).into(),
        text.replace(r#"xmlns="http://www.w3.org/2000/svg""#, "").into(),
    ] {
        assert!(artwork(&bytes).bitmap == expected && warnings(&bytes).is_empty());
    }
}

#[test]
fn a_scratch_costume_grows_to_hold_its_words() {
    let costume = |font: &str, width: u32| {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="30"
            viewBox="0,0,{width},30"><text transform="translate(2,20) scale(0.5,0.5)" font-size="40"
            stroke-dashoffset="0" font-family="{font}"><tspan x="0" dy="0">GAME OVER</tspan></text></svg>"#
        );
        artwork(text.as_bytes())
    };
    let span = |picture: &ImportedPicture| painted(&picture.bitmap)[0][1] as f64 / 2.0;
    for font in ["Sans Serif", "Serif", "Handwriting", "Marker", "Curly", "Pixel"] {
        let (roomy, tight) = (costume(font, 200), costume(font, 100));
        assert_eq!(roomy.size, Point::new(200.0, 30.0));
        assert!(span(&tight) == span(&roomy) && tight.size.x > span(&tight), "{font}");
        assert!(tight.size.x > 100.0 && tight.size.y == 30.0, "{font}");
    }
}

#[test]
fn the_words_of_scratch_2_hang_from_their_origin_in_lines() {
    let costume = svg(r#"<!-- Exported by Scratch - http://scratch.mit.edu/ -->
        <text x="320" y="200" font-family="Helvetica" font-size="8">H&amp;
H</text>"#);
    let [[left, _], [top, bottom]] = painted(&artwork(&costume).bitmap);
    assert!(left < 8 && top < 8 && bottom > 32, "{left} {top} {bottom}");
}

#[test]
fn a_picture_inside_a_drawing_is_drawn() {
    let inner = svg(r#"<rect width="20" height="20" fill="red"/>"#);
    for image in [
        embedding("img/png", &flag(8, 4, ImageFormat::Png)),
        embedding("image/jpeg", &flag(2 * limits::IMPORTED_SIDE, 1_280, ImageFormat::Jpeg)),
        embedding("image/bmp", &flag(8, 4, ImageFormat::Bmp)),
        embedding("image/svg+xml", &inner),
    ] {
        let bitmap = artwork(&svg(&image)).bitmap;
        assert!(is_red(bitmap.get(10, 20)) && !is_red(bitmap.get(70, 20)), "{image:.60}");
    }
}

#[test]
#[allow(clippy::disallowed_methods, reason = "the drawing needs a file to refer to")]
fn a_drawing_loads_no_other_file_and_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, svg(r#"<rect width="40" height="20" fill="red"/>"#)).unwrap();
    let link = format!(r#"<image href="{}" width="40" height="20"/>"#, other.display());
    let within = |body: &str| embedding("image/svg+xml", &svg(body));
    let mut huge = flag(8, 8, ImageFormat::Gif);
    huge[6..10].fill(0xff);
    for (part, warning) in [
        (link.clone(), "“other.svg”"),
        (within(&link), "“other.svg”"),
        (within(&within("<g/>")), "too intricate"),
        (embedding("image/png", &flag(8, 4, ImageFormat::Png)[..60]), "PNG picture is damaged"),
        (embedding("image/gif", &huge), "too large"),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>".into(), "text box"),
        (r#"<text y="4" font-size="4">猫</text>"#.into(), "“猫”"),
    ] {
        let bytes = svg(&format!(r#"{part}<rect width="2" height="2"/>"#));
        assert_eq!(artwork(&bytes).bitmap.get(30, 30), Color::CLEAR);
        assert!(warnings(&bytes).contains(warning), "{}", warnings(&bytes));
    }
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
        &format!("<text>{}</text>", "<tspan>word</tspan>".repeat(5_000)),
    ] {
        assert!(refusal(&svg(body)).contains("too intricate"), "{body:.60}");
    }
}

#[test]
fn a_detailed_drawing_with_shadows_is_not_too_intricate() {
    let shadowed = r#"<filter id="f"><feDropShadow stdDeviation="2"/></filter><clipPath id="c">
        <circle r="30"/></clipPath><rect width="30" height="10" filter="url(#f)" clip-path="url(#c)"/>"#;
    for bytes in [&svg(shadowed)[..], include_bytes!("../../../../../assets/art/track.svg")] {
        assert!(artwork(bytes).bitmap.texels().iter().any(|it| it.alpha == 255));
    }
}
