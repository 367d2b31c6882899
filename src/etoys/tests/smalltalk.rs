//! Scripts in Smalltalk become tiles. Each is compiled by hand, from the source above it.

use super::*;

const SELF: u8 = 112;
const POP: u8 = 135;
const DUP: u8 = 136;
const RETURN_SELF: u8 = 120;
const ZERO: u8 = 117;
const ONE: u8 = 118;
const TWO: u8 = 119;
const FALSE: u8 = 114;
// An index is added to each of these.
const FIELD: u8 = 0;
const TEMPORARY: u8 = 16;
const LITERAL: u8 = 32;
const GLOBAL: u8 = 64;
const INTO_FIELD: u8 = 96;
const INTO_TEMPORARY: u8 = 104;
const SEND_0: u8 = 208;
const SEND_1: u8 = 224;
// The distance is added to each of these.
const JUMP: u8 = 143;
const JUMP_IF_FALSE: u8 = 151;
const PLUS: u8 = 176;
const LESS: u8 = 178;
const AT_MOST: u8 = 180;
const TIMES: u8 = 184;

/// The Car has a variable `n`, which is its field 2. The literal `Bus` is the other player.
fn importing(literals: &[&str], bytecodes: &[&[u8]]) -> Imported {
    let etoy = Etoy::new();
    let car = etoy.car(&[("n", "Number", Oop::Integer(0))]);
    let bus = etoy.player(etoy.morph("Morph", etoy.world, "Bus", [0, 0, 20, 20]), &[]);
    let literal = |&word: &&str| match (word, word.parse()) {
        (_, Ok(number)) => Oop::Integer(number),
        // Etoys renames the binding when a project is loaded, so its name says nothing.
        ("Bus", _) => etoy.pair("Car", bus.oop),
        ("Color" | "Smalltalk", _) => etoy.pair(word, Oop::Nil),
        _ => etoy.text(word),
    };
    let literals: Vec<_> = literals.iter().map(literal).collect();
    // What ends a method is no bytecode.
    let code = [&bytecodes.concat()[..], &[RETURN_SELF, 126, 255]].concat();
    let script = etoy.smalltalk(car, "run", etoy.method(&literals, &code));
    etoy.set(script, "lastSourceString", etoy.text("run\r\t^ self"));
    let shown = etoy.object("Text", &[("string", etoy.text("run\r\tas it was edited"))]);
    let pane = etoy.morph("MethodMorph", etoy.get(script, "currentScriptEditor"), "", [0; 4]);
    etoy.set(pane, "textMorph", etoy.object("TextMorph", &[("text", shown)]));
    Imported::of(&etoy)
}

#[track_caller]
fn assert_tiles(imported: &Imported, tiles: &[&str]) {
    assert_eq!(imported.report, [""; 0]);
    assert_eq!(imported.script("Car", "run")["tiles"], json!(tiles));
}

#[test]
fn sends_and_assignments_become_tiles() {
    let imported = importing(
        &["forward:", "turn:", "Bus", "setX:", "getX", "setColor:", "Color", "red"],
        &[
            // self forward: n; turn: 2.
            &[SELF, DUP, FIELD + 2, SEND_1, POP, TWO, SEND_1 + 1, POP],
            // Bus setX: Bus getX + 1.
            &[GLOBAL + 2, GLOBAL + 2, SEND_0 + 4, ONE, PLUS, SEND_1 + 3, POP],
            // n := 1 + n * 2.
            &[ONE, FIELD + 2, PLUS, TWO, TIMES, INTO_FIELD + 2],
            // self setColor: Color red.
            &[SELF, GLOBAL + 6, SEND_0 + 7, SEND_1 + 5, POP],
        ],
    );
    let tiles = ["forward(n)", "turn(2)", "Bus.x += 1", "n = (1 + n) * 2", "color = #ff0000"];
    assert_tiles(&imported, &tiles);
}

#[test]
fn branches_and_repeats_become_tests_and_loops() {
    let imported = importing(
        &["hide", "show", "timesRepeat:", "obtrudes"],
        &[
            // (n < 2 and: [self obtrudes]) ifTrue: [self hide] ifFalse: [self show].
            &[FIELD + 2, TWO, LESS, JUMP_IF_FALSE + 3, SELF, SEND_0 + 3, JUMP + 1, FALSE],
            &[JUMP_IF_FALSE + 3, SELF, SEND_0, JUMP + 2, SELF, SEND_0 + 1, POP],
            // n < 1 ifFalse: [^ self].
            &[FIELD + 2, ONE, LESS, 168, 1, RETURN_SELF],
            // 2 timesRepeat: [self hide].
            &[TWO, 137, ZERO, 200, 164, 3, SELF, SEND_0, 125, SEND_1 + 2, POP],
        ],
    );
    let test = ["if n < 2 and obtrudes:", "  hide()", "else:", "  show()"];
    let rest = ["if not n < 1:", "  return", "repeat 2:", "  hide()"];
    assert_tiles(&imported, &[test, rest].concat());
}

#[test]
fn a_counting_loop_runs_as_it_did() {
    // 1 to: 4 do: [:i | n := n + (i * i)].
    let mut imported = importing(
        &["4"],
        &[
            &[ONE, INTO_TEMPORARY, TEMPORARY, LITERAL, AT_MOST, 172, 12],
            &[FIELD + 2, TEMPORARY, TEMPORARY, TIMES, PLUS, INTO_FIELD + 2],
            &[TEMPORARY, ONE, PLUS, INTO_TEMPORARY, 163, 17u8.wrapping_neg()],
        ],
    );
    imported.run("Car.run()").holds(&["Car.n == 1 + 4 + 9 + 16"]);
}

#[test]
fn a_script_that_tiles_cannot_say_whole_is_kept_as_the_text_that_its_editor_shows() {
    let hide = [SELF, SEND_0, POP];
    // Smalltalk beep; self costume; a jump to itself; a pop of nothing.
    for other in [&[GLOBAL + 1, SEND_0 + 2, POP][..], &[SELF, SEND_0 + 3, POP], &[163, 254], &[POP]]
    {
        let imported = importing(&["hide", "Smalltalk", "beep", "costume"], &[&hide, other]);
        let notes = ["# Smalltalk, which does not run here:", "# run", "#   as it was edited"];
        assert_eq!(imported.script("Car", "run")["tiles"], json!(notes));
        assert_eq!(imported.report.len(), 1);
    }
}
