//! Keeping a loop's number variables in registers.
//!
//! A mirror is a register that holds the same number as a variable. A read then takes no op, and a
//! write goes to both. That is sound while nothing but the loop's own lines can set the variable.

use std::collections::BTreeMap;

use super::Compiler;
use crate::base::Name;
use crate::engine::code::{NumberRegister, Op, Variable};
use crate::model::{Expr, Line};

/// Each costs an op before the loop, even if it is only used in a rare branch.
const MOST_MIRRORS: usize = 16;

/// How a loop uses the members of one name.
#[derive(Default)]
struct Uses {
    variables: Vec<Variable>,
    is_set: bool,
    /// A receiver that is computed may be any player.
    is_set_on_any_player: bool,
}

impl Compiler<'_> {
    pub(super) fn mirror(&self, expr: &Expr) -> Option<NumberRegister> {
        let variable = self.variable(expr)?;
        self.mirrors.iter().find(|(mirrored, _)| *mirrored == variable).map(|&(_, mirror)| mirror)
    }

    /// Loads the mirrors for a loop, unless it calls scripts or waits, or an outer loop has loaded them.
    pub(super) fn load_mirrors(&mut self, line: &Line) {
        let mut uses = BTreeMap::new();
        if !self.mirrors.is_empty() || self.collect_uses(line, &mut uses).is_none() {
            return;
        }
        // `speed` and `Car.speed` may be one variable.
        let is_safe =
            |it: &Uses| !it.is_set_on_any_player && (!it.is_set || it.variables.len() == 1);
        let variables = uses.into_values().filter(is_safe).flat_map(|uses| uses.variables);
        for variable in variables.take(MOST_MIRRORS) {
            let to = self.number_register();
            self.emit(Op::GetNumberVariable { to, variable });
            self.mirrors.push((variable, to));
        }
    }

    /// Returns `None` if the line may call a script or wait.
    fn collect_uses(&self, line: &Line, uses: &mut BTreeMap<Name, Uses>) -> Option<()> {
        if let Line::Forever { .. } = line {
            return None;
        }
        if let Line::Assign { target: target @ Expr::Member { name, .. }, .. } = line {
            let uses = uses.entry(name.clone()).or_default();
            uses.is_set = true;
            uses.is_set_on_any_player |= self.variable(target).is_none();
        }
        for slot in line.slots() {
            if self.may_call(slot) {
                return None;
            }
            slot.each(&mut |expr| {
                if let Expr::Member { name, .. } = expr
                    && let Some(variable) = self.variable(expr).filter(|_| self.is_number(expr))
                    && let known = &mut uses.entry(name.clone()).or_default().variables
                    && known.len() <= MOST_MIRRORS
                    && !known.contains(&variable)
                {
                    known.push(variable);
                }
            });
        }
        line.blocks().into_iter().flatten().try_for_each(|inner| self.collect_uses(inner, uses))
    }
}
