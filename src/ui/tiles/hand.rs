//! The tiles that are being carried. Nothing changes in any script until they are put down.

use std::sync::Arc;

use egui::{Align2, CursorIcon, Id, Key, LayerId, Modifiers, Order, Pos2, Rect, Vec2, vec2};

use super::{dropping, measure, paint};
use crate::base::{Message, Name, Point};
use crate::edit::{Fragment, Source, Target, scripts};
use crate::model::{FamilyId, PlayerId, Script, ScriptRef};
use crate::present::aim::{Aim, Held, Preview};
use crate::present::layout::{COMMAND_HEIGHT, Form, Layout, lay_out_fragment};
use crate::present::say;
use crate::syntax::Scope;
use crate::ui::tokens::{CHIP, COMMAND_RADIUS, semibold, tokens};
use crate::ui::view::{Editor, ScriptKey};
use crate::ui::widgets::{self, capitalized};

pub(crate) struct Hand {
    pub fragment: Fragment,
    /// The player that `me` means in it.
    pub owner: Name,
    pub held: Held,
    pub origin: Option<Origin>,
    /// Each part of the window that the pointer is over sets this, on every frame.
    pub over: Over,
    pub was_over: Over,
    pub carrier: Carrier,
    layout: Layout,
    /// Where its top left corner was when it was picked up.
    home: Pos2,
}

/// The script that the tiles come from.
pub(crate) struct Origin {
    pub script: ScriptKey,
    pub family: FamilyId,
    /// As it is in the project.
    pub whole: Arc<Script>,
    /// As it is shown meanwhile.
    pub remainder: Arc<Script>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Carrier {
    /// From the tiles' top left corner to the pointer.
    Pointer { grab: Vec2 },
    /// Which of the places that fit it is at, and where to paint it.
    Keyboard { place: Option<usize>, corner: Pos2 },
    /// It was refused or let go at that time, and is on its way home.
    Returning { from: Pos2, since: f64 },
}

#[derive(Clone, Default)]
pub(crate) enum Over {
    #[default]
    Nothing,
    Script(ScriptKey, Result<Aim, Message>),
    /// The empty space among a player's scripts.
    NewScript(Name),
    Bin,
    Stage(Point),
    /// That plot in the Plots tab, or the room for a new one.
    Plot(Option<Name>),
    /// The list of what the clock pauses on.
    Stops,
}

/// As wide as a script's card lays tiles out by default.
const WIDTH: f32 = 368.0;

impl Hand {
    /// New tiles, as from a viewer. `home` is where they are shown.
    pub(crate) fn new(
        editor: &Editor<'_>,
        scope: Scope<'_>,
        owner: PlayerId,
        fragment: Fragment,
        home: Rect,
    ) -> Self {
        let value = fragment.as_value(&scope);
        let held = Held {
            is_lines: fragment.as_lines(&scope).is_some(),
            gives: value.map(|value| scope.gives(value)),
            prefers_lines: matches!(fragment, Fragment::Lines(_)),
            can_wrap: fragment.can_wrap(),
            is_settable: value.is_some_and(|it| it.is_place() && scope.unsettable(it).is_none()),
        };
        let measure = measure(editor.context);
        let lay_out = |width| lay_out_fragment(scope.clone(), owner, &fragment, width, &measure);
        // The grab point holds only if its rows break where they did at home.
        let looks_the_same = |layout: &Layout| {
            let first = layout.items.iter().find(|it| it.form != Form::Unseen);
            first.is_some_and(|it| {
                (vec2(it.area.width, it.area.height) - home.size()).length() < 1.0
            })
        };
        let layout = [WIDTH, home.width(), home.width() + 24.0]
            .into_iter()
            .map(lay_out)
            .find(looks_the_same)
            .unwrap_or_else(|| lay_out(home.width().max(240.0)));
        let pressed_at = editor.context.input(|input| input.pointer.press_origin());
        let grab =
            (pressed_at.unwrap_or(home.min) - home.min).min(vec2(layout.width, layout.height));
        let (over, was_over, carrier) = (Over::Nothing, Over::Nothing, Carrier::Pointer { grab });
        Self {
            fragment,
            owner: editor.world()[owner].name.clone(),
            held,
            origin: None,
            over,
            was_over,
            carrier,
            layout,
            home: home.min,
        }
    }

    /// Tiles out of a script.
    pub(crate) fn take(
        editor: &Editor<'_>,
        script: ScriptRef,
        source: &Source,
        home: Rect,
    ) -> Option<Self> {
        let world = editor.world();
        let mut draft = scripts::draft(world, script);
        let scope = source.scope(&draft);
        let fragment =
            draft.take(source, dropping::covered_literal(editor.view, &draft, source))?;
        let whole = world.family_of(script.player).scripts[script.script.index()].clone();
        let origin = Origin {
            script: ScriptKey::of(world, script),
            family: draft.family,
            whole,
            remainder: draft.script.into(),
        };
        Some(Self {
            origin: Some(origin),
            ..Self::new(editor, scope, script.player, fragment, home)
        })
    }

    pub(crate) fn is_carried(&self) -> bool {
        !matches!(self.carrier, Carrier::Returning { .. })
    }

