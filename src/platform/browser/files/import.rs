//! Decodes a file that is brought into a project, with the browser's own decoders where ours end.

use image::RgbaImage;
use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, ImageBitmap};

use crate::base::{Message, limits};
use crate::format::foreign::for_browser::{BrowserPhoto, BrowserPicture, most_frames};
use crate::format::foreign::{Imported, read_imported_file};
use crate::platform::Background;
use crate::platform::browser::dom::{self, JsResult, get, object, settled};

pub(crate) fn decode(
    read: impl FnOnce() -> Result<Vec<u8>, Message> + Send + 'static,
) -> Background<Result<Imported, Message>> {
    let prepared = read().and_then(|bytes| Ok((BrowserPicture::of(&bytes)?, bytes)));
    match prepared {
        Err(cause) => Background::start(|| Err(cause)),
        Ok((None, bytes)) => Background::start(move || read_imported_file(&bytes)),
        Ok((Some(BrowserPicture::Photo(photo)), bytes)) => Background::awaiting(async move {
            let refusal = photo.refusal.clone();
            decode_photo(photo, &Uint8Array::from(&*bytes)).await.map_err(|_| refusal)
        }),
        Ok((Some(BrowserPicture::Drawing(it)), _)) => Background::awaiting(async move {
            let painted = paint_drawing(&it.address, it.drawing.texels()).await;
            it.drawing.finish(painted.ok())
        }),
    }
}

/// The browser turns it upright, and converts it to sRGB.
async fn decode_photo(photo: BrowserPhoto, file: &Uint8Array) -> JsResult<Imported> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(file))?;
    let decoding = dom::window()?.create_image_bitmap_with_blob(&blob)?;
    let bitmap: ImageBitmap = JsFuture::from(decoding).await?.dyn_into()?;
    let size = (bitmap.width(), bitmap.height());
    let still = pixels_of(&bitmap, within(size, limits::IMPORTED_SIDE));
    bitmap.close();
    let most = most_frames(u64::from(size.0) * u64::from(size.1));
    let frames = match photo.is_animated {
        true => webp_frames(file, within(size, limits::ANIMATION_SIDE), most + 1).await.ok(),
        false => None,
    };
    Ok(photo.finish(still?, frames.unwrap_or_default(), most))
}

/// Fails without `ImageDecoder`, which Safari and pages over plain http lack.
async fn webp_frames(
    file: &Uint8Array,
    size: (u32, u32),
    most: usize,
) -> JsResult<Vec<Option<RgbaImage>>> {
    let class: Function = get(&js_sys::global(), "ImageDecoder").dyn_into()?;
    let options = object(&[("data", file.into()), ("type", "image/webp".into())]);
    let decoder = Reflect::construct(&class, &Array::of1(&options))?;
    let tracks = get(&decoder, "tracks");
    settled(get(&tracks, "ready")).await?;
    settled(get(&decoder, "completed")).await?;
    let count = get(&get(&tracks, "selectedTrack"), "frameCount").as_f64().unwrap_or(0.0);
    let mut frames = Vec::new();
    for index in 0..most.min(count as usize) {
        frames.push(frame(&decoder, index, size).await.ok());
    }
    dom::call(&decoder, "close", &Array::new())?;
    Ok(frames)
}

async fn frame(decoder: &JsValue, index: usize, size: (u32, u32)) -> JsResult<RgbaImage> {
    let options = object(&[("frameIndex", index.into())]);
    let image = get(&dom::call_async(decoder, "decode", &Array::of1(&options)).await?, "image");
    let pixels = pixels_of(&image, size);
    dom::call(&image, "close", &Array::new())?;
    pixels
}

async fn paint_drawing(address: &str, size: (u32, u32)) -> JsResult<RgbaImage> {
    let image: Element = dom::create("img")?;
    image.set_attribute("src", address)?;
    dom::call_async(&image, "decode", &Array::new()).await?;
    pixels_of(&image, size)
}

/// Stretches anything that a canvas can draw to that size.
fn pixels_of(image: &JsValue, (width, height): (u32, u32)) -> JsResult<RgbaImage> {
    let (canvas, context) = dom::readable_canvas()?;
    canvas.set_width(width);
    canvas.set_height(height);
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    let whole: Array = [0, 0, width, height].into_iter().map(JsValue::from).collect();
    dom::call(&context, "drawImage", &Array::of1(image).concat(&whole))?;
    let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into())?;
    RgbaImage::from_raw(width, height, pixels.data().0).ok_or(JsValue::NULL)
}

/// A size in the same proportions, with no side longer than `side`.
fn within((width, height): (u32, u32), side: u32) -> (u32, u32) {
    let share = (f64::from(side) / f64::from(width.max(height))).min(1.0);
    [width, height].map(|it| ((f64::from(it) * share).round() as u32).max(1)).into()
}
