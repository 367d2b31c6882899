//! The compile-time check that each `message!` has an English wording, and gives its variables.

use std::cmp::Ordering;

/// Each key with the variables that its wording uses, sorted by key.
const ENGLISH: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/english_keys.rs"));

/// Whether `key` has an English wording that uses no variable other than the `given` ones.
pub(crate) const fn has_wording(key: &str, given: &[&str]) -> bool {
    let (mut low, mut high) = (0, ENGLISH.len());
    while low < high {
        let middle = low + (high - low) / 2;
        match compare(key, ENGLISH[middle].0) {
            Ordering::Less => high = middle,
            Ordering::Greater => low = middle + 1,
            Ordering::Equal => return is_subset(ENGLISH[middle].1, given),
        }
    }
    false
}

const fn is_subset(names: &[&str], of: &[&str]) -> bool {
    let [name, rest @ ..] = names else { return true };
    contains(of, name) && is_subset(rest, of)
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    let [name, rest @ ..] = names else { return false };
    compare(name, wanted).is_eq() || contains(rest, wanted)
}

/// `str::cmp`, which is not `const`.
const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest);
            }
            ([], _) => return Ordering::Less,
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::has_wording;

    #[test]
    fn a_misspelled_key_or_a_missing_variable_is_refused() {
        assert!(has_wording("did-you-mean", &["problem", "name", "unused"]));
        assert!(!has_wording("did-you-mean", &["problem", "names"]));
        for key in ["", "did-you-mea", "did-you-meant", "zzz"] {
            assert!(!has_wording(key, &["problem", "name"]), "{key}");
        }
    }
}
