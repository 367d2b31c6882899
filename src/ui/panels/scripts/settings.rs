//! The menus of a script: its status, its rates, its parameters and its answer.

use egui::Rect;

use crate::base::{Name, TypedNumber, limits, message, typed_number};
use crate::edit::{Fragment, scripts};
use crate::engine::Member;
use crate::model::{Binding, Expr, Line, ScriptRef, Slot, Status, Type};
use crate::present::why::script_label;
use crate::present::wording::word_for;
use crate::present::{say_key, tr};
use crate::simulator::Request;
use crate::ui::command::{Command, Share};
use crate::ui::kit::art::Icon;
use crate::ui::panels::popover::{Choice, TextEntry, ask_text, choose};
use crate::ui::panels::time::why;
use crate::ui::panels::view::{Editor, ScriptKey};
use crate::ui::panels::{clipboard, menus, stage, tiles};

/// Every status, commonest first.
const STATUSES: [Status; Status::ALL.len()] = [
    Status::Opening,
    Status::Ticking,
    Status::MouseUp,
    Status::KeyDown,
    Status::Normal,
    Status::Paused,
    Status::Copied,
    Status::Answered,
    Status::MouseDown,
    Status::MouseHeld,
    Status::MouseEnter,
    Status::MouseLeave,
    Status::Closing,
];

#[derive(Clone, Copy)]
pub(super) enum Rate {
    Every,
    Fires,
}

