//! Tiles outside any script, and conversions between literal tiles and values.

use super::path::{LinePath, Target};
use crate::base::{Color, Name};
use crate::model::{
    Arm, Assignment, Binding, Block, Expr, Line, NameKind, PlayerId, PortableValue, ScriptName,
    Slot, Text, Type, World,
};
use crate::syntax::{Meaning, Scope};
use crate::tiles::{self, KnownTile, Tile};

/// Tiles that are in no script: in a viewer, being dragged, or on the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fragment {
    Lines(Block),
    Value(Expr),
}

impl Fragment {
    pub(crate) fn line(line: Line) -> Self {
        Self::Lines(vec![line])
    }

    /// The fragment as lines: a call becomes a command, and a name becomes an assignment.
    pub(crate) fn as_lines(&self, scope: &Scope<'_>) -> Option<Block> {
        let line = match self {
            Self::Lines(lines) => return Some(lines.clone()),
            Self::Value(call @ Expr::Call { callee, .. }) => {
                let only_reports =
                    scope.called_builtin(callee).is_some_and(|tile| !tile.stands_alone);
                (!only_reports).then(|| Line::Command(call.clone()))?
            }
            Self::Value(target @ Expr::Name(_, NameKind::Local)) => {
                assignment(target, literal_for(Slot::NUMBER))
            }
            Self::Value(target) if target.is_place() && scope.unsettable(target).is_none() => {
                match scope.meaning(target) {
                    Some(Meaning::Builtin(Tile { choices: [first, ..], .. })) => {
                        assignment(target, Expr::Text((*first).to_owned()))
                    }
                    _ => assignment(target, literal_for(scope.gives(target))),
                }
            }
            Self::Value(_) => return None,
        };
        Some(vec![line])
    }

    /// The fragment as the beginning of a new script, and where it goes. A condition becomes a Test.
    pub(crate) fn starting_script(&self, scope: &Scope<'_>) -> (Target, Self) {
        let top = Target::Gap(LinePath::top(0));
        match self {
            _ if self.as_lines(scope).is_some() => (top, self.clone()),
            Self::Value(condition) if scope.gives(condition) == Slot::BOOLEAN => {
                let arm = Arm { condition: condition.clone(), body: Block::new() };
                (top, Self::line(Line::test(vec![arm], Block::new())))
            }
            _ => (Target::Beside, self.clone()),
        }
    }

    /// The fragment as a value for a slot: a single call counts if it returns an answer.
    pub(crate) fn as_value(&self, scope: &Scope<'_>) -> Option<&Expr> {
        match self {
            Self::Value(value) => Some(value),
            Self::Lines(lines) => match lines.as_slice() {
                [Line::Command(call)] => scope.answers(call).unwrap_or(true).then_some(call),
                _ => None,
            },
        }
    }

    /// The script that the fragment runs, if it is only a call of one.
    pub(crate) fn called_script(&self, scope: &Scope<'_>) -> Option<&Expr> {
        let call = match self {
            Self::Value(value) => value,
            Self::Lines(lines) if let [Line::Command(call)] = &lines[..] => call,
            Self::Lines(_) => return None,
        };
        let Expr::Call { callee, .. } = call else { return None };
        matches!(scope.meaning(callee)?, Meaning::Script(..)).then_some(&**callee)
    }

    /// Whether the fragment is one empty Test or loop, which can be dropped around lines.
    pub(crate) fn can_wrap(&self) -> bool {
        matches!(self, Self::Lines(lines) if matches!(lines.as_slice(), [line]
            if !matches!(line, Line::Broken { .. }) && line.blocks().first().is_some_and(|body| body.is_empty())))
    }

    /// The same tiles for a script of `to`, where `me` was `from`.
    /// A built-in that ignores its receiver, such as `sqrt`, keeps `me`.
    pub(crate) fn handed_over(&self, world: &World, from: PlayerId, to: PlayerId) -> Self {
        if world[from].family == world[to].family {
            return self.clone();
        }
        let mut fragment = self.spelled_out(&world[from].name);
        fragment.each_value(&mut |expr| {
            if matches!(expr, Expr::Name(name, NameKind::Player) if *name == world[to].name) {
                *expr = Expr::Me;
            }
        });
        fragment
    }

    /// The same tiles with their player's name wherever they said `me`.
    pub(crate) fn spelled_out(&self, me: &Name) -> Self {
        fn spell(expr: &mut Expr, me: &Name) {
            match expr {
                Expr::Member { of, binding: Binding::Builtin(tile), .. }
                    if **of == Expr::Me && !tiles::get(*tile).uses_receiver => {}
                Expr::Me => *expr = Expr::Name(me.clone(), NameKind::Player),
                _ => {
                    for part in expr.parts_mut() {
                        spell(part, me);
                    }
                }
            }
        }
        let mut fragment = self.clone();
        fragment.each_outermost(&mut |expr| spell(expr, me));
        fragment
    }

    pub(crate) fn with_players_renamed(mut self, rename: &impl Fn(&mut Name)) -> Self {
        self.each_value(&mut |expr| {
            if let Expr::Name(name, NameKind::Player) = expr {
                rename(name);
            }
        });
        self
    }

