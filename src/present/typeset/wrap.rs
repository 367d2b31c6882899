//! Breaks text into lines, where Unicode allows.

use std::ops::Range;

use unicode_linebreak::linebreaks;

use crate::base::characters;

/// Returns the bytes of each line, without the spaces at its end.
pub(crate) fn wrap(
    text: &str,
    width: f64,
    width_of: impl Fn(Range<usize>) -> f64,
) -> Vec<Range<usize>> {
    /// In bytes. Anything longer is not even measured whole.
    const LONGEST_WORD: usize = 1_000;
    let is_line_break = |c| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let (mut lines, mut line, mut taken, mut at) = (Vec::new(), 0..0, 0.0, 0);
    for (end, _) in linebreaks(text) {
        let word = &text[at..end];
        // A word that no line can hold breaks between any two characters.
        let is_too_long =
            word.len() > LONGEST_WORD || width_of(at..at + word.trim_end().len()) > width;
        let split = is_too_long.then(|| characters::each(word)).into_iter().flatten();
        for fragment in split.chain((!is_too_long).then_some(word)) {
            let ink = at..at + fragment.trim_end().len();
            if !ink.is_empty() {
                if taken > 0.0 && taken + width_of(ink.clone()) > width {
                    lines.push(std::mem::replace(&mut line, at..at));
                    taken = 0.0;
                }
                line.end = ink.end;
            }
            taken += width_of(at..at + fragment.trim_end_matches(is_line_break).len());
            at += fragment.len();
        }
        if word.ends_with(is_line_break) {
            lines.push(std::mem::replace(&mut line, at..at));
            taken = 0.0;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}
