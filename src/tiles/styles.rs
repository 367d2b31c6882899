//! A text's styles as a list, such as `[[1, 5, "bold"], [7, 11, 1.5, "#ff0000"]]`.

use super::{Category::Looks, Tile};
use crate::base::{Color, limits, message};
use crate::model::{Outcome, Player, Style, Styles, Type, Value};

pub(super) const TILES: &[Tile] = &[Looks
    .property("styles", Type::List, |cx, _| {
        cx.budget.spend(4 * cx.properties().styles.run_count() as u64)?;
        styles_as_list(&cx.properties().styles)
    })
    .stored(|player, value, _| store(player, value))
    .written(|cx, value| {
        cx.budget.work(2 * value.work())?;
        cx.change_data(cx.me, |player| store(player, value))
    })
    .offered_to(|_| false)];

pub(crate) fn styles_as_list(styles: &Styles) -> Outcome<Value> {
    let mut entries = Vec::new();
    for (part, Style { bold, italic, underline, scale, color }) in styles.spans() {
        let mut entry = Vec::from([part.start + 1, part.end].map(|at| Value::Number(at as f64)));
        for (word, is_on) in [("bold", bold), ("italic", italic), ("underline", underline)] {
            entry.extend(is_on.then(|| Value::text(word)).transpose()?);
        }
        entry.extend((scale != 1.0).then_some(Value::Number(scale)));
        entry.extend(color.map(Value::Color));
        entries.push(Value::list(entry)?);
    }
    Value::list(entries)
}

fn store(player: &mut Player, value: &Value) -> Outcome {
    let entries = value.as_list()?.items();
    if entries.len() > limits::STYLED_PARTS {
        return Err(message!("fault-too-many-styles", limit = limits::STYLED_PARTS).into());
    }
    let (mut runs, mut end) = (Vec::new(), 0);
    for entry in entries {
        let (first, last, style) = read_entry(entry).ok_or_else(|| {
            message!(
                "fault-not-a-style",
                least = *Style::SCALES.start(),
                most = *Style::SCALES.end()
            )
        })?;
        if first <= end || last < first {
            return Err(message!("fault-styles-out-of-order").into());
        }
        runs.extend([(first - 1 - end, Style::PLAIN), (last + 1 - first, style)]);
        end = last;
    }
    player.properties_mut().styles = runs.into_iter().collect();
    Ok(())
}

/// The numbers of the first and the last character, and their style.
fn read_entry(entry: &Value) -> Option<(usize, usize, Style)> {
    let [first, last, marks @ ..] = entry.as_list().ok()?.items() else { return None };
    let place = |value: &Value| {
        let n = value.as_number().ok()?;
        (n.fract() == 0.0 && (1.0..=limits::TEXT_CHARACTERS as f64).contains(&n))
            .then_some(n as usize)
    };
    let mut style = Style::PLAIN;
    for mark in marks {
        match mark {
            Value::Number(scale) if Style::SCALES.contains(scale) => style.scale = *scale,
            Value::Color(color) => style.color = Some(*color),
            Value::Text(word) => match &**word {
                "bold" => style.bold = true,
                "italic" => style.italic = true,
                "underline" => style.underline = true,
                other => style.color = Some(Color::parse(other)?),
            },
            _ => return None,
        }
    }
    Some((place(first)?, place(last)?, style))
}