    /// Whether every player that the tiles name is in `world`.
    pub(crate) fn names_only_players_of(&self, world: &World) -> bool {
        let mut are_there = true;
        self.clone().each_value(&mut |expr| {
            if let Expr::Name(name, NameKind::Player) = expr {
                are_there &= world.player_named(name).is_some();
            }
        });
        are_there
    }

    fn each_value(&mut self, visit: &mut impl FnMut(&mut Expr)) {
        self.each_outermost(&mut |expr| each_value_mut(expr, visit));
    }

    fn each_outermost(&mut self, visit: &mut impl FnMut(&mut Expr)) {
        match self {
            Self::Value(value) => visit(value),
            Self::Lines(lines) => each_line_mut(lines, &mut |line| {
                for slot in line.slots_mut() {
                    visit(slot);
                }
            }),
        }
    }
}

pub(in crate::edit) fn each_line_mut(block: &mut Block, visit: &mut impl FnMut(&mut Line)) {
    for line in block {
        visit(line);
        for inner in line.blocks_mut() {
            each_line_mut(inner, visit);
        }
    }
}

/// Visits a value tile, and then all those inside it.
pub(in crate::edit) fn each_value_mut(expr: &mut Expr, visit: &mut impl FnMut(&mut Expr)) {
    visit(expr);
    for part in expr.parts_mut() {
        each_value_mut(part, visit);
    }
}

fn assignment(target: &Expr, value: Expr) -> Line {
    Line::Assign { target: target.clone(), how: Assignment::Set, value }
}

/// Whether `expr` is typed or picked in its slot, rather than dropped there as a tile.
pub(crate) fn is_literal(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::Empty
            | Expr::Number(_)
            | Expr::Boolean(_)
            | Expr::Text(_)
            | Expr::Color(_)
            | Expr::Nobody
            | Expr::Me
    )
}

/// What a slot holds until something is put into it.
pub(crate) fn literal_for(slot: Slot) -> Expr {
    match slot {
        Slot::Of(Type::Number) | Slot::NumberOrText | Slot::Ordered | Slot::Any => {
            Expr::Number(1.0)
        }
        Slot::Of(Type::Boolean) => Expr::Boolean(true),
        Slot::Of(Type::Text) => Expr::Text(String::new()),
        Slot::Of(Type::Color) => Expr::Color(Color::opaque(0xe8352b)),
        Slot::Of(Type::List) => Expr::List(Vec::new()),
        Slot::Of(Type::Player | Type::Script | Type::Picture) | Slot::TextOrList => Expr::Empty,
    }
}

/// The tile that gives a value.
pub(crate) fn literal_of(portable: &PortableValue) -> Expr {
    let player = |name: &Name| Expr::Name(name.clone(), NameKind::Player);
    match portable {
        PortableValue::Number(n) => Expr::Number(*n),
        PortableValue::Boolean(b) => Expr::Boolean(*b),
        PortableValue::Text(text) => Expr::Text(text.to_string()),
        PortableValue::Color(color) => Expr::Color(*color),
        PortableValue::Player(name) => name.as_ref().map_or(Expr::Nobody, player),
        PortableValue::Script(Some(script)) => {
            Expr::member(player(&script.player), script.script.clone(), Binding::Own)
        }
        PortableValue::Picture(Some(name)) => {
            Expr::call(KnownTile::Picture.of(Expr::Me), vec![Expr::Text(name.to_string())])
        }
        PortableValue::Script(None) | PortableValue::Picture(None) => Expr::Empty,
        PortableValue::List(items) => Expr::List(items.iter().map(literal_of).collect()),
    }
}

/// The value of a literal tile. `me` is the player that the tile belongs to.
pub(crate) fn portable_value_of(expr: &Expr, me: &Name) -> Option<PortableValue> {
    Some(match expr {
        Expr::Number(n) => PortableValue::Number(*n),
        Expr::Boolean(b) => PortableValue::Boolean(*b),
        Expr::Text(text) => PortableValue::Text(Text::new(text.as_str()).ok()?),
        Expr::Color(color) => PortableValue::Color(*color),
        Expr::Nobody => PortableValue::Player(None),
        Expr::Me => PortableValue::Player(Some(me.clone())),
        Expr::Name(name, NameKind::Player) => PortableValue::Player(Some(name.clone())),
        Expr::Member { of, name, binding: Binding::Own } => {
            let PortableValue::Player(Some(player)) = portable_value_of(of, me)? else {
                return None;
            };
            PortableValue::Script(Some(ScriptName { player, script: name.clone() }))
        }
        Expr::Call { callee, arguments } => match (&**callee, arguments.as_slice()) {
            (Expr::Member { binding: Binding::Builtin(tile), .. }, [Expr::Text(picture)])
                if *tile == KnownTile::Picture.id() =>
            {
                PortableValue::Picture(Some(Name::new(picture)))
            }
            _ => return None,
        },
        Expr::List(items) => PortableValue::List(
            items.iter().map(|item| portable_value_of(item, me)).collect::<Option<_>>()?,
        ),
        _ => return None,
    })
}
