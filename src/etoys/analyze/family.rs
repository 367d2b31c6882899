//! The scripts and variables that a player shares with its siblings.

use std::collections::{BTreeMap, BTreeSet};

use super::statement::{self, MessageSend, Statement};
use super::{Morph, smalltalk, usable_name};
use crate::base::{Name, limits};
use crate::etoys::unpack::{Graph, Object};
use crate::model::{Status, Type};

/// Slot indexes in a scripted player's class.
pub(super) const METHODS: usize = 1;
pub(super) const SCRIPTS: usize = 11;
const VARIABLES: usize = 12;

/// Variables and scripts are keyed by their names in Etoys.
#[derive(Default)]
pub(crate) struct Family<'g> {
    pub variables: BTreeMap<&'g str, Variable>,
    pub scripts: BTreeMap<&'g str, Script<'g>>,
    taken: BTreeSet<Name>,
}

pub(crate) struct Variable {
    pub name: Name,
    pub holds: Type,
}

pub(crate) struct Script<'g> {
    pub selector: &'g str,
    /// Differs from the selector only where a variable has the same name.
    pub name: Name,
    pub parameter: Option<Type>,
    pub body: Body<'g>,
    default_status: Option<&'g str>,
}

pub(crate) enum Body<'g> {
    Tiles(Vec<Statement<'g>>),
    /// `statements` is `None` if tiles cannot say what the script does.
    Smalltalk {
        source: &'g str,
        statements: Option<Vec<Statement<'g>>>,
    },
}

/// When and how often one player runs one of its scripts.
pub(crate) struct Schedule<'g> {
    /// Etoys' name for the status or event.
    pub trigger: &'g str,
    /// Ticks a second.
    pub rate: f64,
    pub fires_per_tick: f64,
}

impl<'g> Family<'g> {
    /// `player` is any one of the class.
    pub(super) fn read(class: Object<'g>, player: Object<'g>) -> Self {
        let mut family = Self::default();
        for (name, about) in class.slot(VARIABLES).entries() {
            let variable = Variable {
                name: family.take(name, class.graph),
                holds: type_named(about.field("type")),
            };
            family.variables.insert(name, variable);
        }
        for (selector, script) in class.slot(SCRIPTS).entries() {
            let editor = script.field("currentScriptEditor");
            let body = match script.field("isTextuallyCoded").is_true() {
                false if editor.has("firstTileRow") => Body::Tiles(statement::parse(editor)),
                _ => Body::Smalltalk {
                    source: source_of(script),
                    statements: smalltalk::statements(player, selector),
                },
            };
            let first = script.field("argumentVariables").elements().into_iter().next();
            let parameter =
                first.map_or(Type::Number, |argument| type_named(argument.field("variableType")));
            let script = Script {
                selector,
                name: family.take(selector, class.graph),
                parameter: selector.ends_with(':').then_some(parameter),
                body,
                default_status: script.field("defaultStatus").text(),
            };
            family.scripts.insert(selector, script);
        }
        family
    }

    /// A name for a generated script that clashes with none of the family's own.
    pub(crate) fn free_name(&self, wanted: &str) -> Name {
        usable_name(wanted).or_numbered(|name| self.taken.contains(name))
    }

    fn take(&mut self, wanted: &str, graph: &Graph) -> Name {
        // Each sibling looks the name up again, and is charged as if the name were short.
        if wanted.len() > limits::ETOYS_NAME_BYTES {
            graph.exhaust_budget();
        }
        let is_taken = |name: &str| graph.spend(name.len()) && self.taken.contains(name);
        let name = usable_name(wanted).or_numbered(is_taken);
        self.taken.insert(name.clone());
        name
    }

    pub(crate) fn each_send<'s>(&'s self, visit: &mut impl FnMut(&'s MessageSend<'g>)) {
        for script in self.scripts.values() {
            if let Body::Tiles(statements) | Body::Smalltalk { statements: Some(statements), .. } =
                &script.body
            {
                for statement in statements {
                    statement.each_send(visit);
                }
            }
        }
    }
}

impl<'g> Script<'g> {
    pub(crate) fn schedule_on(&self, morph: Morph<'g>) -> Schedule<'g> {
        let all = morph.actor_state().field("instantiatedUserScriptsDictionary");
        let own = all.entry(self.selector);
        let trigger =
            own.non_nil().map_or(self.default_status, |state| state.field("status").text());
        let positive = |field| own.field(field).number().filter(|&n| n > 0.0);
        Schedule {
            trigger: trigger.filter(|_| self.parameter.is_none()).unwrap_or("normal"),
            rate: positive("tickingRate").unwrap_or(Schedule::DEFAULT_RATE),
            fires_per_tick: positive("frequency").unwrap_or(1.0),
        }
    }
}

impl Schedule<'_> {
    pub(crate) const DEFAULT_RATE: f64 = 8.0;

    /// `None` for an event that we do not have.
    pub(crate) fn status(&self) -> Option<Status> {
        Some(match self.trigger {
            "normal" => Status::Normal,
            "ticking" => Status::Ticking,
            "paused" => Status::Paused,
            "mouseDown" => Status::MouseDown,
            "mouseUp" => Status::MouseUp,
            "mouseStillDown" => Status::MouseHeld,
            "mouseEnter" | "mouseEnterDragging" => Status::MouseEnter,
            "mouseLeave" | "mouseLeaveDragging" => Status::MouseLeave,
            "keyStroke" => Status::KeyDown,
            "opening" => Status::Opening,
            "closing" => Status::Closing,
            _ => return None,
        })
    }
}

/// The script's editor shows its text. `lastSourceString` is from before any of it was typed.
fn source_of(script: Object<'_>) -> &str {
    let mut parts = Morph::new(script.field("currentScriptEditor")).descendants();
    let shown = parts.find_map(|part| part.field("textMorph").field("text").field("string").text());
    shown.or(script.field("lastSourceString").text()).unwrap_or_default()
}

fn type_named(name: Object<'_>) -> Type {
    match name.text().unwrap_or("Number").to_lowercase().as_str() {
        "number" => Type::Number,
        "boolean" => Type::Boolean,
        "color" => Type::Color,
        "player" | "patch" => Type::Player,
        "graphic" => Type::Picture,
        "point" => Type::List,
        "scriptname" => Type::Script,
        _ => Type::Text,
    }
}
