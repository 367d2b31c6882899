//! The table of help cards.

use crate::model::Status;
use crate::present::say_key;
use crate::present::wording::{help, word_for};
use crate::ui::kit::art::Icon;

/// One thing that a child may want a player to do, and the scripts that do it.
pub(crate) struct Card {
    /// Its words are those of `help-card-` and this word, in each language's `help.ftl`.
    pub word: &'static str,
    /// The stock picture that acts it out.
    pub stock: &'static str,
    pub scripts: &'static [CardScript],
    /// A number variable that the scripts need.
    pub variable: Option<&'static str>,
    pub pose: Pose,
}

pub(crate) struct CardScript {
    pub name: &'static str,
    pub status: Status,
    /// `{a}` and `{b}` stand for translated texts, and `{variable}` for the card's variable.
    text: &'static str,
}

/// How a card's picture is taken from a run of its scripts.
#[derive(Clone, Copy)]
pub(crate) enum Pose {
    AfterTicks(u32),
    /// With the pen down, to show the way that the player went.
    WithPath(u32),
    /// At the start, beside a symbol for what no picture shows.
    WithIcon(Icon),
}

const fn card(
    word: &'static str,
    stock: &'static str,
    pose: Pose,
    scripts: &'static [CardScript],
) -> Card {
    Card { word, stock, scripts, variable: None, pose }
}

const fn script(name: &'static str, status: Status, text: &'static str) -> CardScript {
    CardScript { name, status, text }
}

const KEYS: &str = r#"if key_is_down("right"):
  x += 5
if key_is_down("left"):
  x -= 5
if key_is_down("up"):
  y += 5
if key_is_down("down"):
  y -= 5"#;

const JUMP: &str = r#"if key_is_down("space"):
  glide(0.3, x, y + 100)
  glide(0.3, x, y - 100)"#;

const STAR: &str = "pen_down = true
repeat 5:
  forward(100)
  turn(144)
  wait(0.3)";

#[rustfmt::skip]
pub(crate) const CARDS: [Card; 12] = {
    use Pose::{AfterTicks, WithIcon, WithPath};
    use Status::{Copied, MouseUp, Opening, Ticking};
    [
        card("keys", "android", WithIcon(Icon::Move), &[script("move", Ticking, KEYS)]),
        card("talk", "girl", AfterTicks(1), &[
            script("talk", Opening, "say_for(\"{a}\", 2)\nsay_for(\"{b}\", 2)"),
        ]),
        Card {
            variable: Some("score"),
            ..card("score", "coin", AfterTicks(3), &[
                script("count", MouseUp, "{variable} += 1\nsay({variable})"),
            ])
        },
        card("costume", "kitten", WithIcon(Icon::Duplicate), &[
            script("walk", Ticking, "next_costume()\nwait(0.2)"),
        ]),
        card("bounce", "ball", WithPath(50), &[
            script("aim", Opening, "turn(25)"),
            script("roll", Ticking, "forward(8)\nbounce()"),
        ]),
        card("follow", "bee", WithIcon(Icon::Locate), &[
            script("chase", Ticking, "turn_toward_mouse()\nforward(4)"),
        ]),
        card("glide", "ghost", WithPath(24), &[
            script("slide", Opening, "glide(1, x + 150, y)\nglide(1, x - 150, y)"),
        ]),
        card("jump", "boy", WithIcon(Icon::ArrowUp), &[script("jump", Ticking, JUMP)]),
        card("sound", "froglet", WithIcon(Icon::Speaker), &[
            script("noise", MouseUp, "make_sound(\"croak\")"),
        ]),
        card("ask", "wizard", WithIcon(Icon::Help), &[
            script("greet", Opening, "ask(\"{a}\")\nsay(join(\"{b} \", answer))"),
        ]),
        card("draw", "ladybird", AfterTicks(50), &[script("draw", Opening, STAR)]),
        card("copies", "star", AfterTicks(3), &[
            script("multiply", MouseUp, "copy()"),
            script("scatter", Copied, "go_to_random()"),
        ]),
    ]
};

impl Card {
    pub(crate) fn title(&self) -> String {
        word_for("help-card", self.word)
    }

    pub(super) fn explanation(&self) -> String {
        help(&format!("help-card-{}", self.word))
    }

    /// A script's text in the user's language, with `variable` as the card's variable.
    pub(super) fn text_of(&self, script: &CardScript, variable: &str) -> String {
        let words = |attribute| {
            say_key(&format!("help-card-{}.{attribute}", self.word), &[]).unwrap_or_default()
        };
        let text = script.text.replace("{variable}", variable);
        text.replace("{a}", &words("a")).replace("{b}", &words("b"))
    }
}
