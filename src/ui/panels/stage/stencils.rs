//! One white texture with a rectangle and an ellipse of every small size in pixels. A small shape
//! of any colour is then a single quad, and still has a smooth edge.

use egui::{Color32, ColorImage, Rect, Vec2, vec2};

use super::batch::{Batch, Quad};

/// The longest side of a stencil, in texels.
const LONGEST: usize = 24;
/// The largest shape, in pixels, that a stretched stencil can draw without blur.
const MOST_PIXELS: f32 = 1.25 * LONGEST as f32;
/// The side of each half of the texture: rectangles on the left, and ellipses on the right.
const SIDE: usize = start(LONGEST + 1);

/// Where the stencils of a length begin. One clear texel lies between them and the shorter ones.
const fn start(length: usize) -> usize {
    length * (length + 1) / 2
}

pub(super) fn image() -> ColorImage {
    let mut image = vec![Color32::TRANSPARENT; 2 * SIDE * SIDE];
    let texels = || (1..=LONGEST).flat_map(|length| (0..length).map(move |at| (length, at)));
    for (height, y) in texels() {
        for (width, x) in texels() {
            let index = (start(height) + y) * 2 * SIDE + start(width) + x;
            let radii = vec2(width as f32, height as f32) / 2.0;
            let share = ellipse_coverage(vec2(x as f32 + 0.5, y as f32 + 0.5) - radii, radii);
            image[index] = Color32::WHITE;
            image[index + SIDE] = Color32::from_white_alpha((share * 255.0) as u8);
        }
    }
    ColorImage::new([2 * SIDE, SIDE], image)
}

/// The fraction of a texel that an ellipse covers, at `offset` from its centre.
fn ellipse_coverage(offset: Vec2, radii: Vec2) -> f32 {
    let (level, slope) = ((offset / radii).length(), (offset / radii / radii).length());
    if slope == 0.0 { 1.0 } else { (0.5 + (1.0 - level) * level / slope).clamp(0.0, 1.0) }
}

/// A solid rectangle or ellipse on the screen.
#[derive(Clone, Copy)]
pub(super) struct Stencil {
    quad: Quad,
    pixels: Vec2,
    is_round: bool,
}

impl Stencil {
    /// `None` for a large ellipse, and for a shape too thin to have a direction.
    #[inline]
    pub(super) fn of(quad: Quad, is_round: bool, pixels_per_point: f32) -> Option<Self> {
        let half = vec2(quad.right.length_sq().sqrt(), quad.up.length_sq().sqrt());
        let pixels = half * 2.0 * pixels_per_point;
        let fits = pixels.min_elem() > 1e-6 && (!is_round || pixels.max_elem() <= MOST_PIXELS);
        fits.then_some(Self { quad, pixels, is_round })
    }

    /// `batch` must be using the texture of [`image`].
    #[inline]
    pub(super) fn add_to(self, batch: &mut Batch, color: Color32) {
        const TEXEL: Vec2 = vec2(0.5 / SIDE as f32, 1.0 / SIDE as f32);
        let Self { quad, pixels, is_round } = self;
        // What is thinner than a pixel is drawn a pixel wide, and that much fainter.
        let shown = pixels.max(Vec2::splat(1.0));
        let color = match shown == pixels {
            true => color,
            false => color.gamma_multiply(pixels.x * pixels.y / (shown.x * shown.y)),
        };
        if shown.max_elem() > MOST_PIXELS {
            let edges =
                [-1.0, 1.0].map(|margin| quad.scaled((shown + Vec2::splat(margin)) / pixels));
            let solid = TEXEL * (start(LONGEST) + LONGEST / 2) as f32;
            return batch.add_feathered(edges, solid.to_pos2(), color);
        }
        let [width, height] =
            [shown.x, shown.y].map(|side| ((side + 0.5) as u8).min(LONGEST as u8));
        let left = start(width.into()) + if is_round { SIDE } else { 0 };
        // The quad reaches to the middles of the clear texels around its stencil.
        let (corner, texels) = (
            vec2(left as f32 - 0.5, start(height.into()) as f32 - 0.5),
            vec2(width.into(), height.into()),
        );
        let reach = texels + Vec2::splat(1.0);
        let uv = Rect::from_min_size((corner * TEXEL).to_pos2(), reach * TEXEL);
        batch.add(quad.scaled(shown * reach / (pixels * texels)), uv, color);
    }
}
