//! A project at one moment, and lookups in it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use slotmap::SlotMap;

use super::change_log::ChangeLog;
use super::referrers::Referrers;
use super::{Devices, Player, Queues, Roster, ScriptState, Status};
use crate::base::{Message, Name, Random, excerpt, limits, message, nearest_name};
use crate::model::assets::{Picture, Wear};
use crate::model::definitions::{Definitions, Family, Script};
use crate::model::ids::{FamilyId, PlayerId, ScriptId, ScriptName, ScriptRef, VariableId};
use crate::model::values::{Outcome, Slot, Value};

/// A whole project at one moment: its definitions and its state.
///
/// A clone shares the definitions, properties, lists and pen chunks, so it serves as a cheap
/// snapshot.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(super) definitions: Arc<Definitions>,
    pub(super) players: SlotMap<PlayerId, Player>,
    pub(super) root: PlayerId,
    /// Player order, the trash included. The World is first.
    pub(super) order: Roster,
    pub(super) by_name: HashMap<Name, PlayerId>,
    /// Each family's players in player order, the trash included.
    pub(super) members: Vec<Roster>,
    /// Players that were erased directly. Some may have been brought back since.
    pub(super) trash: Vec<PlayerId>,
    /// The World and every player that has a mouse script, and perhaps some that had one.
    pub(super) mouse_listeners: BTreeSet<PlayerId>,
    /// Every player of that kind, the trash included.
    pub(super) connectors: BTreeSet<PlayerId>,
    pub(super) referrers: Referrers,
    pub(super) change_log: ChangeLog,
    pub(super) data_bytes: u64,

    /// The tick in progress, and between ticks the last one.
    pub tick: u64,
    pub queues: Queues,
    pub random: Random,
    pub devices: Devices,
    pub timer: Timer,
    /// For each stem, the number that its next copy tries first.
    pub copy_numbers: BTreeMap<String, u64>,
}

/// The timer was last set to `seconds`, on `tick`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timer {
    pub tick: u64,
    pub seconds: f64,
}

impl World {
    /// A world that holds only `root`, the World player.
    pub(crate) fn new(definitions: Arc<Definitions>, root: Player) -> Self {
        let mut world = Self {
            players: SlotMap::with_key(),
            root: PlayerId::default(),
            order: Roster::default(),
            by_name: HashMap::new(),
            members: Vec::new(),
            trash: Vec::new(),
            mouse_listeners: BTreeSet::new(),
            connectors: BTreeSet::new(),
            referrers: Referrers::default(),
            change_log: ChangeLog::default(),
            data_bytes: 0,
            tick: 0,
            queues: Queues::default(),
            random: Random::from_seed(definitions.settings.seed),
            devices: Devices::default(),
            timer: Timer::default(),
            copy_numbers: BTreeMap::new(),
            definitions,
        };
        world.fit_to_definitions();
        world.root = world.register(root);
        world.mouse_listeners.insert(world.root);
        world
    }

    pub(crate) fn definitions(&self) -> &Arc<Definitions> {
        &self.definitions
    }

    /// Replaces the definitions with a later version of them, and keeps the state.
    pub(crate) fn set_definitions(&mut self, definitions: Arc<Definitions>) {
        if !Arc::ptr_eq(&self.definitions, &definitions) {
            self.definitions = definitions;
            self.fit_to_definitions();
        }
    }

    /// Changes the definitions, and makes room in every player for what they gained.
    pub(crate) fn edit_definitions<T>(&mut self, change: impl FnOnce(&mut Definitions) -> T) -> T {
        let result = change(Arc::make_mut(&mut self.definitions));
        self.fit_to_definitions();
        result
    }

    fn fit_to_definitions(&mut self) {
        self.members.resize(self.definitions.families().len(), Roster::default());
        for player in self.players.values_mut() {
            player.fit(&self.definitions[player.family]);
        }
        self.fit_rests_to_definitions();
    }

    /// Borrows a player mutably together with the definitions.
    pub(crate) fn with_definitions(&mut self, id: PlayerId) -> (&mut Player, &Definitions) {
        self.change_log.note(id);
        (&mut self.players[id], &self.definitions)
    }

    /// `None` unless the variable holds a number.
    #[inline(always)]
    pub(crate) fn number_mut(&mut self, id: PlayerId, variable: VariableId) -> Option<&mut f64> {
        if let Value::Number(n) = &mut self.players[id].variables[variable.index()] {
            Some(n)
        } else {
            None
        }
    }

