//! Lays out the lines of a script: commands, Tests and loops.

use super::builder::Builder;
use super::item::LinePosition;
use super::node::{Node, inner_width};
use super::{COMMAND_HEIGHT, Click, Grab, ItemKind, LINE_GAP, Weight};
use crate::base::{Name, message};
use crate::edit::{LinePath, TileSource};
use crate::model::{Arm, Assignment, Block, Expr, Line, NameKind, Slot};
use crate::syntax::Meaning;
use crate::tiles::Category;

/// The margin inside a Test, a loop and a well.
const PADDING: f32 = 6.0;
/// The width of the column that holds a Test's labels.
const LABEL_WIDTH: f32 = 52.0;
/// The height of an empty No.
const FOOT: f32 = 16.0;
/// Narrower than this, a Test has its labels above its wells.
const MIN_WIDE_TEST: f32 = 290.0;

impl Builder<'_> {
    pub(super) fn block(&mut self, block: &Block, first: &LinePath, width: f32) -> Node {
        let (mut node, locals) = (Node::default(), self.scope.local_count());
        for (index, line) in block.iter().enumerate() {
            let (path, number) = (first.at(index), self.next_number);
            self.next_number += line.head_height();
            let mut tile = self.line(line, &path, width);
            tile.item.grab = Some(Grab::Take(TileSource::Line(path.clone())));
            tile.item.row = Some(LinePosition { path, arm: 0, number });
            node.add_below(tile, 0.0, if index == 0 { 0.0 } else { LINE_GAP });
            self.scope.pass(line);
        }
        self.scope.truncate(locals);
        node
    }

    fn line(&mut self, line: &Line, path: &LinePath, width: f32) -> Node {
        let command = |category, parts| Node::tile(ItemKind::Command(category), parts, width);
        let wanted = self.scope.line_slots(line, self.returns);
        let slot = |this: &mut Self, index: usize, expr| {
            this.value(expr, path.slot(index), wanted[index], inner_width(width))
        };
        match line {
            Line::Command(call) => {
                let (category, parts) = self.parts(call, &path.slot(0), inner_width(width));
                let mut tile = command(category, parts);
                tile.item.problem =
                    self.scope.problem(call).or_else(|| self.scope.argument_problem(call));
                tile
            }
            Line::Assign { target, how, value } => {
                let (category, mut parts) = self.target(target, path, width);
                let key = format!("assignment-{}", assignment_key(*how));
                let words = self.say(&key);
                parts.push(
                    match self.scope.gives(target).overlaps(Slot::NUMBER) || *how != Assignment::Set
                    {
                        true => self.menu(&words, Weight::Plain, Click::Assignment(path.clone())),
                        false => self.words(&words, Weight::Plain),
                    },
                );
                let mut value = slot(self, 1, value);
                if let Some(Meaning::Builtin(tile)) = self.scope.meaning(target) {
                    self.offer_choices(tile, &mut value);
                }
                parts.push(value);
                let mut tile = command(category, parts);
                tile.item.problem = (self.scope.unsettable(target))
                    .filter(|_| *target != Expr::Empty)
                    .or_else(|| self.scope.choice_problem(line));
                tile
            }
            Line::Let { name, value } => {
                let slots = vec![self.local_name(name), slot(self, 0, value)];
                command(Category::Variables, self.worded("construct-let", slots))
            }
            Line::Return(Some(answer)) => {
                let slots = vec![slot(self, 0, answer)];
                command(Category::Control, self.worded("construct-answer", slots))
            }
            Line::Return(None) => {
                command(Category::Control, self.worded("construct-return", Vec::new()))
            }
            Line::Break | Line::Continue => {
                let key =
                    if *line == Line::Break { "construct-break" } else { "construct-continue" };
                let mut tile = command(Category::Control, self.worded(key, Vec::new()));
                tile.item.problem = (self.loops == 0).then(|| message!("fault-outside-loop"));
                tile
            }
            Line::Note(text) => {
                let text =
                    if text.trim().is_empty() { self.say("construct-note") } else { text.clone() };
                Node::tile(ItemKind::Note, self.word_nodes(&text, width), width)
                    .on_click(Click::Text(path.clone()))
            }
            Line::Broken { text, cause, body } => {
                let words = self.word_nodes(text, width);
                let mut tile = match body.is_empty() {
                    true => command(Category::Basic, words),
                    false => self.frame(words, line, body, path, width),
                };
                tile.item.problem = Some(cause.clone());
                tile.on_click(Click::Text(path.clone()))
            }
            Line::Test { arms, .. }
                if self.is_listing
                    && line.blocks().iter().all(|block| block.is_empty())
                    && arms[0].condition == Expr::Empty =>
            {
                let [test, yes, no, empty] =
                    ["test", "yes", "no", "empty"].map(|key| self.say(&format!("construct-{key}")));
                let words = vec![
                    self.words(&test, Weight::Bold),
                    self.words(&format!("/ {yes} / {no}"), Weight::Plain),
                ];
                let mut tile = command(Category::Control, words);
                tile.item.sentence = format!("{test} {empty}");
                tile
            }
            Line::Test { arms, otherwise } => self.test(arms, otherwise, path, width),
            Line::Repeat { count: expr, body }
            | Line::While { condition: expr, body }
            | Line::For { list: expr, body, .. } => {
                let value = slot(self, 0, expr);
                let head = match line {
                    Line::For { name, .. } => {
                        self.worded("construct-for", vec![self.local_name(name), value])
                    }
                    Line::While { .. } => self.worded("construct-while", vec![value]),
                    _ => self.worded("construct-repeat", vec![value]),
                };
                self.loop_frame(head, line, body, path, width)
            }
            Line::Forever { body } => {
                let head = self.worded("construct-forever", Vec::new());
                self.loop_frame(head, line, body, path, width)
            }
        }
    }

    fn loop_frame(
        &mut self,
        head: Vec<Node>,
        line: &Line,
        body: &Block,
        path: &LinePath,
        width: f32,
    ) -> Node {
        self.loops += 1;
        let tile = self.frame(head, line, body, path, width);
        self.loops -= 1;
        tile
    }

    /// The target of an assignment. A member's words go directly on the command, with no inner
    /// tile.
    fn target(&mut self, target: &Expr, path: &LinePath, width: f32) -> (Category, Vec<Node>) {
        match target {
            Expr::Member { .. } | Expr::Index { .. } => {
                self.parts(target, &path.slot(0), inner_width(width))
            }
            _ => {
                let mut name = self.value(target, path.slot(0), Slot::Any, inner_width(width));
                (name.item.grab, name.item.is_assigned_to) = (None, true);
                (Category::Variables, vec![name])
            }
        }
    }

    /// The name in a `let` or a `for`, from which copies of the local can be dragged.
    fn local_name(&self, name: &Name) -> Node {
        let words = vec![self.words(name, Weight::Bold)];
        let mut chip = Node::tile(ItemKind::Value(Category::Variables), words, f32::INFINITY);
        chip.item.grab = Some(Grab::Copy(Expr::Name(name.clone(), NameKind::Local)));
        chip.on_click(Click::Rename(name.clone()))
    }

    /// One node for each word, so that the text can wrap.
    fn word_nodes(&self, text: &str, width: f32) -> Vec<Node> {
        const MOST_WORDS: usize = 200;
        let word = |word| self.words(&self.truncated(word, inner_width(width)), Weight::Plain);
        text.split_whitespace().take(MOST_WORDS).map(word).collect()
    }

    /// A tile with a head and one block under it, such as a loop.
    fn frame(
        &mut self,
        head: Vec<Node>,
        line: &Line,
        body: &Block,
        path: &LinePath,
        width: f32,
    ) -> Node {
        const INDENT: f32 = 14.0;
        if self.is_listing && body.is_empty() {
            return Node::tile(ItemKind::Command(Category::Control), head, width);
        }
        let head = Node::tile(ItemKind::Group, head, inner_width(width) + 8.0);
        let mut frame =
            Node::leaf(ItemKind::Command(Category::Control), &head.item.sentence, 0.0, 0.0);
        frame.add(head, 10.0, PADDING - 1.0);
        let locals = self.scope.local_count();
        self.scope.enter(line);
        let well = self.well(body, path.inside(0), width - INDENT - PADDING);
        self.scope.truncate(locals);
        frame.add_below(well, INDENT, PADDING - 1.0);
        with_margins(frame, width)
    }

    fn test(&mut self, arms: &[Arm], otherwise: &Block, path: &LinePath, width: f32) -> Node {
        let mut test = Node::leaf(ItemKind::Command(Category::Control), "", 0.0, 0.0);
        for (index, Arm { condition, body }) in arms.iter().enumerate() {
            let label = self.say(if index == 0 { "construct-test" } else { "construct-elif" });
            let label = self.words(&label, Weight::Bold);
            let room =
                (width - label.item.area.width - 22.0).max(inner_width(width.min(MIN_WIDE_TEST)));
            let condition = self.value(condition, path.slot(index), Slot::BOOLEAN, room);
            let mut head = Node::tile(ItemKind::Group, vec![label, condition], width - 16.0);
            if index == 0 {
                test.item.sentence = head.item.sentence.clone();
            } else {
                head.item.grab = Some(Grab::Take(TileSource::Arm(path.clone(), index)));
                head.item.row =
                    Some(LinePosition { path: path.clone(), arm: index, number: self.next_number });
                self.next_number += 1;
            }
            test.add_below(head, 10.0, PADDING + 1.0);
            self.branch(&mut test, "construct-yes", body, path.inside(index), width);
        }
        self.next_number += usize::from(!otherwise.is_empty());
        let first = path.inside(arms.len());
        // A new Test shows both branches, so that it can be seen to have two.
        if otherwise.is_empty() && arms.iter().any(|arm| !arm.body.is_empty()) {
            let mut foot = Node::leaf(ItemKind::Well(first), &self.say("construct-no"), 80.0, FOOT);
            foot.item.is_folded = true;
            test.add_below(foot, if width >= MIN_WIDE_TEST { LABEL_WIDTH } else { 10.0 }, 3.0);
        } else {
            self.branch(&mut test, "construct-no", otherwise, first, width);
        }
        with_margins(test, width)
    }

    fn branch(&mut self, test: &mut Node, key: &str, block: &Block, first: LinePath, width: f32) {
        let label = self.say(key);
        let (words, top) = (self.words(&label, Weight::Bold), test.item.area.height + PADDING);
        let (x, y) = if width >= MIN_WIDE_TEST { (LABEL_WIDTH, top) } else { (10.0, top + 18.0) };
        let mut well = self.well(block, first, width - x - PADDING);
        well.item.sentence = label;
        test.add(words, 10.0, if width >= MIN_WIDE_TEST { top + 13.0 } else { top - 3.0 });
        test.add(well, x, y);
    }

    fn well(&mut self, block: &Block, first: LinePath, width: f32) -> Node {
        let lines = self.block(block, &first, (width - 2.0 * PADDING).max(150.0));
        let height = lines.item.area.height.max(COMMAND_HEIGHT) + 2.0 * PADDING;
        let sentence = self.say("construct-inside");
        let width = lines.item.area.width.max(80.0) + 2.0 * PADDING;
        let mut well = Node::leaf(ItemKind::Well(first), &sentence, width, height);
        well.add(lines, PADDING, PADDING);
        well
    }
}

/// Adds the closing margins of a Test or a loop, and widens it if there is room.
fn with_margins(mut frame: Node, width: f32) -> Node {
    const WIDEST_WHEN_EMPTY: f32 = 370.0;
    let area = &mut frame.item.area;
    area.width = (area.width + PADDING).max(width.min(WIDEST_WHEN_EMPTY));
    area.height += PADDING;
    frame.align_wells(PADDING);
    frame
}

pub(crate) fn assignment_key(how: Assignment) -> &'static str {
    match how {
        Assignment::Set => "set",
        Assignment::Increase => "increase",
        Assignment::Decrease => "decrease",
        Assignment::Multiply => "multiply",
        Assignment::Divide => "divide",
    }
}
