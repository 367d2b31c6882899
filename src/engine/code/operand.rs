//! Where ops read from and write to.

use std::ops::{Index, IndexMut};

use crate::model::{PlayerId, VariableId};

/// As many numbers as a [`NumberRegister`] can name, so that using one needs no bounds check.
pub(in crate::engine) type Numbers = [f64; 1 << u16::BITS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct NumberRegister(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct ValueRegister(pub u32);

/// A number of registers in each bank.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct RegisterCounts {
    pub numbers: u32,
    pub values: u32,
}

/// Consecutive value registers, which are emptied when they are read.
#[derive(Clone, Copy)]
pub(in crate::engine) struct ValueRange {
    pub start: u32,
    pub count: u32,
}

/// A player that is known without running: a named one, or else the one whose script this is.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine) struct Owner(pub Option<PlayerId>);

#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine) struct Variable {
    pub owner: Owner,
    pub id: VariableId,
}

#[derive(Clone, Copy)]
pub(in crate::engine) enum Receiver {
    Known(Owner),
    Computed(ValueRegister),
}

/// Where a boxed value is.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Place {
    /// A temporary is emptied by its one read. A list left behind would count as shared, and be
    /// copied.
    Register {
        register: ValueRegister,
        is_temporary: bool,
    },
    Constant(u32),
    Variable(Variable),
}

// Two small tags compile to branches, which are predicted better than a table of jumps.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(in crate::engine) enum Operand {
    Number(NumberRegister),
    Literal(f64),
    Boxed(Place),
}

/// Where a result goes.
#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub(in crate::engine) enum Target {
    /// Any other type of value is a fault.
    Number(NumberRegister),
    Temporary(ValueRegister),
    /// What it holds counts against the limit on data.
    Local(ValueRegister),
}

/// A list or a text, and the indexes that lead to an item inside it.
#[derive(Clone)]
pub(in crate::engine) struct ItemPath {
    pub root: Place,
    pub indexes: Vec<Operand>,
}

impl NumberRegister {
    #[inline(always)]
    pub(in crate::engine) fn plus(self, offset: u16) -> Self {
        Self(self.0.wrapping_add(offset))
    }
}

impl Place {
    pub(in crate::engine) fn local(register: ValueRegister) -> Self {
        Self::Register { register, is_temporary: false }
    }

    pub(in crate::engine) fn temporary(register: ValueRegister) -> Self {
        Self::Register { register, is_temporary: true }
    }
}

impl Target {
    /// The operand that reads what was put here.
    pub(in crate::engine) fn operand(self) -> Operand {
        match self {
            Self::Number(register) => Operand::Number(register),
            Self::Temporary(register) => Operand::Boxed(Place::temporary(register)),
            Self::Local(register) => Operand::Boxed(Place::local(register)),
        }
    }
}

impl Index<NumberRegister> for [f64] {
    type Output = f64;

    #[inline(always)]
    fn index(&self, register: NumberRegister) -> &f64 {
        &self[usize::from(register.0)]
    }
}

impl IndexMut<NumberRegister> for [f64] {
    #[inline(always)]
    fn index_mut(&mut self, register: NumberRegister) -> &mut f64 {
        &mut self[usize::from(register.0)]
    }
}
