//! What each kind of morph becomes.

use serde_json::Value as Json;

use super::Morph;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    World,
    Playfield,
    Holder,
    Book,
    /// The playfield that a flap's tab opens.
    Flap,
    FlapTab,
    /// The bar that a morph was collapsed into.
    CollapsedBar,
    /// A scrolling text, or a GeeMail.
    ScrollPane,
    TrashCan,
    Sketch,
    /// A picture that did something in Etoys, such as a link to another project.
    Icon,
    Rectangle,
    Ellipse,
    Polygon,
    Sector,
    Connector,
    Text,
    Label,
    /// A button inside a placeholder, of which only the look is kept.
    Caption,
    Button,
    Slider,
    Joystick,
    KeyWatcher,
    Watcher,
    /// Etoys' Stop, Step and Go buttons.
    ScriptControls,
    LooseTiles,
    /// A world of Kedama, Etoys' particle system. `Patch` is one of its grids, and `Breed` is the
    /// icon that stands for one kind of particle.
    ParticleField,
    Patch,
    Breed,
    Calendar,
    Placeholder,
}

pub(crate) const EDGE_MODES: [&str; 4] =
    ["leftEdgeMode", "rightEdgeMode", "topEdgeMode", "bottomEdgeMode"];

impl Role {
    /// `None` for Etoys' own tools, whose work is done by our panels.
    pub(super) fn of(morph: Morph<'_>) -> Option<Self> {
        let (class, has) = (morph.inner.class(), |field| morph.has(field));
        Some(match class {
            _ if has("firstTileRow") || has("scriptedPlayer") && has("referent") => return None,
            "ImageMorph" if is_dot(morph) => return None,
            "StandardViewer" | "CategoryViewer" | "HaloMorph" | "SugarNavigatorBar" => return None,
            "SugarNavTab" | "HandMorph" => return None,
            "KedamaMorph" => Self::ParticleField,
            "KedamaPatchMorph" => Self::Patch,
            "KedamaTurtleMorph" => Self::Breed,
            "CalendarMorph" => Self::Calendar,
            "KeyPressMorph" => Self::KeyWatcher,
            "JoystickMorph" => Self::Joystick,
            "AllScriptsTool" => Self::ScriptControls,
            "ScriptingTileHolder" => Self::LooseTiles,
            "TrashCanMorph" => Self::TrashCan,
            "ProjectViewMorph" => Self::Icon,
            "WatcherWrapper" | "FollowingWatcher" | "NumericReadoutTile" => Self::Watcher,
            _ if class.starts_with("DrG") && !has("contents") => Self::Placeholder,
            _ if has("resultType") || has("testPart") || has("operatorOrExpression") => {
                Self::LooseTiles
            }
            _ if has("uncollapsedMorph") => Self::CollapsedBar,
            _ if has("scroller") => Self::ScrollPane,
            _ if has("pages") => Self::Book,
            _ if has("referent") && has("edgeToAdhereTo") => Self::FlapTab,
            _ if has("turtleTrailsForm") && morph.field("indicateCursor").is_true() => Self::Holder,
            _ if has("turtleTrailsForm") => Self::Playfield,
            _ if has("minVal") => Self::Slider,
            _ if has("actWhen") || has("scriptSelector") => Self::Button,
            _ if morph.is_picture() => Self::Sketch,
            _ if has("vertices") && has("angle") => Self::Sector,
            _ if has("vertices") && has("closed") => Self::Polygon,
            _ if has("constraints") && has("line") => Self::Connector,
            _ if has("text") && has("textStyle") => Self::Text,
            _ if morph.field("getSelector").non_nil().is_some() => Self::Watcher,
            _ if has("contents") && has("font") => Self::Label,
            "EllipseMorph" | "CircleMorph" => Self::Ellipse,
            "Morph" | "BorderedMorph" | "RectangleMorph" | "AlignmentMorph" => Self::Rectangle,
            "GradientFillMorph" | "TextFieldMorph" | "TextContainerMorph" => Self::Rectangle,
            "BasicButton" => Self::Rectangle,
            _ if morph.picture().has("bits") => Self::Icon,
            _ => Self::Placeholder,
        })
    }

    /// Whether the contents have coordinates of their own.
    pub(crate) fn is_playfield(self) -> bool {
        matches!(
            self,
            Self::World
                | Self::Playfield
                | Self::Holder
                | Self::Book
                | Self::Flap
                | Self::ScrollPane
        )
    }

    /// Whether a child morph becomes a player, rather than being a part of its parent.
    pub(super) fn keeps_child(self, child: Morph<'_>) -> bool {
        match self {
            Self::Button => child.is_picture(),
            // Unnamed children are the handles for editing the shape.
            Self::Polygon | Self::Sector => child.name().is_some(),
            Self::Sketch | Self::Rectangle | Self::Ellipse | Self::Text => true,
            _ => self.is_playfield(),
        }
    }

    /// What a morph inside a placeholder becomes. `None` if only what is inside it matters.
    pub(super) fn as_part(self, morph: Morph<'_>) -> Option<Self> {
        match self {
            Self::Text | Self::Label | Self::Sketch | Self::Icon | Self::Polygon => Some(self),
            _ if self.is_playfield() || morph.player().is_some() => Some(self),
            Self::Button if morph.is_picture() => Some(Self::Sketch),
            Self::Button if morph.children().any(Morph::is_picture) => None,
            Self::Button | Self::Watcher | Self::LooseTiles => Some(Self::Caption),
            _ => None,
        }
    }

    /// Whether the scripts and watched values depend only on the player's class.
    pub(crate) fn can_have_siblings(self) -> bool {
        !matches!(
            self,
            Self::World
                | Self::Button
                | Self::FlapTab
                | Self::CollapsedBar
                | Self::TrashCan
                | Self::Watcher
                | Self::Breed
        )
    }

    /// State that Etoys keeps in the morph, and that we keep in variables of the same names.
    pub(super) fn settings(self, morph: Morph<'_>) -> Vec<(&'static str, Json)> {
        let number = |field| morph.field(field).number();
        match self {
            Self::KeyWatcher => {
                let key = key_name(morph.field("currentKey").text().unwrap_or("a"));
                vec![("currentKey", key.into())]
            }
            Self::Calendar => {
                let day = morph.field("date").field("start").field("jdn").number();
                vec![("julianDay", day.unwrap_or(0.0).into())]
            }
            Self::ParticleField => EDGE_MODES
                .map(|mode| (mode, morph.field(mode).text().unwrap_or("wrap").into()))
                .into(),
            Self::Patch => vec![
                ("diffusionRate", number("diffusionRate").unwrap_or(1.0).into()),
                (
                    "evaporationRate",
                    number("scaledEvaporationRate").map_or(6.0, |rate| 1024.0 - rate).into(),
                ),
            ],
            _ => Vec::new(),
        }
    }
}

/// Whether this is Etoys' stand-in for "nobody", which hides beyond the World's top left corner.
fn is_dot(image: Morph<'_>) -> bool {
    let artwork = image.field("image").proxy_arguments().slot(0).text();
    artwork.is_some_and(|name| name.starts_with("standardPlayer"))
        || (image.name() == Some("dot") && image.bounds().min.x < 0.0)
}

/// Our name for a key.
pub(crate) fn key_name(etoys: &str) -> String {
    let bracketed = etoys.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    match bracketed.unwrap_or(etoys) {
        " " => "space".into(),
        "cr" | "\r" | "return" => "enter".into(),
        "bs" => "backspace".into(),
        "esc" => "escape".into(),
        other => other.to_lowercase(),
    }
}