    /// The caller must keep the variable's type, and account for any change in its data.
    #[inline(always)]
    pub(crate) fn variable_mut(&mut self, id: PlayerId, variable: VariableId) -> &mut Value {
        let variables = &mut self.players[id].variables;
        self.referrers.note_write((id, variable), variables);
        &mut variables[variable.index()]
    }

    pub(crate) fn change_log(&self) -> &ChangeLog {
        &self.change_log
    }

    pub(crate) fn clear_change_log(&mut self) {
        self.change_log.clear();
    }

    #[inline(always)]
    pub(crate) fn root(&self) -> PlayerId {
        self.root
    }

    /// Every player in player order, the trash included.
    pub(crate) fn all_players(&self) -> &Roster {
        &self.order
    }

    /// The players on the stage, in player order.
    pub(crate) fn on_stage(&self) -> impl Iterator<Item = PlayerId> {
        self.order.ids().filter(|&id| !self[id].is_erased())
    }

    /// A family's players in player order, the trash included.
    pub(crate) fn members(&self, family: FamilyId) -> &Roster {
        &self.members[family.index()]
    }

    /// A player and its siblings, those on the stage, in player order.
    pub(crate) fn siblings(&self, id: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.members(self[id].family).ids().filter(|&id| !self[id].is_erased())
    }

    /// The length of [`Self::siblings`].
    pub(crate) fn sibling_count(&self, id: PlayerId) -> usize {
        match self.has_trash() {
            true => self.siblings(id).count(),
            false => self.members(self[id].family).len(),
        }
    }

    /// Whether a player that was once in this world has not been purged.
    pub(crate) fn contains_player(&self, id: PlayerId) -> bool {
        self.players.contains_key(id)
    }

    pub(crate) fn player_named(&self, name: &str) -> Option<PlayerId> {
        self.by_name.get(name).copied()
    }

    pub(crate) fn require_player(&self, name: &str) -> Result<PlayerId, Message> {
        self.player_named(name).ok_or_else(|| {
            message!("fault-unknown-player", name = excerpt(name))
                .suggesting(nearest_name(name, self.likely_player_names()))
        })
    }

    /// The names worth suggesting. Beyond the first few, players are copies.
    pub(crate) fn likely_player_names(&self) -> impl Iterator<Item = &str> {
        self.order.ids().take(limits::SUGGESTED_NAMES).map(|id| self[id].name.as_str())
    }

    pub(crate) fn require_script(&self, name: &ScriptName) -> Result<ScriptRef, Message> {
        let player = self.require_player(&name.player)?;
        let family = self.family_of(player);
        family.script_named(&name.script).map(|script| ScriptRef { player, script }).ok_or_else(
            || {
                let known = family.live_scripts().map(|(_, script)| script.name.as_str());
                message!("fault-unknown-script", player = &name.player, name = &name.script)
                    .suggesting(nearest_name(&name.script, known))
            },
        )
    }

    pub(crate) fn require_picture(&self, name: &str) -> Result<&Arc<Picture>, Message> {
        let pictures = &self.definitions.pictures;
        pictures.get(name).ok_or_else(|| {
            message!("fault-unknown-picture", name = excerpt(name))
                .suggesting(nearest_name(name, pictures.keys().map(Name::as_str)))
        })
    }

    pub(crate) fn picture_of(&self, id: PlayerId) -> Option<&Arc<Picture>> {
        self.definitions.pictures.get(self[id].properties.graphic.as_ref()?)
    }

    /// The wear on a player's current picture.
    pub(crate) fn wear_of(&self, id: PlayerId) -> Option<&Arc<Wear>> {
        self[id].wear.as_ref().filter(|wear| {
            self[id].properties.graphic.as_ref() == Some(&wear.graphic)
                && self
                    .picture_of(id)
                    .is_some_and(|picture| picture.bitmap.solid().size() == wear.gone.size())
        })
    }

    pub(crate) fn family_of(&self, id: PlayerId) -> &Family {
        &self.definitions[self[id].family]
    }

    pub(crate) fn script(&self, script: ScriptRef) -> &Script {
        &self.family_of(script.player)[script.script]
    }

    pub(crate) fn script_name(&self, script: ScriptRef) -> ScriptName {
        let player = self[script.player].name.clone();
        ScriptName { player, script: self.script(script).name.clone() }
    }

