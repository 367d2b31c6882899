//! Parses numbers as people type them: with a decimal comma, digit groups or full-width digits.

use unicode_normalization::UnicodeNormalization;

use super::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TypedNumber {
    Is(f64),
    /// `1,000` is a thousand to some people and one to others.
    Either {
        grouped: f64,
        decimal: f64,
    },
    NotANumber,
}

pub(crate) fn typed_number(text: &str) -> TypedNumber {
    if let Some(n) = number::parse(text) {
        return TypedNumber::Is(n);
    }
    // NFKC would also turn 2² into 22, so only full-width forms go through it.
    let plain = |c: char| match c {
        '−' | '–' => '-',
        '\u{ff01}'..='\u{ff5e}' => std::iter::once(c).nfkc().next().unwrap_or(c),
        _ => c,
    };
    let text: String = text.trim().chars().map(plain).collect();
    let whole_part = text.trim_start_matches(['-', '+']).split('.').next().unwrap_or_default();
    let groups: Vec<_> = whole_part.split(',').collect();
    let is_grouped = groups.len() > 1
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let grouped = number::parse(&text.replace(',', "")).filter(|_| is_grouped);
    match (grouped, number::parse(&text.replace(',', "."))) {
        (Some(grouped), Some(decimal)) => TypedNumber::Either { grouped, decimal },
        (Some(n), None) | (None, Some(n)) => TypedNumber::Is(n),
        (None, None) => TypedNumber::NotANumber,
    }
}

#[cfg(test)]
mod tests {
    use super::TypedNumber::{Either, Is, NotANumber};
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, expected) in [
            ("1,5", Is(1.5)),
            ("１２３", Is(123.0)),
            ("−3", Is(-3.0)),
            ("0,125", Is(0.125)),
            ("1,000", Either { grouped: 1000.0, decimal: 1.0 }),
            ("1,000,000", Is(1e6)),
            ("1,000.5", Is(1000.5)),
            ("abc", NotANumber),
            ("2²", NotANumber),
            ("1,2,3", NotANumber),
            ("", NotANumber),
        ] {
            assert_eq!(typed_number(text), expected, "{text}");
        }
    }
}
