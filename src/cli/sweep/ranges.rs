//! Ranges of seeds and of numbers. They are never expanded, so a vast one takes no memory.

use crate::base::{Message, message, number};
use crate::cli::shared_options::bad_option;

/// Ranges of seeds, one after another.
pub(super) struct Seeds(Vec<StepRange<u64>>);

pub(super) struct StepRange<T> {
    first: T,
    step: T,
    pub count: u64,
}

impl Seeds {
    /// Reads `--seeds` and `--seed`. They differ only in a single number, which is a count to `--seeds`.
    pub(super) fn read(plural: &[String], singular: &[String]) -> Result<Option<Self>, Message> {
        if let [text] = plural
            && let Ok(count) = text.trim().parse::<u64>()
        {
            let seeds = (count > 0).then(|| Self(vec![StepRange { first: 1, step: 1, count }]));
            return seeds
                .map(Some)
                .ok_or_else(|| bad_option("--seeds", text, message!("sweep-no-seeds")));
        }
        let (option, texts) =
            if plural.is_empty() { ("--seed", singular) } else { ("--seeds", plural) };
        let mut parts = Vec::new();
        for text in texts {
            for item in text.strip_suffix(',').unwrap_or(text).split(',') {
                parts.push(
                    StepRange::of_seeds(item).map_err(|cause| bad_option(option, text, cause))?,
                );
            }
        }
        total(parts.iter().map(|range| range.count))?;
        Ok((!parts.is_empty()).then_some(Self(parts)))
    }

    pub(super) fn count(&self) -> u64 {
        self.0.iter().map(|range| range.count).sum()
    }

    pub(super) fn get(&self, index: u64) -> Option<u64> {
        locate(&self.0, |range| range.count, index)
            .map(|(part, index)| part.first + index * part.step)
    }
}

impl StepRange<u64> {
    fn of_seeds(text: &str) -> Result<Self, Message> {
        let whole = |text: &str| text.trim().parse::<u64>().ok();
        let range = whole(text).map(|seed| (seed, seed, None)).or_else(|| read_range(text, whole));
        let (first, last, step) = range.ok_or_else(|| message!("sweep-bad-seeds"))?;
        let step = step.unwrap_or(1);
        let steps = last.checked_sub(first).and_then(|span| span.checked_div(step));
        let steps = steps.ok_or_else(|| message!("sweep-bad-step"))?;
        Ok(Self { first, step, count: total([steps, 1])? })
    }
}

impl StepRange<f64> {
    /// `None` where the text is no range.
    pub(super) fn of_numbers(text: &str) -> Option<Result<Self, Message>> {
        let (first, last, step) = read_range(text, number::parse)?;
        let step = step.unwrap_or(1.0);
        let step = if last < first { -step.abs() } else { step };
        let steps = number::floor((last - first) / step);
        // Some write FIRST:STEP:LAST, which would be read as a range of one number.
        let may_be_swapped = steps == 0.0 && text.matches(':').count() == 2;
        Some(if step == 0.0 || steps < 0.0 || may_be_swapped {
            Err(message!("sweep-bad-step"))
        } else {
            total([steps as u64, 1]).map(|count| Self { first, step, count })
        })
    }

    /// The number that a user would have typed: 0.3, and not 0.1 + 0.2.
    pub(super) fn get(&self, index: u64) -> f64 {
        let places =
            |n: f64| n.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let places = places(self.first).max(places(self.step));
        let rough = self.first + index as f64 * self.step;
        number::parse(&format!("{rough:.places$}")).unwrap_or(rough) + 0.0
    }
}

/// The first, the last and any step of `1..9`, `1..=9`, `1-9`, `1..9:2`, `1:9:2` or `1 to 9 by 2`.
fn read_range<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<(T, T, Option<T>)> {
    let ends = |text: &str| {
        let marks = ["...", "..=", "..", ":", " to ", "-"];
        let mut cuts = marks.into_iter().flat_map(|mark| text.match_indices(mark));
        cuts.find_map(|(at, mark)| read(&text[..at]).zip(read(&text[at + mark.len()..])))
    };
    let stepped = [":", "..", "step", "by"].into_iter().find_map(|mark| {
        let (range, step) = text.rsplit_once(mark)?;
        ends(range).zip(read(step)).map(|((first, last), step)| (first, last, Some(step)))
    });
    stepped.or_else(|| ends(text).map(|(first, last)| (first, last, None)))
}

pub(super) fn total(counts: impl IntoIterator<Item = u64>) -> Result<u64, Message> {
    counts.into_iter().try_fold(0, u64::checked_add).ok_or_else(|| message!("sweep-too-many"))
}

/// Maps an index into all the parts, end to end, to one part and an index into that part.
pub(super) fn locate<T>(parts: &[T], count: fn(&T) -> u64, mut index: u64) -> Option<(&T, u64)> {
    for part in parts {
        match index.checked_sub(count(part)) {
            Some(rest) => index = rest,
            None => return Some((part, index)),
        }
    }
    None
}
