//! Turns tiles into code. Nothing is refused here: a broken tile becomes an op that faults.

mod calls;
mod lines;
mod places;
mod shortcuts;
mod values;

use super::code::{Code, Label, Op, Operand, Origin, Register, RegisterRange, TraceOp};
use super::shortcut::Shortcut;
use crate::base::Message;
use crate::model::{Block, FamilyId, ScriptId, Value, World};
use crate::syntax::{self, Scope};

pub(super) fn script(world: &World, family: FamilyId, id: ScriptId, traces_tiles: bool) -> Code {
    let script = &world.definitions()[family][id];
    let parameters = script
        .parameters
        .iter()
        .map(|parameter| (parameter.name.clone(), parameter.slot))
        .collect();
    let code = compile(Scope::of_script(world, family, script), &script.tiles, traces_tiles);
    Code { script: Some(id), parameters, returns: script.returns, ..code }
}

pub(super) fn lines(world: &World, family: FamilyId, lines: &Block, traces_tiles: bool) -> Code {
    compile(Scope::new(world, family), lines, traces_tiles)
}

fn compile(mut scope: Scope<'_>, tiles: &Block, traces_tiles: bool) -> Code {
    let parameters = scope.local_count() as Register;
    let code = Code {
        script: None,
        parameters: Vec::new(),
        returns: None,
        registers: parameters,
        ops: Vec::new(),
        origins: Vec::new(),
        shortcuts: Vec::new(),
        reaches_the_world: false,
        constants: Vec::new(),
        text: if traces_tiles { syntax::write_block(&mut scope, tiles) } else { Vec::new() },
    };
    let mut compiler = Compiler {
        scope,
        code,
        traces_tiles,
        locals: (0..parameters).collect(),
        free: parameters,
        origin: Origin { line: 1, named: parameters },
        next_line: 1,
        loops: Vec::new(),
    };
    for line in tiles {
        compiler.line(line);
    }
    compiler.emit(Op::Return(None));
    if !traces_tiles {
        shortcuts::connect(&mut compiler.code);
    }
    compiler.code
}

struct Compiler<'a> {
    scope: Scope<'a>,
    code: Code,
    traces_tiles: bool,
    /// The register of each of the scope's local names.
    locals: Vec<Register>,
    /// The first register that is not in use.
    free: Register,
    origin: Origin,
    next_line: u32,
    loops: Vec<lines::Loop>,
}

impl Compiler<'_> {
    fn emit(&mut self, op: Op) -> Label {
        self.code.ops.push(op);
        self.code.origins.push(self.origin);
        self.code.shortcuts.push(Shortcut::UNAVAILABLE);
        self.here() - 1
    }

    fn here(&self) -> Label {
        self.code.ops.len() as Label
    }

    /// Points an earlier jump at the next op.
    fn patch_jump(&mut self, jump: Label) {
        let here = self.here();
        if let Some(label) = self.code.ops[jump as usize].label_mut() {
            *label = here;
        }
    }

    fn fail(&mut self, cause: Message) {
        self.emit(Op::Fail(cause));
    }

    fn trace(&mut self, trace: impl FnOnce() -> TraceOp) {
        if self.traces_tiles {
            self.emit(Op::Trace(Box::new(trace())));
        }
    }

    fn register(&mut self) -> Register {
        self.free += 1;
        self.code.registers = self.code.registers.max(self.free);
        self.free - 1
    }

    /// The registers allocated since `start`.
    fn registers_from(&self, start: Register) -> RegisterRange {
        RegisterRange { start, count: self.free - start }
    }

    fn constant(&mut self, value: Value) -> Operand {
        self.code.constants.push(value);
        Operand::Constant(self.code.constants.len() as u32 - 1)
    }
}
