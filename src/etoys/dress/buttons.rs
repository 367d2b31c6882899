//! Buttons: those that a person made, and those that stand for Etoys' own controls.

use super::Dresser;
use super::fills::border;
use super::texts::Style;
use crate::base::{Bounds, Color, Point, message};
use crate::etoys::draft::Entry;
use crate::etoys::survey::{Member, MemberId, Morph, Role};
use crate::etoys::translate::{self, reference};
use crate::model::{Kind, Status};
use crate::present::tr;

const PRESS: &str = "press";

impl Dresser<'_, '_, '_> {
    pub(super) fn button(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let morph = member.morph;
        let status = match morph.field("actWhen").text() {
            Some("buttonDown") => Status::MouseDown,
            Some("whilePressed") => Status::MouseHeld,
            _ => Status::MouseUp,
        };
        let tiles = self.action(id).unwrap_or_else(|| {
            let action = morph.field("actionSelector").text().unwrap_or_default();
            let cause = match action {
                "openOrCloseScriptor" => message!("etoys-button-opens-script", name = &member.name),
                _ => message!("etoys-button", name = &member.name, action = action),
            };
            self.draft.report(cause.clone());
            translate::notes(&crate::present::say(&cause)).collect()
        });
        entry.script(&self.cast.press_script(id), status, tiles);
        let has_own_picture = morph.field("image").has("bits");
        if has_own_picture {
            return self.sketch(id, entry);
        }
        let label =
            Some(morph.wording()).filter(|it| !it.is_empty() || !member.contents.is_empty());
        let label = label.unwrap_or_else(|| member.name.to_string());
        self.letter_inside(entry, &label, Style::of_label(morph), member.unscaled_size());
        border(morph, entry);
        entry.color("background_color", morph.color());
        Kind::Button
    }

    /// The tiles for what a button does, if we have any.
    fn action(&self, id: MemberId) -> Option<Vec<String>> {
        let (cast, morph) = (self.cast, self.cast[id].morph);
        let target = morph.field("target");
        let call = |player: MemberId, selector: &str| {
            let script = cast.troupe(player).scripts.get(selector)?;
            let line = format!("{}.{}()", reference(&cast[player].name), script.name.quoted());
            script.parameter.is_none().then(|| vec![line])
        };
        let Some(action) = morph.field("actionSelector").text() else {
            return morph
                .field("scriptSelector")
                .text()
                .map_or(Some(Vec::new()), |it| call(id, it));
        };
        let around = || cast.outward(id).find(|&it| cast[it].role == Role::Book);
        let book = || cast.wearer(Morph::new(target)).filter(|&it| cast[it].role == Role::Book);
        let turn = |book: MemberId, action| {
            translate::turn_page(&reference(&cast[book].name), Some(&cast[book]), action)
        };
        match action {
            "runScript:" => call(cast.of_player(target)?, morph.field("arguments").slot(0).text()?),
            "doButtonAction" => call(id, morph.field("scriptSelector").text()?),
            "nextOwnerPage" => turn(around()?, "nextPage"),
            "previousOwnerPage" => turn(around()?, "previousPage"),
            _ if let Some(player) = cast.of_player(target) => call(player, action),
            _ => turn(book()?, action),
        }
    }

    /// It lies along its edge of the stage, and shows or hides the flap.
    pub(super) fn flap_tab(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let (cast, member) = (self.cast, &self.cast[id]);
        let (morph, thickness) = (member.morph, Member::TAB_THICKNESS);
        let stage = member.container.map_or(member.bounds, |it| cast[it].bounds);
        let (room, middle) = (stage.expanded(-thickness / 2.0), member.bounds.center());
        let (at, heading) = match morph.field("edgeToAdhereTo").text() {
            Some("right") => (Point::new(room.max.x, middle.y), 90.0),
            Some("top") => (Point::new(middle.x, room.min.y), 0.0),
            Some("bottom") => (Point::new(middle.x, room.max.y), 0.0),
            _ => (Point::new(room.min.x, middle.y), -90.0),
        };
        let label = morph.field("labelString").text().unwrap_or(&member.name);
        let size = Point::new(member.size().x.max(member.size().y).max(90.0), thickness);
        self.letter_inside(entry, label, Style { font_size: 22.0, ..Style::PLAIN }, size);
        entry
            .position(member.frame.field_from_local.apply(at))
            .number("heading", heading)
            .size(size);
        entry.color("background_color", morph.color().toward(Color::WHITE, 0.4).over(Color::WHITE));
        if let Some(flap) = cast.wearer(Morph::new(morph.field("referent"))) {
            let flap = reference(&cast[flap].name);
            let tiles = vec![
                format!("{flap}.$visible = not {flap}.$visible"),
                format!("{flap}.$come_to_front()"),
            ];
            entry.script(&cast.press_script(id), Status::MouseUp, tiles);
        }
        Kind::Button
    }

    /// They go beside the book, since all that is in a book is a page.
    pub(super) fn add_page_controls(&mut self, id: MemberId) {
        let (cast, book) = (self.cast, &self.cast[id]);
        let strip = book.morph.children().find(|it| cast.wearer(*it).is_none());
        let (Some(strip), Some(container)) = (strip, book.container) else { return };
        let whole = strip.bounds();
        let size = Point::new(whole.size().x.min(420.0), whole.size().y);
        let [back, number, on] = columns(Bounds::centered(whole.center(), size));
        let book_text = reference(&book.name);
        for (label, action, bounds) in [("←", "previousPage", back), ("→", "nextPage", on)] {
            let tiles = translate::turn_page(&book_text, Some(book), action).unwrap_or_default();
            let name = format!("{} {action}", book.name);
            let entry = self.control(&name, book, container, bounds);
            self.add_button(entry, label, tiles, bounds.size());
        }
        let number = Bounds::centered(number.center(), Point::new(70.0, number.size().y));
        let mut entry = self.control(&format!("{} page", book.name), book, container, number);
        entry
            .set("kind", Kind::Watcher.word())
            .set("watching", vec![format!("{book_text}.$page_number")]);
        self.draft.players.push(entry);
    }

    pub(super) fn add_stop_and_go(&mut self, id: MemberId) {
        let panel = &self.cast[id];
        let [stop, go] = columns(panel.bounds.expanded(-6.0));
        let buttons = [
            (tr!("etoys-stop"), "$pause_everything()", 0xffa8a8, stop),
            (tr!("etoys-go"), "$go()", 0x8ce99a, go),
        ];
        for (label, tile, color, bounds) in buttons {
            let mut entry = self.control(&label, panel, id, bounds);
            entry.color("background_color", Color::opaque(color));
            self.add_button(entry, &label, vec![tile.to_owned()], bounds.size());
        }
    }

    /// `bounds` are in the same coordinates as those of `owner`.
    fn control(
        &mut self,
        name: &str,
        owner: &Member<'_>,
        holder: MemberId,
        bounds: Bounds,
    ) -> Entry {
        let mut entry = self.companion(name, Kind::Button, holder);
        entry
            .position(owner.frame.field_from_local.apply(bounds.center()))
            .number("heading", owner.frame.turn)
            .number("scale_factor", owner.scale())
            .size(bounds.size() * owner.frame.scale)
            .set("visible", !owner.morph.is_either("visible", false) && !owner.is_off_stage);
        entry
    }

    fn add_button(&mut self, mut entry: Entry, label: &str, tiles: Vec<String>, size: Point) {
        self.letter_inside(&mut entry, label, Style { font_size: 22.0, ..Style::PLAIN }, size);
        entry.script(PRESS, Status::MouseUp, tiles);
        self.draft.players.push(entry);
    }
}

/// Side by side, with a gap around each.
fn columns<const N: usize>(whole: Bounds) -> [Bounds; N] {
    let size = Point::new(whole.size().x / N as f64, whole.size().y);
    let inner = Point::new((size.x - 6.0).max(8.0), (size.y - 6.0).max(8.0));
    std::array::from_fn(|index| {
        Bounds::centered(whole.min + Point::new(size.x * (index as f64 + 0.5), size.y / 2.0), inner)
    })
}
