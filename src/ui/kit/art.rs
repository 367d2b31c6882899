//! Icons and illustrations, rasterized from SVG at the size that they are shown.

use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    pos2,
};
use resvg::{tiny_skia, usvg};

/// Declares an enum with a variant for each SVG file in a folder of `assets`.
macro_rules! svg_enum {
    ($(#[$meta:meta])* $name:ident in $folder:literal { $($variant:ident = $file:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $name {
            $($variant,)+
        }

        impl $name {
            fn svg(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../../assets/", $folder, "/", $file, ".svg")),)+
                }
            }
        }
    };
}

svg_enum! {
    /// A one-colour symbol, tinted when it is painted.
    Icon in "icons" {
        Arrow = "arrow",
        ArrowLeft = "arrow-left",
        ArrowUp = "arrow-up",
        Assign = "assign",
        Backdrop = "backdrop",
        Bucket = "bucket",
        CatBasic = "cat-basic",
        CatControl = "cat-control",
        CatLists = "cat-lists",
        CatLooks = "cat-looks",
        CatMath = "cat-math",
        CatMotion = "cat-motion",
        CatPen = "cat-pen",
        CatSensing = "cat-sensing",
        CatSound = "cat-sound",
        CatVariables = "cat-variables",
        Check = "check",
        Clock = "clock",
        Close = "close",
        Console = "console",
        Copy = "copy",
        Cut = "cut",
        Delete = "delete",
        Down = "down",
        Dropper = "dropper",
        Duplicate = "duplicate",
        Embed = "embed",
        Ellipse = "ellipse",
        EllipseFilled = "ellipse-filled",
        Eraser = "eraser",
        Examples = "examples",
        Eye = "eye",
        EyeOff = "eye-off",
        Fence = "fence",
        File = "file",
        Fit = "fit",
        Flag = "flag",
        Flask = "flask",
        FlipLeftRight = "flip-left-right",
        FlipUpDown = "flip-up-down",
        Folder = "folder",
        Ghost = "ghost",
        Grip = "grip",
        Help = "help",
        Left = "left",
        Line = "line",
        List = "list",
        Locate = "locate",
        Menu = "menu",
        Microphone = "microphone",
        Minus = "minus",
        Moon = "moon",
        More = "more",
        Move = "move",
        New = "new",
        Open = "open",
        Paste = "paste",
        Pause = "pause",
        Pin = "pin",
        Pivot = "pivot",
        Play = "play",
        Plot = "plot",
        Plus = "plus",
        Present = "present",
        Queue = "queue",
        Rectangle = "rectangle",
        RectangleFilled = "rectangle-filled",
        Redo = "redo",
        Repaint = "repaint",
        Reset = "reset",
        Resize = "resize",
        Rewind = "rewind",
        Right = "right",
        Rotate = "rotate",
        Save = "save",
        Search = "search",
        Select = "select",
        SelectAll = "select-all",
        Share = "share",
        Sibling = "sibling",
        SoftBrush = "soft-brush",
        Speaker = "speaker",
        SpeakerOff = "speaker-off",
        Stamp = "stamp",
        Step = "step",
        StepBack = "step-back",
        Stop = "stop",
        Sun = "sun",
        TakeOut = "take-out",
        Text = "text",
        Tile = "tile",
        Tour = "tour",
        Trace = "trace",
        Undo = "undo",
        Up = "up",
        Wait = "wait",
        Warning = "warning",
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
    }
}

svg_enum! {
    /// A full-colour illustration.
    Art in "art" {
        Hero = "hero",
        Logo = "logo",
        Rabbit = "rabbit",
        Turtle = "turtle",
        World = "world",
    }
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, center: Pos2, size: f32, color: Color32) {
        paint(painter, self.svg(), Rect::from_center_size(center, Vec2::splat(size)), Some(color));
    }
}

impl Art {
    /// Paints the illustration centred in `rect`, as large as fits.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        paint(painter, self.svg(), rect, None);
    }

    pub(crate) fn paint_in_one_color(self, painter: &Painter, rect: Rect, color: Color32) {
        paint(painter, self.svg(), rect, Some(color));
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn window_icon() -> Option<egui::IconData> {
    const SIDE: u32 = 128;
    let pixmap = render(crate::platform::launcher::ICON, |natural| SIDE as f32 / natural.x)?;
    Some(egui::IconData { rgba: pixmap.take_demultiplied(), width: SIDE, height: SIDE })
}

/// Like [`paint`], for one of many pictures. Only a few are rasterized on each frame.
pub(super) fn paint_soon(painter: &Painter, svg: &'static str, rect: Rect) {
    const NEW_PER_FRAME: u32 = 8;
    let (context, pixels) = (painter.ctx(), (rect.size() * painter.pixels_per_point()).round());
    let (pass, id) = (context.cumulative_pass_nr(), texture_id(svg, pixels, false));
    let must_wait = painter.clip_rect().intersects(rect)
        && context.data_mut(|data| {
            let is_new = data.get_temp::<TextureHandle>(id).is_none();
            let (last, count) = data.get_temp_mut_or_default::<(u64, u32)>(Id::unique("new art"));
            *count = if *last == pass { *count } else { 0 } + u32::from(is_new);
            *last = pass;
            is_new && *count > NEW_PER_FRAME
        });
    if must_wait { context.request_repaint() } else { paint(painter, svg, rect, None) }
}

fn paint(painter: &Painter, svg: &'static str, rect: Rect, color: Option<Color32>) {
    let density = painter.pixels_per_point();
    if painter.clip_rect().intersects(rect)
        && let Some(texture) =
            texture(painter.ctx(), svg, (rect.size() * density).round(), color.is_some())
    {
        let size = texture.resolution_vec2() / density;
        let corner = ((rect.center() - size / 2.0) * density).round() / density;
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(
            texture.id(),
            Rect::from_min_size(corner, size),
            whole,
            color.unwrap_or(Color32::WHITE),
        );
    }
}

fn texture_id(svg: &'static str, pixels: Vec2, is_mask: bool) -> Id {
    Id::unique((svg.as_ptr(), pixels.x as u32, pixels.y as u32, is_mask))
}

fn texture(
    context: &Context,
    svg: &'static str,
    pixels: Vec2,
    is_mask: bool,
) -> Option<TextureHandle> {
    let id = texture_id(svg, pixels, is_mask);
    if let Some(cached) = context.data(|data| data.get_temp(id)) {
        return Some(cached);
    }
    let pixmap = render(svg, |natural| (pixels / natural).min_elem())?;
    let color = |pixel: &tiny_skia::PremultipliedColorU8| match is_mask {
        true => Color32::from_white_alpha(pixel.alpha()),
        false => Color32::from_rgba_premultiplied(
            pixel.red(),
            pixel.green(),
            pixel.blue(),
            pixel.alpha(),
        ),
    };
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    let image = ColorImage::new(size, pixmap.pixels().iter().map(color).collect());
    let texture = context.load_texture("art", image, TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture)
}

pub(super) fn render(svg: &str, scale_for: impl FnOnce(Vec2) -> f32) -> Option<tiny_skia::Pixmap> {
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let natural = Vec2::new(tree.size().width(), tree.size().height());
    let scale = scale_for(natural);
    let size = (natural * scale).round();
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}
