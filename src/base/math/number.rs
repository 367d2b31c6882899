//! How the language compares, rounds, parses and formats numbers.

use std::cmp::Ordering;

const TOLERANCE: f64 = 1e-13;
/// From here on every float is whole.
const ALL_WHOLE: f64 = (1u64 << 52) as f64;

/// Whether the number is whole to the last bit.
#[inline(always)]
pub(crate) fn is_whole(n: f64) -> bool {
    // A cast is one instruction everywhere; `trunc` is a call on plain x86-64.
    n.abs() >= ALL_WHOLE || (n as i64) as f64 == n
}

/// `n` if it is a whole number that fits, and otherwise garbage, so callers compare the result.
#[inline(always)]
pub(super) fn to_u32_if_whole(n: f64) -> u32 {
    // The sum has `n` in its lowest bits, and is quicker than a cast, which has to saturate.
    (n + ALL_WHOLE).to_bits() as u32
}

/// The index from 0 that a position from 1 means, if that is exactly whole. Otherwise an index that
/// no list has.
#[inline(always)]
pub(crate) fn exact_index(position: f64) -> usize {
    let whole = to_u32_if_whole(position);
    if f64::from(whole) == position { whole.wrapping_sub(1) as usize } else { usize::MAX }
}

/// Whole numbers compare exactly; others within a tolerance, so that ten tenths are one.
#[inline(always)]
pub(crate) fn equal(a: f64, b: f64) -> bool {
    a == b || are_within_tolerance(a, b)
}

/// Whether two numbers that differ count as equal.
#[inline(always)]
fn are_within_tolerance(a: f64, b: f64) -> bool {
    // The sum is quicker to find than the maximum, and is never smaller.
    if (a - b).abs() > TOLERANCE * (a.abs() + b.abs() + 1.0) {
        return false;
    }
    std::hint::cold_path();
    (a - b).abs() <= TOLERANCE * a.abs().max(b.abs()).max(1.0) && !(is_whole(a) && is_whole(b))
}

/// The `<` that agrees with [`equal`].
#[inline(always)]
pub(crate) fn less(a: f64, b: f64) -> bool {
    a < b && !are_within_tolerance(a, b)
}

/// The order that agrees with [`equal`].
#[inline(always)]
pub(crate) fn compare(a: f64, b: f64) -> Ordering {
    if equal(a, b) {
        Ordering::Equal
    } else if a < b {
        Ordering::Less
    } else {
        Ordering::Greater
    }
}

/// The whole number that `n` equals, if there is one.
#[inline]
pub(crate) fn as_whole(n: f64) -> Option<f64> {
    if is_whole(n) { Some(n) } else { Some(n.round()).filter(|&whole| equal(n, whole)) }
}

#[inline]
pub(crate) fn floor(n: f64) -> f64 {
    as_whole(n).unwrap_or_else(|| n.floor())
}

#[inline]
pub(crate) fn ceiling(n: f64) -> f64 {
    as_whole(n).unwrap_or_else(|| n.ceil())
}

#[inline]
pub(crate) fn truncate(n: f64) -> f64 {
    as_whole(n).unwrap_or_else(|| n.trunc())
}

/// `a // b`, rounded down. `b` is not zero.
#[inline]
pub(crate) fn floor_divide(a: f64, b: f64) -> f64 {
    if let Some(left) = small_remainder(a, b) {
        (a - left) / b
    } else if is_whole(a) && is_whole(b) {
        // The quotient of two large whole numbers can be within the tolerance of the next one.
        ((a - remainder(a, b)) / b).round()
    } else {
        floor(a / b)
    }
}

/// `a % b`, with the sign of `b`, which is not zero.
#[inline(always)]
pub(crate) fn remainder(a: f64, b: f64) -> f64 {
    match small_remainder(a, b) {
        Some(left) => left,
        None => {
            std::hint::cold_path();
            remainder_of_any(a, b)
        }
    }
}

/// `a % b`, if both are whole, small and not negative, and `b` is not zero.
#[inline(always)]
fn small_remainder(a: f64, b: f64) -> Option<f64> {
    let (whole_a, whole_b) = (to_u32_if_whole(a), to_u32_if_whole(b));
    if f64::from(whole_a) == a && f64::from(whole_b) == b && whole_b > 0 {
        Some(f64::from(whole_a % whole_b))
    } else {
        None
    }
}

fn remainder_of_any(a: f64, b: f64) -> f64 {
    let (whole_a, whole_b) = (a as i32, b as i32);
    let exact = if f64::from(whole_a) == a && f64::from(whole_b) == b && whole_b > 0 {
        f64::from(whole_a % whole_b)
    } else if !(is_whole(a) && is_whole(b)) && is_multiple(a, b) {
        // `//` counts 0.3 / 0.1 as 3, so nothing is left over.
        0.0
    } else {
        libm::fmod(a, b)
    };
    if exact != 0.0 && (exact < 0.0) != (b < 0.0) { exact + b } else { exact }
}

fn is_multiple(a: f64, b: f64) -> bool {
    let quotient = a / b;
    quotient.abs() < 1e12 && as_whole(quotient).is_some()
}

/// The number as `print` shows it: whole numbers in full, others to 12 significant digits.
pub(crate) fn shown(n: f64) -> String {
    if is_whole(n) && n.abs() < 1e15 {
        return (n as i64).to_string();
    }
    // Rounding is slow, and 12 digits with a point among them need none.
    let shortest = write(n, 1e15);
    if shortest.len() <= 13 {
        return shortest;
    }
    let rounded = format!("{n:.11e}").parse().ok().filter(|n: &f64| n.is_finite()).unwrap_or(n);
    write(rounded, 1e15)
}

/// The shortest digits that read back exactly.
pub(crate) fn exact(n: f64) -> String {
    write(n, 1e21)
}

fn write(n: f64, exponent_from: f64) -> String {
    if n == 0.0 || (1e-6..exponent_from).contains(&n.abs()) {
        format!("{n}")
    } else {
        format!("{n:e}")
    }
}

/// Reads a finite number written with digits, such as `-12.5` or `6.7e-11`.
pub(crate) fn parse(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|n: &f64| n.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_numbers_without_noise() {
        for (n, text) in [
            (-0.0, "0"),
            (0.1 + 0.2, "0.3"),
            (2.0 / 3.0, "0.666666666667"),
            (999_999_999_999_999.0, "999999999999999"),
            (1e15, "1e15"),
            (6.7e-11, "6.7e-11"),
            (f64::MAX, "1.79769313486e308"),
        ] {
            assert_eq!(shown(n), text);
        }
    }

    #[test]
    fn quotient_and_remainder_make_up_the_number() {
        for (a, b, quotient, left) in [
            (-7.0, 2.0, -4.0, 1.0),
            (7.0, -2.0, -4.0, -1.0),
            (7.5, 2.0, 3.0, 1.5),
            (0.3, 0.1, 3.0, 0.0),
            (1e15 - 1.0, 1e15, 0.0, 1e15 - 1.0),
        ] {
            assert_eq!((floor_divide(a, b), remainder(a, b)), (quotient, left), "{a} by {b}");
        }
    }

    #[test]
    fn words_for_infinity_are_not_numbers() {
        assert_eq!(parse(" 12.5 "), Some(12.5));
        for text in ["inf", "NaN", "1e999", "", "1,5"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
