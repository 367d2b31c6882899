//! Buttons: the project's own, and those that replace Etoys' built-in controls.

use super::emitter::Emitter;
use super::fills::border;
use super::text_styles::TextStyle;
use crate::base::{Bounds, Color, Point, message};
use crate::etoys::analyze::{Morph, Node, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::{self, reference};
use crate::model::{Kind, Status};
use crate::present::{say, tr};

const PRESS: &str = "press";

impl Emitter<'_, '_, '_> {
    pub(super) fn button(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let morph = node.morph;
        let status = match morph.field("actWhen").text() {
            Some("buttonDown") => Status::MouseDown,
            Some("whilePressed") => Status::MouseHeld,
            _ => Status::MouseUp,
        };
        let tiles = self.action(id).unwrap_or_else(|| {
            let action = morph.field("actionSelector").text().unwrap_or_default();
            let cause = match action {
                "openOrCloseScriptor" => message!("etoys-button-opens-script", name = &node.name),
                _ => message!("etoys-button", name = &node.name, action = action),
            };
            self.draft.report(cause.clone());
            translate::notes(&say(&cause)).collect()
        });
        entry.script(&self.tree.press_script(id), status, tiles);
        let has_own_picture = morph.field("image").has("bits");
        if has_own_picture {
            return self.sketch(id, entry);
        }
        let label =
            Some(morph.wording()).filter(|label| !label.is_empty() || !node.contents.is_empty());
        let label = label.unwrap_or_else(|| node.name.to_string());
        self.fit_text_inside(entry, &label, TextStyle::of_label(morph), node.unscaled_size());
        border(morph, entry);
        entry.color("background_color", morph.background());
        Kind::Button
    }

    /// The script text for a button's action, or `None` if it cannot be translated.
    fn action(&self, id: NodeId) -> Option<Vec<String>> {
        let (tree, morph) = (self.tree, self.tree[id].morph);
        let target = morph.field("target");
        let call = |player: NodeId, selector: &str| {
            let script = tree.family(player).scripts.get(selector)?;
            let line = format!("{}.{}()", reference(&tree[player].name), script.name.quoted());
            script.parameter.is_none().then(|| vec![line])
        };
        if let Some(selector) = morph.field("scriptSelector").text() {
            // The script is the button's own, or in later versions its playfield's.
            return tree.self_and_ancestors(id).find_map(|owner| call(owner, selector));
        }
        // A new button only flashes.
        let action = morph.field("actionSelector").text().filter(|&action| action != "flash");
        let Some(action) = action else { return Some(Vec::new()) };
        let around = || tree.self_and_ancestors(id).find(|&outer| tree[outer].role == Role::Book);

        let turn = |book: NodeId, action| {
            translate::turn_page(&reference(&tree[book].name), Some(&tree[book]), action)
        };
        match action {
            "runScript:" => call(tree.of_player(target)?, morph.field("arguments").slot(0).text()?),
            "goToPageMorph:" | "goToPageMorph:fromBookmark:" => {
                Some(self.go_to(self.page(morph.field("arguments").slot(0))?))
            }
            "goToPage:" => {
                let number = morph.field("arguments").slot(0).index()?;
                Some(self.go_to(*tree[tree.of_book(target)?].contents.get(number.checked_sub(1)?)?))
            }
            "nextOwnerPage" => turn(around()?, "nextPage"),
            "previousOwnerPage" => turn(around()?, "previousPage"),
            _ if let Some(player) = tree.of_player(target) => call(player, action),
            _ => turn(tree.of_book(target)?, action),
        }
    }

    /// A button along the edge of the stage that shows or hides the flap.
    pub(super) fn flap_tab(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let (tree, node) = (self.tree, &self.tree[id]);
        let (morph, thickness) = (node.morph, Node::TAB_THICKNESS);
        let stage = node.container.map_or(node.bounds, |container| tree[container].bounds);
        let (room, middle) = (stage.expanded(-thickness / 2.0), node.bounds.center());
        let (at, heading) = match morph.field("edgeToAdhereTo").text() {
            Some("right") => (Point::new(room.max.x, middle.y), 90.0),
            Some("top") => (Point::new(middle.x, room.min.y), 0.0),
            Some("bottom") => (Point::new(middle.x, room.max.y), 0.0),
            _ => (Point::new(room.min.x, middle.y), -90.0),
        };
        let label = morph.field("labelString").text().unwrap_or(&node.name);
        let size = Point::new(node.size().x.max(node.size().y).max(90.0), thickness);
        self.fit_text_inside(entry, label, TextStyle { font_size: 22.0, ..TextStyle::PLAIN }, size);
        entry.position(node.frame.field_from_local.apply(at)).number("heading", heading).size(size);
        entry.color("background_color", morph.color().toward(Color::WHITE, 0.4).over(Color::WHITE));
        self.toggle(id, Morph::new(morph.field("referent")), entry);
        Kind::Button
    }

    pub(super) fn collapsed_bar(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let label = node.morph.field("labelString").text().unwrap_or(&node.name);
        self.fit_text_inside(entry, label, TextStyle::PLAIN, node.unscaled_size());
        entry.color("background_color", Color::WHITE);
        self.toggle(id, Morph::new(node.morph.field("uncollapsedMorph")), entry);
        Kind::Button
    }

    /// Gives a button the script that shows or hides another morph.
    fn toggle(&self, button: NodeId, shown: Morph<'_>, entry: &mut JsonObject) {
        if let Some(shown) = self.tree.of_morph(shown) {
            let shown = reference(self.name(shown));
            let tiles = vec![
                format!("{shown}.$visible = not {shown}.$visible"),
                format!("{shown}.$come_to_front()"),
            ];
            entry.script(&self.tree.press_script(button), Status::MouseUp, tiles);
        }
    }

    /// The controls go into the book's container, since everything inside a book is a page.
    pub(super) fn add_page_controls(&mut self, id: NodeId) {
        let (tree, book) = (self.tree, &self.tree[id]);
        let strip = book.morph.children().find(|child| tree.of_morph(*child).is_none());
        let (Some(strip), Some(container)) = (strip, book.container) else { return };
        let whole = strip.bounds();
        let size = Point::new(whole.size().x.min(420.0), whole.size().y);
        let [back, number, on] = columns(Bounds::centered(whole.center(), size));
        let book_text = reference(&book.name);
        for (label, action, bounds) in [("←", "previousPage", back), ("→", "nextPage", on)] {
            let tiles = translate::turn_page(&book_text, Some(book), action).unwrap_or_default();
            let name = format!("{} {action}", book.name);
            let entry = self.control(&name, book, container, bounds);
            self.add_button(entry, label, (Status::MouseUp, tiles), bounds.size());
        }
        let number = Bounds::centered(number.center(), Point::new(70.0, number.size().y));
        let mut entry = self.control(&format!("{} page", book.name), book, container, number);
        entry
            .set("kind", Kind::Watcher.word())
            .set("watching", vec![format!("{book_text}.$page_number")]);
        self.draft.players.push(entry);
    }

    pub(super) fn add_stop_and_go(&mut self, id: NodeId) {
        let panel = &self.tree[id];
        let [stop, go] = columns(panel.bounds.expanded(-6.0));
        let buttons = [
            (tr!("etoys-stop"), "$pause_everything()", 0xffa8a8, stop),
            (tr!("etoys-go"), "$go()", 0x8ce99a, go),
        ];
        for (label, tile, color, bounds) in buttons {
            let mut entry = self.control(&label, panel, id, bounds);
            entry.color("background_color", Color::opaque(color));
            self.add_button(entry, &label, (Status::MouseUp, vec![tile.to_owned()]), bounds.size());
        }
    }

    /// `bounds` are in the same coordinates as those of `owner`.
    fn control(
        &mut self,
        name: &str,
        owner: &Node<'_>,
        holder: NodeId,
        bounds: Bounds,
    ) -> JsonObject {
        let mut entry = self.extra_player(name, Kind::Button, holder);
        entry
            .position(owner.frame.field_from_local.apply(bounds.center()))
            .number("heading", owner.frame.turn)
            .number("scale_factor", owner.scale())
            .size(bounds.size() * owner.frame.scale)
            .set("visible", !owner.morph.has_flag("visible", false) && !owner.is_off_stage);
        entry
    }

    pub(super) fn add_button(
        &mut self,
        mut entry: JsonObject,
        label: &str,
        (status, tiles): (Status, Vec<String>),
        size: Point,
    ) {
        self.fit_text_inside(
            &mut entry,
            label,
            TextStyle { font_size: 22.0, ..TextStyle::PLAIN },
            size,
        );
        entry.script(PRESS, status, tiles);
        self.draft.players.push(entry);
    }
}

/// Splits a box into columns, with a gap around each.
fn columns<const N: usize>(whole: Bounds) -> [Bounds; N] {
    let size = Point::new(whole.size().x / N as f64, whole.size().y);
    let inner = Point::new((size.x - 6.0).max(8.0), (size.y - 6.0).max(8.0));
    std::array::from_fn(|index| {
        Bounds::centered(whole.min + Point::new(size.x * (index as f64 + 0.5), size.y / 2.0), inner)
    })
}
