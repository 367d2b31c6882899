//! Turns tiles into code. Nothing is refused here: a broken tile becomes an op that faults.

mod analysis;
mod calls;
mod conditions;
mod emit;
mod items;
mod lines;
mod loops;
mod mirrors;
mod numbers;
mod places;
mod values;
mod waits;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::code::{
    Code, NumberRegister, Op, Origin, Parameter, RegisterCounts, Role, SavedId, Target, Variable,
};
use super::program::Layout;
use crate::base::Name;
use crate::model::{self, Block, FamilyId, ScriptId, Slot, World};
use crate::syntax::Scope;
pub(super) use waits::has_waiting_tile;

/// The most parameters of a script that are passed unboxed.
const UNBOXED_PARAMETERS: usize = 64;
/// Beyond this many number registers, new locals are boxed. The rest of the bank is enough for the
/// temporaries and arguments of the deepest tiles.
const UNBOXED_LOCALS: u32 = 1 << 14;
/// After this many attempts at inferring which locals are numbers, all are boxed.
const ATTEMPTS: usize = 8;

/// What all the code of one program is compiled against.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub world: &'a World,
    pub layout: &'a Layout,
    pub traces_tiles: bool,
    /// Whether any script has a waiting tile. If none has, no call can wait.
    pub has_waits: bool,
}

impl Context<'_> {
    pub(super) fn script(self, family: FamilyId, id: ScriptId) -> Code {
        let script = &self.world.definitions()[family][id];
        let code = self.compile(family, &script.parameters, &script.tiles);
        Code { id: self.layout.id(family, id), script: Some(id), returns: script.returns, ..code }
    }

    pub(super) fn lines(self, family: FamilyId, lines: Arc<Block>) -> Code {
        let context = Self { has_waits: self.has_waits || has_waiting_tile(&lines), ..self };
        let code = context.compile(family, &[], &lines);
        Code { lines: Some(lines), ..code }
    }

    /// A local that begins as a number is assumed to stay one. Each that is then given something
    /// else is boxed in the next attempt.
    fn compile(self, family: FamilyId, parameters: &[model::Parameter], tiles: &Block) -> Code {
        let (mut boxed, mut attempts) = (Boxed::Only(BTreeSet::new()), 1..ATTEMPTS);
        loop {
            let mut compiler = Compiler::new(self, family, &boxed);
            compiler.script(parameters, tiles);
            let Compiler { code, misjudged, .. } = compiler;
            match &mut boxed {
                _ if misjudged.is_empty() => return code,
                Boxed::Only(locals) if attempts.next().is_some() => locals.extend(misjudged),
                _ => boxed = Boxed::All,
            }
        }
    }
}

/// The locals that may hold something other than a number.
enum Boxed {
    Only(BTreeSet<LocalId>),
    All,
}

/// A local's place among all that a script declares.
type LocalId = usize;

#[derive(Clone, Copy)]
struct Local {
    id: LocalId,
    register: Target,
}

struct Compiler<'a> {
    context: Context<'a>,
    scope: Scope<'a>,
    code: Code,
    /// One for each of the scope's local names.
    locals: Vec<Local>,
    declared: usize,
    boxed: &'a Boxed,
    /// Unboxed locals that have turned out to need a box.
    misjudged: Vec<LocalId>,
    mirrors: Vec<(Variable, NumberRegister)>,
    /// The registers that are in use.
    used: RegisterCounts,
    origin: Origin,
    /// The steps that the next instruction pays.
    unpaid: u32,
    next_line: u32,
    loops: Vec<loops::Loop>,
    /// The innermost of the registers that would outlast a wait here.
    saved: Option<SavedId>,
}

fn is_unboxed(index: usize, parameter: &model::Parameter) -> bool {
    parameter.slot == Slot::NUMBER && index < UNBOXED_PARAMETERS
}

impl<'a> Compiler<'a> {
    fn new(context: Context<'a>, family: FamilyId, boxed: &'a Boxed) -> Self {
        Self {
            context,
            scope: Scope::new(context.world, family),
            code: Code::new(),
            locals: Vec::new(),
            declared: 0,
            boxed,
            misjudged: Vec::new(),
            mirrors: Vec::new(),
            used: RegisterCounts::default(),
            origin: Origin { line: 1, named: 0, turn: None },
            unpaid: 0,
            next_line: 1,
            loops: Vec::new(),
            saved: None,
        }
    }

    fn script(&mut self, parameters: &[model::Parameter], tiles: &Block) {
        self.receive(parameters);
        if self.context.traces_tiles {
            self.describe_lines(tiles);
        }
        for line in tiles {
            self.line(line);
        }
        self.emit(Op::Return);
        self.shorten_jumps();
    }

    fn receive(&mut self, parameters: &[model::Parameter]) {
        let mut arguments = Vec::new();
        for (index, parameter) in parameters.iter().enumerate() {
            let (name, slot) = (parameter.name.clone(), parameter.slot);
            let is_unboxed = is_unboxed(index, parameter);
            self.code.parameters.push(Parameter { name, slot, is_unboxed });
            arguments.push(match is_unboxed {
                true => Target::Number(self.number_register()),
                false => Target::Local(self.value_register()),
            });
        }
        for (parameter, mut register) in parameters.iter().zip(arguments) {
            if matches!(register, Target::Number(_)) && !self.may_unbox_next_local() {
                let from = register.operand();
                register = Target::Local(self.value_register());
                self.emit(Op::Move { to: register, from });
            }
            self.bind_local(&parameter.name, parameter.slot, register);
        }
    }

    fn may_unbox_next_local(&self) -> bool {
        self.used.numbers < UNBOXED_LOCALS
            && matches!(self.boxed, Boxed::Only(locals) if !locals.contains(&self.declared))
    }

    /// The register for the next local.
    fn local_register(&mut self, begins_as_number: bool) -> Target {
        match begins_as_number && self.may_unbox_next_local() {
            true => Target::Number(self.number_register()),
            false => Target::Local(self.value_register()),
        }
    }

    fn bind_local(&mut self, name: &Name, slot: Slot, register: Target) {
        self.scope.declare(name, slot);
        self.locals.push(Local { id: self.declared, register });
        self.declared += 1;
        self.save(register, Role::Name(name.clone()));
    }
}
