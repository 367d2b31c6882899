//! Converts a decoded picture to sRGB.

use std::mem;

use image::{DynamicImage, RgbaImage};
use moxcms::{
    ColorProfile, DataColorSpace, Layout, ToneReprCurve, TransformExecutor, TransformOptions,
    curve_from_gamma,
};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::color_space::ColorSpace;

/// Gives `None`, and leaves the image as it is, if the profile cannot be used.
pub(super) fn convert(image: &mut DynamicImage, from: &ColorSpace, file: &[u8]) -> Option<()> {
    match from {
        ColorSpace::Srgb | ColorSpace::Cmyk(None) => Some(()),
        ColorSpace::Gamma(gamma) => convert_rgb(image, &srgb_with_curve(curve_from_gamma(*gamma))),
        ColorSpace::Profile(icc) => {
            let profile = ColorProfile::new_from_slice(icc).ok()?;
            match profile.color_space {
                DataColorSpace::Rgb => convert_rgb(image, &profile),
                DataColorSpace::Gray if profile.pcs == DataColorSpace::Xyz => {
                    convert_rgb(image, &srgb_with_curve(profile.gray_trc?))
                }
                _ => None,
            }
        }
        ColorSpace::Cmyk(Some(icc)) => {
            *image = from_inks(file, &ColorProfile::new_from_slice(icc).ok()?)?.into();
            Some(())
        }
    }
}

fn srgb_with_curve(curve: ToneReprCurve) -> ColorProfile {
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    [profile.red_trc, profile.green_trc, profile.blue_trc] = [(); 3].map(|()| Some(curve.clone()));
    profile
}

fn convert_rgb(image: &mut DynamicImage, from: &ColorProfile) -> Option<()> {
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let narrow = from.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
    if only_rounds(&*narrow)? {
        return Some(());
    }
    if image.color().bytes_per_pixel() > image.color().channel_count() {
        // In 8 bits, the shadows of a linear picture would come out in bands.
        let wide = from.create_transform_16bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
        *image = mem::take(image).into_rgba16().into();
        in_place(image.as_mut_rgba16()?, &*wide)
    } else {
        *image = mem::take(image).into_rgba8().into();
        in_place(image.as_mut_rgba8()?, &*narrow)
    }
}

/// Most profiles are some variant of sRGB, and pixel art must then keep its exact colours.
fn only_rounds(transform: &dyn TransformExecutor<u8>) -> Option<bool> {
    const LEVELS: [u8; 4] = [16, 64, 160, 240];
    let colors = LEVELS.map(|red| LEVELS.map(|green| LEVELS.map(|blue| [red, green, blue, 255])));
    let before = colors.as_flattened().as_flattened().as_flattened();
    let mut after = before.to_vec();
    in_place(&mut after, transform)?;
    Some(before.iter().zip(after).all(|(before, after)| before.abs_diff(after) <= 2))
}

/// `image` would give a CMYK JPEG only as red, green and blue, which no profile can be applied to.
fn from_inks(jpeg: &[u8], profile: &ColorProfile) -> Option<RgbaImage> {
    (profile.color_space == DataColorSpace::Cmyk).then_some(())?;
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
    let as_inks = DecoderOptions::default().jpeg_set_out_colorspace(colorspace::ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), as_inks);
    let mut samples = decoder.decode().ok()?;
    // A JPEG has 255 for no ink.
    for sample in &mut samples {
        *sample = !*sample;
    }
    in_place(&mut samples, &*transform)?;
    let size = decoder.info()?;
    RgbaImage::from_raw(size.width.into(), size.height.into(), samples)
}

fn in_place<T: Copy + Default>(
    samples: &mut [T],
    transform: &dyn TransformExecutor<T>,
) -> Option<()> {
    const SAMPLES_AT_ONCE: usize = 4 << 12;
    (samples.chunks_mut(SAMPLES_AT_ONCE))
        .try_for_each(|part| transform.transform(&Vec::from(&*part), part).ok())
}
