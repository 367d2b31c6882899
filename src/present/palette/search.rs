//! Finds tiles by what a person types.

use unicode_normalization::UnicodeNormalization;

use super::offers::{Offer, Palette};
use crate::model::{PlayerId, World};
use crate::present::layout::sentence;
use crate::tiles::Category;

/// Every tile whose words, name or help has all the words of `query`, the likeliest first.
pub(crate) fn search(world: &World, me: PlayerId, query: &str) -> Vec<Offer> {
    let palette = Palette::of(world, me);
    let everything = [
        palette.variables(),
        palette.calls(),
        palette.builtins(|_| true),
        palette.operators(|_| true),
    ]
    .into_iter()
    .chain(Category::ALL.iter().map(|&category| palette.constructs(category)))
    .chain([palette.script_values(), palette.increments()])
    .flatten();
    let query = normalized(query);
    let rank = |offer: &Offer| {
        let shown = sentence(palette.scope.clone(), me, &offer.fragment);
        let words = normalized(&format!("{shown} {}", offer.word));
        let has_all = |has: &dyn Fn(&str) -> bool| query.split_whitespace().all(has);
        [
            normalized(&offer.word) == query.trim(),
            has_all(&|wanted| words.split_whitespace().any(|word| word == wanted)),
            has_all(&|wanted| words.split_whitespace().any(|word| word.starts_with(wanted))),
            has_all(&|wanted| words.contains(wanted)),
            has_all(&|wanted| wanted.len() > 2 && normalized(&offer.help).contains(wanted)),
        ]
        .iter()
        .position(|matches| *matches)
    };
    let mut found: Vec<_> = everything.filter_map(|offer| Some((rank(&offer)?, offer))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, offer)| offer).collect()
}

/// Drops capitals and accents, which a child who is searching may leave out.
fn normalized(text: &str) -> String {
    // The stroke through ≠ is a combining mark too, but lies beyond this range.
    let is_accent = |c: &char| ('\u{300}'..='\u{333}').contains(c);
    text.to_lowercase().replace('ß', "ss").nfd().filter(|c| !is_accent(c)).nfc().collect()
}