    /// Whether the pointer carries it over `rect` of `ui`.
    pub(crate) fn is_over(&self, ui: &egui::Ui, rect: Rect) -> bool {
        matches!(self.carrier, Carrier::Pointer { .. })
            && pointer(ui).is_some_and(|at| rect.intersect(ui.clip_rect()).contains(at))
    }

    /// The size of the gap that opens for it.
    pub(crate) fn gap_size(&self) -> Vec2 {
        vec2(
            self.layout.width.min(240.0),
            self.layout.height.clamp(COMMAND_HEIGHT, 2.0 * COMMAND_HEIGHT),
        )
    }

    pub(crate) fn target_in(&self, script: &ScriptKey) -> Option<&Target> {
        if let Over::Script(key, Ok(aim)) = &self.was_over
            && key == script
        {
            Some(&aim.target)
        } else {
            None
        }
    }

    /// Whether it has made that script taller by a gap.
    pub(crate) fn has_opened_gap_in(&self, script: &ScriptKey) -> bool {
        matches!(&self.was_over, Over::Script(key, Ok(aim))
            if key == script && matches!(aim.preview, Preview::Gap { is_open: false, .. }))
    }

    /// Whether a press on a tile has become a drag. egui also says so of a click that slips off it.
    pub(crate) fn is_due(response: &egui::Response) -> bool {
        response.dragged() && response.ctx.input(|input| input.pointer.is_decidedly_dragging())
    }

    pub(crate) fn begin_frame(&mut self) {
        self.was_over = std::mem::take(&mut self.over);
    }
}

/// Where the pointer is, or was when a finger lifted.
pub(crate) fn pointer(context: &egui::Context) -> Option<Pos2> {
    context.input(|input| input.pointer.interact_pos())
}

/// Paints the hand above everything, and puts it down when it is let go.
pub(crate) fn show_hand(editor: &mut Editor<'_>) {
    const FLIGHT_SECONDS: f64 = 0.18;
    let Some(mut hand) = editor.view.hand.take() else { return };
    let (context, world) = (editor.context, editor.world());
    let is_unchanged = |it: &Origin| {
        it.script.find(world).is_some_and(|script| std::ptr::eq(world.script(script), &*it.whole))
    };
    if !hand.origin.as_ref().is_none_or(is_unchanged) {
        return context.request_repaint();
    }
    let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let (corner, is_let_go) = match hand.carrier {
        Carrier::Pointer { grab } => {
            context.set_cursor_icon(CursorIcon::Grabbing);
            // Else Ctrl+Z after the drop would undo the search that found the tile.
            if context.text_edit_focused() {
                context.memory_mut(|memory| memory.stop_text_input());
            }
            (
                pointer(context).map_or(hand.home, |at| at - grab),
                !context.input(|input| input.pointer.any_down()),
            )
        }
        // The script has yet to find it a place.
        Carrier::Keyboard { place: None, corner } => (corner, false),
        Carrier::Keyboard { corner, .. } => {
            let is_abandoned = context.input(|input| input.pointer.any_pressed());
            (
                corner,
                is_abandoned
                    || matches!(hand.over, Over::Nothing)
                    || pressed(Key::Space)
                    || pressed(Key::Enter),
            )
        }
        Carrier::Returning { from, since } => {
            let progress = ((context.time() - since) / FLIGHT_SECONDS) as f32;
            context.request_repaint();
            if progress >= 1.0 {
                return;
            }
            (from.lerp(hand.home, egui::emath::easing::cubic_out(progress)), false)
        }
    };
    let is_cancelled = hand.is_carried() && pressed(Key::Escape);
    if is_let_go || is_cancelled {
        context.request_repaint();
        if !is_cancelled && dropping::put_down(editor, &hand) {
            return;
        }
        hand.carrier = Carrier::Returning { from: corner, since: context.time() };
        // Its script takes clicks again, so it must be shown as it is.
        hand.origin = None;
    }
    paint_hand(context, &hand, corner);
    editor.view.hand = Some(hand);
}

fn paint_hand(context: &egui::Context, hand: &Hand, corner: Pos2) {
    let (tokens, mut painter) =
        (tokens(context), context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("hand"))));
    let is_outermost =
        |it: &&crate::present::layout::Item| it.area.x == 0.0 && it.form != Form::Unseen;
    for item in hand
        .layout
        .items
        .iter()
        .take_while(|it| it.area.y < context.content_rect().height())
        .filter(is_outermost)
    {
        painter.add(
            tokens.lifted_shadow().as_shape(paint::rect_of(item.area, corner), COMMAND_RADIUS),
        );
    }
    // What it would replace must show through.
    let covers_a_slot = matches!(
        &hand.over,
        Over::Script(_, Ok(Aim { target: Target::Slot(_) | Target::Around { .. }, .. }))
    );
    painter.set_opacity(if covers_a_slot { 0.8 } else { 1.0 });
    paint::paint(&painter, corner, &hand.layout, None);
    painter.set_opacity(1.0);
    if let Over::Script(_, Err(cause)) = &hand.over {
        let galley =
            painter.layout(capitalized(&say(cause)), semibold(CHIP), tokens.fault.text, 280.0);
        let rect = Align2::LEFT_BOTTOM
            .anchor_size(corner - vec2(0.0, 6.0), galley.size() + vec2(16.0, 10.0));
        painter.rect_filled(rect, COMMAND_RADIUS, tokens.fault.fill);
        widgets::place(&painter, rect, Align2::CENTER_CENTER, galley);
    }
}
