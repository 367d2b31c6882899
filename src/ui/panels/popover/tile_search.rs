//! Searching for a tile by typing, to insert it at the cursor.

use egui::{Rect, Sense, Ui, vec2};

use super::{Flow, TextEntry, is_confirmed, move_highlight};
use crate::base::{Message, TypedNumber, typed_number};
use crate::edit::{Fragment, Target, scripts};
use crate::model::{Expr, Line, NameKind, ScriptRef};
use crate::present::layout::{Layout, lay_out_fragment};
use crate::present::{say, tr};
use crate::syntax::{self, Scope};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, FIELD_RADIUS, plain, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::clipboard;
use crate::ui::panels::tiles::{self, measure};
use crate::ui::panels::view::{Editor, ScriptKey};

const WIDTH: f32 = 340.0;
const MOST_RESULTS: usize = 6;

/// The tiles that fit, and the reason if the starter forbids the one that was typed.
type Results = (Vec<(Fragment, Layout)>, Option<Message>);

pub(crate) fn find_tile(
    editor: &mut Editor<'_>,
    anchor: Rect,
    key: ScriptKey,
    target: Target,
    typed: Option<&str>,
) {
    let mut entry = TextEntry::new(tr!("find-tile-to-insert"), "").typing(typed);
    let (mut highlighted, mut found) = (0, None::<(String, Results)>);
    editor.open_below(anchor, move |ui, editor, _| {
        ui.set_width(WIDTH);
        let Some(script) = key.find(editor.world()) else { return Flow::Close };
        let is_confirmed = is_confirmed(ui);
        move_highlight(ui, &mut highlighted, found.as_ref().map_or(0, |(_, (results, _))| results.len()));
        entry.field(ui);
        if found.take_if(|(query, _)| *query != entry.text).is_some() {
            highlighted = 0;
        }
        let (_, (results, refusal)) = found.get_or_insert_with(|| {
            (entry.text.clone(), results(ui, editor, script, &target, &entry.text))
        });
        let mut chosen = is_confirmed.then_some(highlighted);
        for (index, (_, layout)) in results.iter().enumerate() {
            chosen =
                chosen.or(result_row(ui, layout, index, index == highlighted).then_some(index));
        }
        if let Some(cause) = refusal {
            let words = widgets::capitalized(&say(cause));
            widgets::banner(ui, tokens(ui).paused, Icon::Warning, &words, 0.0);
        } else if results.is_empty() {
            let row = widgets::next_row(ui, 28.0).shrink2(vec2(6.0, 0.0));
            widgets::label(ui, row, &tr!("find-nothing"), plain(CHIP), tokens(ui).muted);
        }
        let Some((fragment, _)) = chosen.and_then(|index| results.get(index)) else {
            return Flow::Stay;
        };
        let is_written = matches!((&target, fragment), (Target::Slot(path), Fragment::Value(value)) if {
            let (world, family) = (editor.world(), editor.world()[script.player].family);
            let scope = path.scope(world, family, world.script(script));
            syntax::read_value(&scope, &entry.text).as_ref() == Ok(value)
        });
        let insert = if is_written { clipboard::insert_written } else { tiles::insert };
        insert(editor, script, &target, fragment);
        Flow::Close
    });
}

fn result_row(ui: &mut Ui, layout: &Layout, index: usize, is_highlighted: bool) -> bool {
    let sentence = layout.sentence();
    let rect = widgets::next_row(ui, layout.height.min(44.0) + 8.0);
    let response =
        widgets::named_control(ui, rect, ui.scope_id().with(index), sentence, Sense::CLICK);
    if is_highlighted {
        widgets::announce(&response);
    }
    if is_highlighted || response.hovered() {
        ui.painter().rect_filled(rect, FIELD_RADIUS, tokens(ui).soft);
    }
    tiles::paint(&ui.painter_at(rect.shrink(3.0)), rect.min + vec2(6.0, 4.0), layout, None);
    response.clicked()
}

/// The query itself, if it is script text that fits the target, and then the tiles that match it.
fn results(
    ui: &Ui,
    editor: &Editor<'_>,
    script: ScriptRef,
    target: &Target,
    query: &str,
) -> Results {
    let world = editor.world();
    let draft = scripts::draft(world, script);
    let (scope, slot) = match target {
        Target::Slot(path) => {
            (path.scope(world, draft.family, &draft.script), Some(draft.slot(path)))
        }
        Target::Gap(path) => (draft.scope(path), None),
        _ => return Results::default(),
    };
    let fitted = |fragment: Fragment| match (target, slot) {
        (Target::Slot(path), Some(slot)) => (draft.value_for(path, &fragment))
            .filter(|value| scope.refusal(value, slot).is_none())
            .map(Fragment::Value),
        _ => fragment.as_lines(&scope).map(Fragment::Lines),
    };
    let locals =
        scope.local_names().filter(|name| name.to_lowercase().starts_with(&query.to_lowercase()));
    let locals = locals.map(|name| Fragment::Value(Expr::Name(name.clone(), NameKind::Local)));
    let offers = editor.offered(script.player).search(query).into_iter().map(|it| it.fragment);
    // Before anything is typed, only what fits as it is comes up.
    let fits_as_it_is = |fragment: &Fragment| {
        slot.is_none_or(|slot| {
            fragment.as_value(&scope).is_some_and(|it| scope.refusal(it, slot).is_none())
        })
    };
    let offers = offers.filter(|fragment| !query.is_empty() || fits_as_it_is(fragment));
    let as_text = (!query.is_empty()).then(|| Fragment::Value(Expr::Text(query.to_owned())));
    let as_text = as_text.filter(|text| slot.is_some() && fits_as_it_is(text));

    let mut fragments = Vec::new();
    let typed = parse_query(&scope, query, slot.is_some());
    let refusal = typed.as_ref().and_then(|fragment| editor.session.check_fragment(fragment).err());
    for fragment in typed
        .filter(|_| refusal.is_none())
        .into_iter()
        .chain(locals)
        .chain(offers)
        .chain(as_text)
        .filter_map(fitted)
    {
        if !fragments.contains(&fragment) {
            fragments.push(fragment);
        }
        if fragments.len() == MOST_RESULTS {
            break;
        }
    }
    let lay_out = |fragment: Fragment| {
        let layout =
            lay_out_fragment(scope.clone(), script.player, &fragment, WIDTH - 12.0, &measure(ui));
        (fragment, layout)
    };
    (fragments.into_iter().map(lay_out).collect(), refusal)
}

/// Parses `text` as one value or one line, unless it is broken or has unknown names.
fn parse_query(scope: &Scope<'_>, text: &str, is_value: bool) -> Option<Fragment> {
    let is_valid = |expr: &Expr| {
        let mut is_valid = true;
        expr.each(&mut |part| {
            is_valid &= !matches!(part, Expr::Name(_, NameKind::Unknown | NameKind::Deleted))
        });
        is_valid && (*expr == Expr::Empty || scope.problem(expr).is_none())
    };
    match typed_number(text) {
        TypedNumber::Is(n) if is_value => Some(Fragment::Value(Expr::Number(n))),
        _ if is_value => syntax::read_value(scope, text).ok().filter(is_valid).map(Fragment::Value),
        _ => match syntax::read_block(&mut scope.clone(), text).as_slice() {
            [line]
                if !matches!(line, Line::Broken { .. })
                    && line.slots().into_iter().all(is_valid) =>
            {
                Some(Fragment::line(line.clone()))
            }
            _ => None,
        },
    }
}
