//! The tiles of a script, as a tree.
//!
//! A name in the tree records what kind of thing it means, so a new name elsewhere cannot change
//! it. The marks of script text (`me.`, `@`, `$`, `?`) are worked out when the tree is written.

use super::ids::TileId;
use crate::base::{Color, Message, Name, keyword_enum};

pub(crate) type Block = Vec<Line>;

/// A tile that stands on a line of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    /// Always an [`Expr::Call`].
    Command(Expr),
    Assign {
        target: Expr,
        how: Assignment,
        value: Expr,
    },
    Let {
        name: Name,
        value: Expr,
    },
    /// Each arm after the first is a Test alone in the No of the one before. They are listed flat
    /// because such a chain may be of any length, and the tree's depth is limited.
    Test {
        arms: Vec<Arm>,
        otherwise: Block,
    },
    Repeat {
        count: Expr,
        body: Block,
    },
    While {
        condition: Expr,
        body: Block,
    },
    For {
        name: Name,
        list: Expr,
        body: Block,
    },
    /// Each turn that has not waited ends by waiting for the next tick.
    Forever {
        body: Block,
    },
    Break,
    Continue,
    Return(Option<Expr>),
    /// The text after the `#`.
    Note(String),
    /// Text that could not be read. It has several lines where its block was too deep to read.
    Broken {
        text: String,
        cause: Message,
        body: Block,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arm {
    pub condition: Expr,
    pub body: Block,
}

/// A tile that gives a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Empty,
    Number(f64),
    Boolean(bool),
    Text(String),
    Color(Color),
    Nobody,
    Me,
    List(Vec<Expr>),
    Name(Name, NameKind),
    /// A player's variable, script or built-in. `speed` and `sqrt` are members of [`Expr::Me`].
    Member {
        of: Box<Expr>,
        name: Name,
        binding: Binding,
    },
    Call {
        callee: Box<Expr>,
        arguments: Vec<Expr>,
    },
    Index {
        of: Box<Expr>,
        index: Box<Expr>,
    },
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary {
        left: Box<Expr>,
        operator: Operator,
        right: Box<Expr>,
    },
    /// A watcher's or a loose tile's text that could not be read.
    Broken {
        text: String,
        cause: Message,
    },
}

/// What a name without a receiver refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    Local,
    Player,
    /// Nothing has this name yet. A copy made later may.
    Unknown,
    /// Written `?name`.
    Deleted,
}

/// What a name after a dot means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    Own,
    Builtin(TileId),
    /// Depends on who the receiver turns out to be.
    Open,
    /// Written `.?name`.
    Deleted,
}

keyword_enum! {
    Assignment { Set = "=", Increase = "+=", Decrease = "-=", Multiply = "*=", Divide = "/=", }
}

keyword_enum! {
    Operator {
        Or = "or",
        And = "and",
        Equal = "==",
        NotEqual = "!=",
        Less = "<",
        LessOrEqual = "<=",
        Greater = ">",
        GreaterOrEqual = ">=",
        Add = "+",
        Subtract = "-",
        Multiply = "*",
        Divide = "/",
        FloorDivide = "//",
        Remainder = "%",
    }
}

impl Assignment {
    pub(crate) fn operator(self) -> Option<Operator> {
        match self {
            Self::Set => None,
            Self::Increase => Some(Operator::Add),
            Self::Decrease => Some(Operator::Subtract),
            Self::Multiply => Some(Operator::Multiply),
            Self::Divide => Some(Operator::Divide),
        }
    }
}

impl Operator {
    pub(crate) fn is_logic(self) -> bool {
        matches!(self, Self::Or | Self::And)
    }

    pub(crate) fn is_comparison(self) -> bool {
        use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }
}

/// Lists a line's slots, for either kind of borrow.
macro_rules! slots_of {
    ($line:expr, $iter:ident, $($mutable:tt)?) => {
        match $line {
            Line::Assign { target, value, .. } => vec![target, value],
            Line::Test { arms, .. } => arms.$iter().map(|arm| &$($mutable)? arm.condition).collect(),
            Line::Command(expr)
            | Line::Let { value: expr, .. }
            | Line::Repeat { count: expr, .. }
            | Line::While { condition: expr, .. }
            | Line::For { list: expr, .. }
            | Line::Return(Some(expr)) => vec![expr],
            Line::Forever { .. }
            | Line::Break
            | Line::Continue
            | Line::Return(None)
            | Line::Note(_)
            | Line::Broken { .. } => Vec::new(),
        }
    };
}