    #[inline(always)]
    pub(crate) fn state(&self, script: ScriptRef) -> &ScriptState {
        &self[script.player].scripts[script.script.index()]
    }

    #[inline(always)]
    pub(crate) fn state_mut(&mut self, script: ScriptRef) -> &mut ScriptState {
        &mut self.players[script.player].scripts[script.script.index()]
    }

    /// A player's scripts, in script order.
    pub(crate) fn scripts_of(&self, player: PlayerId) -> impl Iterator<Item = ScriptRef> {
        let refer = move |(script, _): (ScriptId, _)| ScriptRef { player, script };
        self.family_of(player).live_scripts().map(refer)
    }

    /// The scripts on the stage that have a status, in player order and then script order.
    pub(crate) fn scripts_with(&self, status: Status) -> Vec<ScriptRef> {
        self.scripts_among(self.on_stage(), status)
    }

    pub(crate) fn scripts_among(
        &self,
        players: impl IntoIterator<Item = PlayerId>,
        status: Status,
    ) -> Vec<ScriptRef> {
        let scripts = players.into_iter().flat_map(|player| self.scripts_of(player));
        scripts.filter(|&script| self.state(script).status == status).collect()
    }

    pub(crate) fn listens_to_mouse(&self, id: PlayerId) -> bool {
        self.scripts_of(id).any(|script| self.state(script).status.waits_for_mouse())
    }

    /// The players that may have a mouse script, the trash included, in no order.
    pub(crate) fn possible_mouse_listeners(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.mouse_listeners.iter().copied()
    }

    /// The values of all variables that are not deleted, and those that rests keep.
    pub(crate) fn live_values(&self) -> impl Iterator<Item = &Value> {
        let of_player = move |&id: &PlayerId| {
            self.family_of(id)
                .live_variables()
                .map(move |(variable, _)| &self[id].variables[variable.index()])
        };
        let of_rests = self.queued_rests().flat_map(|(_, rest)| rest.values());
        self.all_players().iter().flat_map(of_player).chain(of_rests)
    }

    /// Fails if the value is of another type than the variable, or too much data.
    pub(crate) fn set_variable(
        &mut self,
        id: PlayerId,
        variable: VariableId,
        value: Value,
    ) -> Outcome {
        let old = &self[id].variables[variable.index()];
        if old.type_of() != value.type_of() {
            let name = &self.family_of(id)[variable].name;
            let [holds, given] = [old, &value].map(|value| Slot::Of(value.type_of()).described());
            return Err(
                message!("fault-variable-type", name = name, holds = holds, given = given).into()
            );
        }
        self.exchange_data(old.bytes(), value.bytes())?;
        *self.variable_mut(id, variable) = value;
        Ok(())
    }

    /// The data in variables, texts, grids and pen trails.
    pub(crate) fn data_bytes(&self) -> u64 {
        self.data_bytes
    }

    /// Accounts for `old` bytes of data becoming `new`. Fails if that grows past the limit.
    pub(crate) fn exchange_data(&mut self, old: u64, new: u64) -> Outcome {
        self.check_room_for_data(new.saturating_sub(old))?;
        self.data_bytes = (self.data_bytes + new).saturating_sub(old);
        Ok(())
    }

    pub(crate) fn check_room_for_data(&self, bytes: u64) -> Outcome {
        let fits = bytes == 0 || self.data_bytes + bytes <= limits::DATA_BYTES;
        if fits { Ok(()) } else { Err(Value::too_much_data()) }
    }

    /// Counts the data afresh, after players were filled in directly.
    pub(crate) fn recount_data(&mut self) {
        self.referrers = Referrers::default();
        let players =
            self.players.values().map(|player| player.bytes(&self.definitions[player.family]));
        self.data_bytes = players.sum::<u64>() + self.queues.rests.bytes();
    }

    pub(crate) fn timer_seconds(&self) -> f64 {
        let ticks = self.tick.saturating_sub(self.timer.tick);
        self.timer.seconds + ticks as f64 / self.definitions.settings.ticks_per_second
    }
}

impl Index<PlayerId> for World {
    type Output = Player;

    #[inline(always)]
    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id]
    }
}

impl IndexMut<PlayerId> for World {
    #[inline(always)]
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        self.change_log.note(id);
        &mut self.players[id]
    }
}
