//! The canonical text of particular tiles.

use super::{broken_lines, reread};

#[test]
fn marks_are_written_only_where_a_name_is_hidden() {
    for (text, written) in [
        ("me.speed = @Car.speed", "speed = Car.speed"),
        ("$forward(me.$y)", "forward(y)"),
        ("me.$x = me.x", "$x = x"),
        ("Car.$x = @Ball.$x", "Car.$x = @Ball.x"),
        ("me.turn(@turn.x)", "$turn(turn.x)"),
        ("holder.$heading = holder.$y", "holder.$heading = holder.y"),
        ("let speed = me.speed\nme.speed = speed", "let speed = speed\nme.speed = speed"),
        (
            "for Car in [@Car]:\n  @Car.y = Car\n@Car.y = 1",
            "for Car in [Car]:\n  @Car.y = Car\nCar.y = 1",
        ),
        ("`speed` = `if` + `Red ``car```.y", "speed = `if` + `Red ``car```.y"),
        ("?speed = Car.?x", "?speed = Car.?x"),
    ] {
        assert_eq!(reread(text).1, written);
    }
}

#[test]
fn brackets_are_written_only_where_they_change_the_meaning() {
    for (text, written) in [
        ("(1 - 2) - (3 - 4)", "1 - 2 - (3 - 4)"),
        ("(1 + (2 * 3)) * (4 // 5)", "(1 + 2 * 3) * (4 // 5)"),
        ("((not a) and b) or (c and (d or e))", "not a and b or c and (d or e)"),
        ("not ((a + 1) < b)", "not a + 1 < b"),
        ("((not a) == b) != (c < d)", "((not a) == b) != (c < d)"),
        ("(-a) % (-(b.c[1]))", "-a % -b.c[1]"),
        ("(-a).b - (-5) + -(5)", "(-a).b - -5 + -(5)"),
        ("[.5,1E3,1e21,0.00000001,#F00,]", "[0.5, 1000, 1e21, 1e-8, #ff0000]"),
    ] {
        assert_eq!(reread(&format!("return {text}")).1, format!("return {written}"));
    }
}

#[test]
fn any_indentation_is_read_and_two_spaces_are_written() {
    let written = "if a:\n  # yes\n  f()\nelif b:\nelse:\n  repeat 2:\n    f()\nf()";
    for text in [
        "if a:\n# yes\n\tf()\nelif b:\n\nelse:\n\trepeat 2:\n\t\tf()\nf()",
        "  if a :\r\n   # yes \r\n   f( )\r\n  else:\r\n   if b:\r\n   else:\r\n     repeat 2:\r\n      f()\r\n  f()",
    ] {
        assert_eq!(reread(text).1, written);
    }
}

#[test]
fn a_line_that_cannot_be_read_keeps_its_text_and_its_block() {
    for (text, line, cause) in [
        ("f()\nif a <  b < c:\n  f()", 2, "syntax-chained-comparison"),
        ("while a\n  f()", 1, "syntax-missing-at-end"),
        ("f()\n  g()", 1, "syntax-takes-no-block"),
        ("else:\n  f()", 1, "syntax-else-without-if"),
        ("if a:\nelse:\n  f()\nelif b:", 4, "syntax-else-without-if"),
        ("f() # why", 1, "syntax-note-after-tile"),
        ("f(\"a)", 1, "syntax-unclosed"),
        ("f(1e999)", 1, "fault-too-big"),
        ("f() = 1", 1, "fault-cannot-set"),
        ("drive", 1, "syntax-does-nothing"),
        ("$fowrard(1)", 1, "did-you-mean"),
    ] {
        assert_eq!(broken_lines(text), [(line, cause)], "{text}");
        assert_eq!(reread(text).1, text);
    }
}

#[test]
fn a_stray_else_does_not_take_the_place_of_an_empty_one() {
    let text = "if a:\nelse:\nelse:\n  f()";
    assert_eq!(broken_lines(text), [(2, "syntax-else-not-last"), (3, "syntax-else-without-if")]);
    assert_eq!(reread(text).1, text);
}
