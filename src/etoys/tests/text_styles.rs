//! Bold, italics, sizes and colours in texts.

use super::stage::text;
use super::*;

#[test]
fn each_run_keeps_its_style_although_tabs_and_line_breaks_change_length() {
    let etoy = Etoy::new();
    let morph = text(&etoy, etoy.world, "Note", "Hi\r\n\tall of you now");
    let font = |size, emphasis| {
        let arguments =
            etoy.array(&[etoy.text("Sans"), Oop::Integer(size), Oop::Integer(emphasis)]);
        let proxy = etoy.object("DiskProxy", &[("constructorArgs", arguments)]);
        etoy.object("TextFontReference", &[("font", proxy)])
    };
    let emphasis = |code| etoy.object("TextEmphasis", &[("emphasisCode", Oop::Integer(code))]);
    let red = etoy.object("Color", &[("rgb", Oop::Integer(1023 << 20))]);
    let red = etoy.object("TextColor", &[("color", red)]);
    let values = [
        etoy.array(&[font(20, 1), emphasis(2)]),
        etoy.array(&[font(10, 2)]),
        etoy.array(&[font(10, 0), emphasis(2), emphasis(4), red]),
    ];
    let lengths = etoy.array(&[2, 14, 3].map(Oop::Integer));
    let runs = etoy.object("RunArray", &[("runs", lengths), ("values", etoy.array(&values))]);
    etoy.set(etoy.get(morph, "text"), "runs", runs);

    let mut imported = Imported::whole(&etoy);
    imported.holds(&[
        r#"Note.characters == "Hi\n    all of you now""#,
        "[Note.italic, Note.bold, Note.font_size] == [true, false, 8.5]",
        r#"Note.styles == [[1, 2, "bold", 2], [19, 21, "underline", #ff0000]]"#,
    ]);
}
