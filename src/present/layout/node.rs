//! The tree that a layout is built as, before it is flattened.

use super::{Area, COMMAND_HEIGHT, Click, Item, ItemKind, Layout};

/// An item and its children. `x` and `y` are relative to the parent.
#[derive(Default)]
pub(super) struct Node {
    pub item: Item,
    children: Vec<Node>,
}

/// The space between the parts of a tile.
const SPACING: f32 = 6.0;
const ROW_SPACING: f32 = 2.0;
/// How far a tile's later rows are indented.
const INDENT: f32 = 10.0;

/// The width for the parts of a tile of at most `width`. Deep tiles overflow rather than vanish.
pub(super) fn inner_width(width: f32) -> f32 {
    (width - 24.0).max(140.0)
}

impl Node {
    pub(super) fn leaf(kind: ItemKind, sentence: &str, width: f32, height: f32) -> Self {
        let area = Area { x: 0.0, y: 0.0, width: width.ceil(), height };
        Self {
            item: Item { area, kind, sentence: sentence.to_owned(), ..Item::default() },
            children: Vec::new(),
        }
    }

    /// A tile around its parts, which wrap to a new row where they would pass `width`.
    pub(super) fn tile(kind: ItemKind, parts: Vec<Self>, width: f32) -> Self {
        let (beside_words, beside_tiles, above, least_height) = match kind {
            ItemKind::Command(_) | ItemKind::Note => (10.0, 6.0, 5.0, COMMAND_HEIGHT),
            ItemKind::Boolean(_) => (13.0, 13.0, 3.0, 30.0),
            ItemKind::Group => (0.0, 0.0, 0.0, 30.0),
            _ => (10.0, 3.0, 2.0, 26.0),
        };
        let margin = |part: &Self| if part.is_text() { beside_words } else { beside_tiles };
        let left = parts.first().map_or(beside_words, margin);
        let mut rows: Vec<Vec<Self>> = Vec::new();
        let (mut x, mut widest) = (left, 2.0 * left);
        for mut part in parts {
            let follows_words = rows.last().and_then(|row| row.last()).is_some_and(Self::is_text);
            x -= if follows_words && part.is_text() { 2.0 } else { 0.0 };
            if rows.is_empty() {
                rows.push(Vec::new());
            } else if x + part.item.area.width + margin(&part) > width {
                rows.push(Vec::new());
                x = left.max(INDENT);
            }
            part.item.area.x = x;
            x = part.item.area.right() + SPACING;
            widest = widest.max(part.item.area.right() + margin(&part));
            if let Some(row) = rows.last_mut() {
                row.push(part);
            }
        }

        let mut tile = Self::leaf(kind, "", widest, 0.0);
        let least_row = if rows.len() > 1 { 0.0 } else { least_height - 2.0 * above };
        let tallest =
            |row: &[Self]| row.iter().map(|part| part.item.area.height).fold(least_row, f32::max);
        let mut y = if rows.len() > 1 { above.max(4.0) } else { above };
        let margin = y;
        for row in rows {
            let height = tallest(&row);
            for mut part in row {
                part.item.area.y = y + (height - part.item.area.height) / 2.0;
                tile.append_sentence(&part.item.sentence);
                tile.children.push(part);
            }
            y += height + ROW_SPACING;
        }
        tile.item.area.height = (y - ROW_SPACING + margin).max(least_height);
        tile
    }

    fn is_text(&self) -> bool {
        matches!(
            self.item.kind,
            ItemKind::Words(..) | ItemKind::Menu(..) | ItemKind::FixedSibling(_)
        )
    }

    fn append_sentence(&mut self, more: &str) {
        const LONGEST: usize = 400;
        if !more.is_empty() && self.item.sentence.len() < LONGEST {
            let gap = if self.item.sentence.is_empty() { "" } else { " " };
            self.item.sentence.extend([gap, more]);
        }
    }

    pub(super) fn on_click(mut self, click: Click) -> Self {
        self.item.click = Some(click);
        self
    }

    /// Puts a child at a place, and grows to hold it.
    pub(super) fn add(&mut self, mut child: Self, x: f32, y: f32) {
        (child.item.area.x, child.item.area.y) = (x, y);
        let area = &mut self.item.area;
        (area.width, area.height) =
            (area.width.max(child.item.area.right()), area.height.max(child.item.area.bottom()));
        self.children.push(child);
    }

    pub(super) fn add_below(&mut self, child: Self, x: f32, gap: f32) {
        self.add(child, x, self.item.area.height + gap);
    }

    /// Stretches the child wells to `margin` from the right edge.
    pub(super) fn align_wells(&mut self, margin: f32) {
        let right = self.item.area.width - margin;
        for well in
            self.children.iter_mut().filter(|child| matches!(child.item.kind, ItemKind::Well(_)))
        {
            well.item.area.width = right - well.item.area.x;
        }
    }

    pub(super) fn flatten(self) -> Layout {
        let mut layout = Layout {
            width: self.item.area.width,
            height: self.item.area.height,
            items: Vec::new(),
        };
        // Each node comes with the category of the tile beneath it, unless that tile is pale.
        let mut pending = vec![(self, None)];
        while let Some((Self { mut item, children }, beneath)) = pending.pop() {
            item.is_pale = beneath.is_some() && beneath == item.kind.category();
            let surface = if item.kind == ItemKind::Group {
                beneath
            } else {
                item.kind.category().filter(|_| !item.is_pale)
            };
            pending.extend(children.into_iter().rev().map(|mut child| {
                child.item.area.x += item.area.x;
                child.item.area.y += item.area.y;
                (child, surface)
            }));
            layout.items.push(item);
        }
        layout
    }
}