/// A menu choice that acts on a script, unless the script is deleted before it is chosen.
pub(super) fn for_script(
    editor: &Editor<'_>,
    script: ScriptRef,
    label: String,
    act: impl Fn(&mut Editor<'_>, ScriptRef) + 'static,
) -> Choice {
    let key = ScriptKey::of(editor.world(), script);
    Choice::new(label, move |editor| {
        if let Some(script) = key.find(editor.world()) {
            act(editor, script);
        }
    })
}

pub(crate) fn toggle_ticking(editor: &mut Editor<'_>, script: ScriptRef) {
    let is_ticking = editor.world().state(script).status == Status::Ticking;
    set_status(editor, script, if is_ticking { Status::Paused } else { Status::Ticking });
}

fn set_status(editor: &mut Editor<'_>, script: ScriptRef, status: Status) {
    editor.attempt(scripts::set_state(editor.world(), script, |state| state.status = status));
    if status == Status::Ticking {
        editor.send(Request::Wake);
    }
}

pub(crate) fn status_menu(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef) {
    let current = editor.world().state(script).status;
    let choice = |&status: &Status| {
        let help = say_key(&format!("when-{}.help", status.word()), &[]).unwrap_or_default();
        for_script(editor, script, word_for("when", status.word()), move |editor, script| {
            set_status(editor, script, status)
        })
        .current(status == current)
        .detail(help)
    };
    let why = for_script(
        editor,
        script,
        tr!("why-status", status = word_for("when", current.word())),
        move |editor, script| {
            let what = tr!(
                "why-subject-status",
                script = script_label(&editor.world().script_name(script))
            );
            why::ask(editor, anchor, script.player, Member::Status(script.script), what);
        },
    );
    let others = rate_choices(editor, anchor, script)
        .into_iter()
        .chain([why.icon(Icon::Help).after_separator()]);
    let choices = STATUSES.iter().map(choice).chain(others).collect();
    choose(editor, anchor, choices);
}

fn rate_choices(editor: &Editor<'_>, anchor: Rect, script: ScriptRef) -> [Choice; 2] {
    let state = editor.world().state(script);
    let choice = |label, rate, now: u32| {
        for_script(editor, script, label, move |editor, script| {
            ask_rate(editor, anchor, script, rate)
        })
        .icon(Icon::Clock)
        .detail(now.to_string())
    };
    [
        choice(tr!("set-every"), Rate::Every, state.every).after_separator(),
        choice(tr!("set-fires"), Rate::Fires, state.fires_per_tick),
    ]
}

pub(super) fn ask_rate(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef, rate: Rate) {
    let (key, state) = (ScriptKey::of(editor.world(), script), editor.world().state(script));
    let entry = match rate {
        Rate::Every => TextEntry::new(tr!("set-every"), &state.every.to_string()),
        Rate::Fires => TextEntry::new(tr!("set-fires"), &state.fires_per_tick.to_string()),
    };
    ask_text(editor, anchor, entry, move |editor, text| {
        let script = key.find(editor.world()).ok_or_else(|| message!("fault-no-script"))?;
        let count = match typed_number(text) {
            TypedNumber::Is(n) | TypedNumber::Either { grouped: n, .. } if n.fract() == 0.0 => {
                n as u32
            }
            _ => return Err(message!("rate-out-of-range", limit = limits::RATE)),
        };
        editor.perform(scripts::set_state(editor.world(), script, |state| match rate {
            Rate::Every => state.every = count,
            Rate::Fires => state.fires_per_tick = count,
        })?);
        Ok(())
    });
}

pub(super) fn script_menu(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef) {
    let definition = editor.world().script(script);
    let entry = |label, icon, act: fn(&mut Editor<'_>, Rect, ScriptRef)| {
        for_script(editor, script, label, move |editor, it| act(editor, anchor, it)).icon(icon)
    };
    let [rename, find, delete] =
        menus::member_choices(editor, anchor, script.player, &definition.name);
    let mut choices = vec![
        rename,
        find,
        entry(tr!("add-parameter"), Icon::Plus, new_parameter),
        entry(tr!("set-answer"), Icon::Arrow, answer_menu),
    ];
    if definition.parameters.is_empty() {
        choices.push(entry(tr!("make-button"), Icon::Tile, |editor, _, script| {
            make_button(editor, script)
        }));
        choices.extend(rate_choices(editor, anchor, script));
    }
    choices.extend([
        entry(tr!("duplicate"), Icon::Duplicate, |editor, _, it| {
            editor.perform(scripts::add_copy(
                editor.world(),
                editor.world()[it.player].family,
                editor.world().script(it),
            ));
        })
        .after_separator(),
        entry(tr!("copy"), Icon::Copy, |editor, _, it| clipboard::copy_script(editor, it)),
        entry(tr!("share-script-svg"), Icon::Share, |editor, _, it| {
            let name = editor.world().script_name(it);
            editor.send(Command::Share(Share::ScriptAsPicture(name)));
        }),
        delete,
    ]);
    choose(editor, anchor, choices);
}

fn make_button(editor: &mut Editor<'_>, script: ScriptRef) {
    let callee = Expr::member(Expr::Me, editor.world().script(script).name.clone(), Binding::Own);
    let call = Fragment::line(Line::Command(Expr::call(callee, Vec::new())));
    let place = stage::free_watcher_position(editor.world(), script.player);
    editor.attempt(
        stage::player_from_tiles(editor, script.player, &call, place).map(|(_, gesture)| gesture),
    );
}

/// One choice for each type that a parameter or an answer can have.
fn slot_choices(
    editor: &Editor<'_>,
    script: ScriptRef,
    current: Option<Slot>,
    act: impl Fn(&mut Editor<'_>, ScriptRef, Slot) + Clone + 'static,
) -> Vec<Choice> {
    let choice = |slot: Slot| {
        let act = act.clone();
        for_script(editor, script, word_for("type-name", slot.word()), move |editor, script| {
            act(editor, script, slot)
        })
        .current(Some(slot) == current)
    };
    Type::ALL.iter().map(|&it| Slot::Of(it)).chain([Slot::Any]).map(choice).collect()
}

fn new_parameter(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef) {
    let choices = slot_choices(editor, script, None, move |editor, script, slot| {
        let key = ScriptKey::of(editor.world(), script);
        ask_text(
            editor,
            anchor,
            TextEntry::new(tr!("entry-parameter-name"), ""),
            move |editor, name| {
                let script = key.find(editor.world()).ok_or_else(|| message!("fault-no-script"))?;
                editor.perform(scripts::add_parameter(editor.world(), script, name.trim(), slot)?);
                Ok(())
            },
        );
    });
    choose(editor, anchor, choices);
}

pub(super) fn answer_menu(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef) {
    fn set(editor: &mut Editor<'_>, script: ScriptRef, returns: Option<Slot>) {
        editor.attempt(scripts::change(
            editor.world(),
            script,
            message!("gesture-change-type"),
            |draft| {
                draft.script.returns = returns;
                Ok(())
            },
        ));
    }
    let current = editor.world().script(script).returns;
    let mut choices = slot_choices(editor, script, current, |editor, script, slot| {
        set(editor, script, Some(slot))
    });
    choices.push(
        for_script(editor, script, tr!("no-answer"), |editor, script| set(editor, script, None))
            .current(current.is_none())
            .after_separator(),
    );
    choose(editor, anchor, choices);
}

pub(super) fn parameter_menu(editor: &mut Editor<'_>, anchor: Rect, script: ScriptRef, name: Name) {
    let current = editor
        .world()
        .script(script)
        .parameters
        .iter()
        .find(|parameter| parameter.name == name)
        .map(|it| it.slot);
    let (renamed, retyped) = (name.clone(), name.clone());
    let rename = for_script(editor, script, tr!("rename"), move |editor, it| {
        tiles::rename_local(editor, anchor, ScriptKey::of(editor.world(), it), renamed.clone())
    });
    let types = slot_choices(editor, script, current, move |editor, script, slot| {
        editor.attempt(scripts::change(
            editor.world(),
            script,
            message!("gesture-change-type"),
            |draft| {
                for parameter in draft.script.parameters.iter_mut().filter(|it| it.name == retyped)
                {
                    parameter.slot = slot;
                }
                Ok(())
            },
        ));
    });
    let delete = for_script(editor, script, tr!("delete"), move |editor, it| {
        menus::delete_parameter(editor, anchor, it, &name)
    });
    let choices = std::iter::once(rename.icon(Icon::Text))
        .chain(types)
        .chain([delete.icon(Icon::Delete).after_separator()]);
    choose(editor, anchor, choices.collect());
}
