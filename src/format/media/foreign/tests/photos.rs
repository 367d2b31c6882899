//! The formats, sizes and colour profiles of photos.

use image::{ImageBuffer, LumaA};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};

use super::*;

/// EXIF with one entry, orientation 6: turn it clockwise, so that the left side is on top.
const TURNED: &[u8] =
    b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
/// Full cyan and yellow on the left, and no ink on the right.
const INKS: &[u8] = include_bytes!("green-and-white-inks.jpg");

fn with_segment(jpeg: &[u8], segment: &[u8]) -> Vec<u8> {
    [&jpeg[..2], segment, &jpeg[2..]].concat()
}

fn with_profile(jpeg: &[u8], icc: &[u8]) -> Vec<u8> {
    let length = (icc.len() as u16 + 16).to_be_bytes();
    with_segment(jpeg, &[b"\xff\xe2", &length[..], b"ICC_PROFILE\0\x01\x01", icc].concat())
}

/// One pixel, with whatever `describe` says about its colour.
fn png_pixel(samples: &[u8], describe: impl FnOnce(&mut png::Info<'_>)) -> Vec<u8> {
    let (mut info, mut bytes) = (png::Info::with_size(1, 1), Vec::new());
    info.color_type = png::ColorType::Rgba;
    describe(&mut info);
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_image_data(samples).unwrap();
    writer.finish().unwrap();
    bytes
}

#[track_caller]
fn assert_near(color: Color, expected: [u8; 4]) {
    let is_near = color.to_bytes().iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 4);
    assert!(is_near, "{color:?} is not {expected:?}");
}

#[test]
fn a_lossy_webp_keeps_its_clear_part_and_an_animated_one_its_frames() {
    let bitmap = artwork(include_bytes!("red-and-clear.webp")).bitmap;
    assert!(is_red(bitmap.get(4, 4)) && bitmap.get(28, 4).alpha == 0);
    let (file, warnings) = read_imported_file(include_bytes!("red-green-blue.webp")).unwrap();
    let ImportedFile::Animation(frames) = file else { panic!("{file:?}") };
    let colors: Vec<_> = frames.iter().map(|frame| frame.bitmap.get(1, 1)).collect();
    assert_eq!((colors, warnings), ([0xff0000, 0xff00, 0xff].map(Color::opaque).into(), vec![]));
}

#[test]
fn a_large_photo_is_scaled_down_and_turned_upright() {
    let bytes = with_segment(&flag(2 * limits::IMPORTED_SIDE, 16, ImageFormat::Jpeg), TURNED);
    let bitmap = artwork(&bytes).bitmap;
    assert_eq!((bitmap.width(), bitmap.height()), (8, limits::IMPORTED_SIDE));
    assert!(is_red(bitmap.get(4, 10)) && !is_red(bitmap.get(4, bitmap.height() - 10)));
}

#[test]
fn scaling_down_gives_an_edge_no_rim_whatever_its_samples() {
    let stripes = |x, _| LumaA(if x % 2 == 0 { [255_u8, 255] } else { [0, 0] });
    let image = DynamicImage::from(ImageBuffer::from_fn(2 * limits::IMPORTED_SIDE, 2, stripes));
    let (grey16, rgba8, rgba16) = (image.to_luma_alpha16(), image.to_rgba8(), image.to_rgba16());
    for image in [image, grey16.into(), rgba8.into(), rgba16.into()] {
        let texel = artwork(&encoded(image, ImageFormat::Png)).bitmap.get(9, 0);
        assert_eq!(texel.to_bytes(), [255, 255, 255, 128]);
    }
}

