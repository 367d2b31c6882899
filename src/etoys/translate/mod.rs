//! Writes Etoys' tiles as script text that means what they meant there.
//!
//! Every name is written with its mark (`me.`, `@`, `$`), so none can hide another. The marks
//! that are not needed go when the text is read.

mod commands;
mod particles;
mod properties;
mod values;

pub(super) use commands::turn_page;
pub(super) use particles::{count_script, edge_script};

use super::draft::Draft;
use super::survey::{Action, Body, Cast, Member, MemberId, Role, Script, Statement, Value};
use crate::base::{Name, excerpt, limits, message};
use crate::model::Type;
use crate::present::tr;

/// Whose script is being written.
#[derive(Clone, Copy)]
pub(super) enum Speaker {
    Player(MemberId),
    /// One particle of that breed.
    Particle(MemberId),
}

impl Speaker {
    pub(super) fn owner(self) -> MemberId {
        let (Self::Player(id) | Self::Particle(id)) = self;
        id
    }
}

pub(super) fn script<'g>(
    cast: &Cast<'g>,
    draft: &mut Draft<'_>,
    speaker: Speaker,
    script: &Script<'g>,
) -> Vec<String> {
    let mut writer = Writer::new(cast, draft, speaker);
    (writer.script, writer.parameter) = (script.name.clone(), script.parameter);
    match &script.body {
        Body::Tiles(statements) => writer.block(statements),
        Body::Smalltalk(source) => {
            let player = &cast[speaker.owner()].name;
            writer.draft.report(message!("etoys-smalltalk", player = player, name = &script.name));
            writer.write_notes(&tr!("etoys-smalltalk-note"));
            writer.write_notes(source);
        }
    }
    writer.lines
}

/// What a watcher shows, as the World would write it.
pub(super) fn watched(
    cast: &Cast<'_>,
    draft: &mut Draft<'_>,
    player: MemberId,
    getter: &str,
) -> Option<String> {
    let receiver = Receiver { text: reference(&cast[player].name), member: Some(player) };
    Writer::new(cast, draft, Speaker::Player(Cast::WORLD)).get(&receiver, getter, &[])
}

pub(super) fn reference(player: &Name) -> String {
    format!("@{}", player.quoted())
}

pub(super) fn getter_for(property: &str) -> String {
    let mut letters = property.chars();
    "get"
        .chars()
        .chain(letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}

pub(super) fn notes(text: &str) -> impl Iterator<Item = String> {
    let note =
        |line: &str| format!("# {}", line.replace('\t', "  ").replace(char::is_control, " "));
    text.split(['\r', '\n']).filter(|it| !it.trim().is_empty()).map(note)
}

/// With our line ends, and within our limit.
pub(super) fn text(etoys: &str) -> String {
    etoys
        .chars()
        .map(|it| if it == '\r' { '\n' } else { it })
        .take(limits::TEXT_CHARACTERS)
        .collect()
}

/// Who a message goes to.
struct Receiver {
    text: String,
    /// `None` where that is known only as the script runs.
    member: Option<MemberId>,
}

/// A method that gives `None` has met something that we have no tiles for.
struct Writer<'a, 'd, 'g> {
    cast: &'a Cast<'g>,
    draft: &'a mut Draft<'d>,
    speaker: Speaker,
    script: Name,
    parameter: Option<Type>,
    /// The breeds that are being gone through, each with what stands for the present particle.
    particles: Vec<(MemberId, String)>,
    lines: Vec<String>,
    depth: usize,
    locals: usize,
}

impl<'a, 'd, 'g> Writer<'a, 'd, 'g> {
    fn new(cast: &'a Cast<'g>, draft: &'a mut Draft<'d>, speaker: Speaker) -> Self {
        let particles = match speaker {
            Speaker::Particle(breed) => vec![(breed, "me".to_owned())],
            Speaker::Player(_) => Vec::new(),
        };
        let (script, lines) = (Name::new(""), Vec::new());
        Self {
            cast,
            draft,
            speaker,
            script,
            parameter: None,
            particles,
            lines,
            depth: 0,
            locals: 0,
        }
    }

    fn write(&mut self, line: impl AsRef<str>) {
        if self.cast.graph.spend(20 + line.as_ref().len()) {
            self.lines.push("  ".repeat(self.depth) + line.as_ref());
        }
    }

    fn write_notes(&mut self, text: &str) {
        // Blank lines give no note, and take time all the same.
        if self.cast.graph.spend(text.len()) {
            notes(text).for_each(|note| self.write(note));
        }
    }

    fn nested<T>(&mut self, head: impl AsRef<str>, body: impl FnOnce(&mut Self) -> T) -> T {
        self.write(head);
        self.depth += 1;
        let result = body(self);
        self.depth -= 1;
        result
    }

    /// Gives a value a name of its own, and gives that name.
    fn remember(&mut self, stem: &str, value: &str) -> String {
        self.locals += 1;
        let name =
            if self.locals == 1 { stem.to_owned() } else { format!("{stem}{}", self.locals) };
        self.write(format!("let {name} = {value}"));
        name
    }

    fn block(&mut self, statements: &[Statement<'g>]) {
        for statement in statements.iter().take_while(|_| self.cast.graph.spend(1)) {
            let start = self.lines.len();
            if self.statement(statement).is_none() {
                self.lines.truncate(start);
                self.keep_as_notes(statement);
            }
        }
    }

    fn statement(&mut self, statement: &Statement<'g>) -> Option<()> {
        if let Some(breed) = self.breed_to_go_through(statement) {
            return self.for_each_particle(breed, |it| it.statement(statement));
        }
        match &statement.action {
            Action::Send(send) => self.command(send)?,
            Action::Assign(how, send) => self.assign(*how, send)?,
            Action::Test { condition, yes, no } => {
                let condition = self.value(condition)?;
                self.nested(format!("if {condition}:"), |it| it.block(yes));
                if !no.is_empty() {
                    self.nested("else:", |it| it.block(no));
                }
            }
            Action::Repeat { count, body } => {
                let count = self.value(count)?;
                self.nested(format!("repeat {count}:"), |it| it.block(body));
            }
            Action::Unknown => return None,
        }
        Some(())
    }

    fn keep_as_notes(&mut self, statement: &Statement<'g>) {
        let (player, wording) = (&self.cast[self.speaker.owner()].name, statement.tile.wording());
        let line =
            message!("etoys-tile", player = player, name = &self.script, tile = excerpt(&wording));
        self.draft.report(line);
        self.write_notes(&tr!("etoys-tile-note", tile = wording));
    }

    /// The member that a value is, if that is known before running.
    fn known(&self, value: &Value<'g>) -> Option<MemberId> {
        match value {
            Value::Me => Some(self.speaker.owner()),
            Value::Player(player) => self.cast.of_player(*player),
            _ => None,
        }
    }

    fn receiver(&mut self, value: &Value<'g>) -> Option<Receiver> {
        let is_player =
            matches!(value, Value::Me | Value::Player(_) | Value::Parameter | Value::Send(_));
        Some(Receiver { text: self.value(value).filter(|_| is_player)?, member: self.known(value) })
    }

    fn member(&self, receiver: &Receiver) -> Option<&'a Member<'g>> {
        receiver.member.map(|id| &self.cast[id])
    }

    fn role(&self, receiver: &Receiver) -> Option<Role> {
        self.member(receiver).map(|it| it.role)
    }
}