/// Lists a line's blocks, for either kind of borrow.
macro_rules! blocks_of {
    ($line:expr, $iter:ident, $($mutable:tt)?) => {
        match $line {
            Line::Test { arms, otherwise } => {
                arms.$iter().map(|arm| &$($mutable)? arm.body).chain([otherwise]).collect()
            }
            Line::Repeat { body, .. }
            | Line::While { body, .. }
            | Line::For { body, .. }
            | Line::Forever { body }
            | Line::Broken { body, .. } => vec![body],
            _ => Vec::new(),
        }
    };
}

/// Lists an expression's parts, for either kind of borrow.
macro_rules! parts_of {
    ($expr:expr, $iter:ident, $unbox:ident) => {
        match $expr {
            Expr::List(items) => items.$iter().collect(),
            Expr::Member { of: part, .. } | Expr::Not(part) | Expr::Negate(part) => vec![part],
            Expr::Call { callee, arguments } => {
                std::iter::once(callee.$unbox()).chain(arguments).collect()
            }
            Expr::Index { of: left, index: right } | Expr::Binary { left, right, .. } => {
                vec![left, right]
            }
            _ => Vec::new(),
        }
    };
}

impl Line {
    /// The expressions on the line itself, in reading order; for a Test, each arm's condition.
    pub(crate) fn slots(&self) -> Vec<&Expr> {
        slots_of!(self, iter,)
    }

    pub(crate) fn slots_mut(&mut self) -> Vec<&mut Expr> {
        slots_of!(self, iter_mut, mut)
    }

    /// The blocks that it holds; for a Test, each arm's Yes and then the last No.
    pub(crate) fn blocks(&self) -> Vec<&Block> {
        blocks_of!(self, iter,)
    }

    pub(crate) fn blocks_mut(&mut self) -> Vec<&mut Block> {
        blocks_of!(self, iter_mut, mut)
    }

    /// A Test, in the one form that has the same text: a lone Test in the No joins the arms.
    pub(crate) fn test(mut arms: Vec<Arm>, mut otherwise: Block) -> Self {
        if let [Self::Test { arms: inner, otherwise: last }] = otherwise.as_mut_slice() {
            arms.append(inner);
            otherwise = std::mem::take(last);
        }
        Self::Test { arms, otherwise }
    }

    pub(crate) fn is_loop(&self) -> bool {
        matches!(
            self,
            Self::Repeat { .. } | Self::While { .. } | Self::For { .. } | Self::Forever { .. }
        )
    }

    /// How many lines of text come before its first block.
    pub(crate) fn head_height(&self) -> usize {
        if let Self::Broken { text, .. } = self { text.split('\n').count() } else { 1 }
    }
}

impl Expr {
    pub(crate) fn member(of: Self, name: Name, binding: Binding) -> Self {
        Self::Member { of: Box::new(of), name, binding }
    }

    pub(crate) fn call(callee: Self, arguments: Vec<Self>) -> Self {
        Self::Call { callee: Box::new(callee), arguments }
    }

    pub(crate) fn index(of: Self, index: Self) -> Self {
        Self::Index { of: Box::new(of), index: Box::new(index) }
    }

    pub(crate) fn binary(left: Self, operator: Operator, right: Self) -> Self {
        Self::Binary { left: Box::new(left), operator, right: Box::new(right) }
    }

    /// The expressions directly inside it, in the order in which they are evaluated.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        parts_of!(self, iter, as_ref)
    }

    pub(crate) fn parts_mut(&mut self) -> Vec<&mut Self> {
        parts_of!(self, iter_mut, as_mut)
    }

    /// Calls `visit` on every expression in it, itself included.
    pub(crate) fn each(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        for part in self.parts() {
            part.each(visit);
        }
    }

    /// Whether it is a name, a member, or an item of one: something that could be assigned to.
    pub(crate) fn is_place(&self) -> bool {
        match self {
            Self::Name(..) | Self::Member { .. } | Self::Empty => true,
            Self::Index { of, .. } => of.is_place(),
            _ => false,
        }
    }
}

impl Assignment {
    /// The number that a new tile starts with: the smallest whole one that changes something.
    pub(crate) fn first_step(self) -> Expr {
        Expr::Number(if matches!(self, Self::Multiply | Self::Divide) { 2.0 } else { 1.0 })
    }
}