#[test]
fn a_wide_gamut_is_converted_in_jpeg_and_png() {
    // By their published matrices, these are sRGB's red in Display P3 and in Adobe RGB.
    for (profile, [red, green, blue]) in [
        (ColorProfile::new_display_p3(), [234, 51, 35]),
        (ColorProfile::new_adobe_rgb(), [219, 0, 0]),
    ] {
        let icc = profile.encode().unwrap();
        let png =
            png_pixel(&[red, green, blue, 90], |it| it.icc_profile = Some(icc.clone().into()));
        assert_near(artwork(&png).bitmap.get(0, 0), [255, 0, 0, 90]);
        let plain = RgbImage::from_pixel(8, 8, Rgb([red, green, blue]));
        let jpeg = with_profile(&encoded(plain.into(), ImageFormat::Jpeg), &icc);
        let Color { red, green, blue, .. } = artwork(&jpeg).bitmap.get(4, 4);
        assert!(red > 250 && green.max(blue) < 12, "{red} {green} {blue}");
    }
}

#[test]
fn linear_light_is_converted_by_a_grey_profile_or_a_gamma() {
    let linear = Some(png::ScaledFloat::new(1.0));
    // By sRGB's curve, half the light is 188, and 0.2% of it is 7.
    let grey = png_pixel(&[128], |it| {
        it.color_type = png::ColorType::Grayscale;
        it.icc_profile = Some(ColorProfile::new_gray_with_gamma(1.0).encode().unwrap().into());
    });
    assert_near(artwork(&grey).bitmap.get(0, 0), [188, 188, 188, 255]);
    let deep = png_pixel(&[128, 0, 0, 131, 0, 0, 255, 255], |it| {
        (it.bit_depth, it.source_gamma) = (png::BitDepth::Sixteen, linear);
    });
    assert_near(artwork(&deep).bitmap.get(0, 0), [188, 7, 0, 255]);
}

#[test]
fn colours_that_are_marked_as_srgb_stay_exact() {
    let (color, icc) = ([9, 30, 201, 255], ColorProfile::new_srgb().encode().unwrap());
    for png in [
        png_pixel(&color, |it| it.icc_profile = Some(icc.into())),
        png_pixel(&color, |it| it.source_gamma = Some(png::ScaledFloat::new(0.45455))),
    ] {
        assert_eq!(artwork(&png).bitmap.get(0, 0).to_bytes(), color);
    }
}

/// A press on which cyan and yellow make #00b050, and any other ink black.
fn press_profile() -> Vec<u8> {
    let lab = |l: f32, a: f32, b: f32| [l * 652.8, (a + 128.0) * 256.0, (b + 128.0) * 256.0];
    let corner = |inks| match inks {
        0 => lab(100.0, 0.0, 0.0),
        0b1010 => lab(63.1, -55.6, 38.2),
        _ => lab(0.0, 0.0, 0.0),
    };
    let straight = |channels| LutStore::Store16([0, u16::MAX].repeat(channels));
    let mut profile = ColorProfile::default();
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    profile.profile_class = ProfileClass::OutputDevice;
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: straight(4),
        clut_table: LutStore::Store16((0..16).flat_map(corner).map(|it| it as u16).collect()),
        output_table: straight(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

#[test]
fn inks_are_converted_by_their_profile_and_turned_upright() {
    let jpeg = with_segment(&with_profile(INKS, &press_profile()), TURNED);
    let bitmap = artwork(&jpeg).bitmap;
    assert_near(bitmap.get(8, 4), [0, 0xb0, 0x50, 255]);
    assert_near(bitmap.get(8, 28), [255; 4]);
    assert_eq!(warnings(&jpeg), "");
}

#[test]
fn a_profile_that_is_missing_or_damaged_is_mentioned() {
    assert_near(artwork(INKS).bitmap.get(4, 4), [0, 255, 0, 255]);
    assert!(warnings(INKS).contains("CMYK"));
    let jpeg = with_profile(&flag(32, 8, ImageFormat::Jpeg), &[7; 200]);
    assert!(is_red(artwork(&jpeg).bitmap.get(2, 2)) && warnings(&jpeg).contains("profile"));
}
