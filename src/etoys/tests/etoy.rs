//! Builds a small Etoys project out of morphs, players and tiles.

use std::ops::Deref;

use super::heap::{Class, Fields, Heap, Oop};

pub(super) const TRUE: Oop = Oop::Boolean(true);

/// A project whose World is 400 by 300.
pub(super) struct Etoy {
    pub heap: Heap,
    pub world: Oop,
}

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub oop: Oop,
    pub costume: Oop,
    scripts: Oop,
    /// The keys and the values of the method dictionary.
    methods: [Oop; 2],
    statuses: Oop,
    class: Oop,
}

impl Deref for Etoy {
    type Target = Heap;

    fn deref(&self) -> &Heap {
        &self.heap
    }
}

/// Values.
impl Etoy {
    pub(super) fn array(&self, items: &[Oop]) -> Oop {
        self.slots(Class::Named("Array"), items)
    }

    pub(super) fn text(&self, text: &str) -> Oop {
        match text.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>() {
            Ok(latin) => self.bytes("ByteString", &latin),
            Err(_) => self.words("WideString", &text.chars().map(u32::from).collect::<Vec<_>>()),
        }
    }

    pub(super) fn float(&self, number: f64) -> Oop {
        self.words("Float", &[(number.to_bits() >> 32) as u32, number.to_bits() as u32])
    }

    pub(super) fn point(&self, x: f64, y: f64) -> Oop {
        self.object("Point", &[("x", self.float(x)), ("y", self.float(y))])
    }

    pub(super) fn pair(&self, key: &str, value: Oop) -> Oop {
        self.object("Association", &[("key", self.text(key)), ("value", value)])
    }

    pub(super) fn dictionary(&self, entries: &[(&str, Oop)]) -> Oop {
        let pairs: Vec<_> = entries.iter().map(|&(key, value)| self.pair(key, value)).collect();
        self.object("Dictionary", &[("tally", Oop::Integer(0)), ("array", self.array(&pairs))])
    }

    pub(super) fn put(&self, dictionary: Oop, key: &str, value: Oop) {
        self.push(self.get(dictionary, "array"), self.pair(key, value));
    }

    pub(super) fn form(&self, [width, height, depth]: [i32; 3], bits: Oop) -> Oop {
        let [width, height, depth] = [width, height, depth].map(Oop::Integer);
        self.object(
            "Form",
            &[("bits", bits), ("width", width), ("height", height), ("depth", depth)],
        )
    }
}

/// Morphs and players.
impl Etoy {
    pub(super) fn new() -> Self {
        let mut etoy = Self { heap: Heap::default(), world: Oop::Nil };
        let roots = etoy.array(&[]);
        etoy.world = etoy.playfield(Oop::Nil, "world", [0, 0, 400, 300]);
        etoy.push(roots, etoy.object("Project", &[("world", etoy.world)]));
        etoy
    }

    fn part(&self, class: &'static str, children: &[Oop], fields: Fields<'_>) -> Oop {
        self.object(class, &[&[("submorphs", self.array(children))], fields].concat())
    }

    /// Adds a morph behind the others in `owner`. The edges are left, top, right and bottom.
    pub(super) fn morph(
        &self,
        class: &'static str,
        owner: Oop,
        name: &str,
        edges: [i32; 4],
    ) -> Oop {
        let [left, top, right, bottom] = edges.map(f64::from);
        let corners = [("origin", self.point(left, top)), ("corner", self.point(right, bottom))];
        let identity =
            [("externalName", self.text(name)), ("otherProperties", self.dictionary(&[]))];
        let fields = [
            ("bounds", self.object("Rectangle", &corners)),
            ("color", self.object("Color", &[("rgb", Oop::Integer(1023 << 10))])),
            ("extension", self.object("MorphExtension", &identity)),
        ];
        let morph = self.part(class, &[], &fields);
        self.push(self.get(owner, "submorphs"), morph);
        morph
    }

    pub(super) fn with(&self, morph: Oop, fields: Fields<'_>) -> Oop {
        for &(field, value) in fields {
            self.set(morph, field, value);
        }
        morph
    }

    pub(super) fn playfield(&self, owner: Oop, name: &str, edges: [i32; 4]) -> Oop {
        self.with(self.morph("PasteUpMorph", owner, name, edges), &[("turtleTrailsForm", Oop::Nil)])
    }

    pub(super) fn set_property(&self, morph: Oop, name: &str, value: Oop) {
        self.put(self.get(self.get(morph, "extension"), "otherProperties"), name, value);
    }

    /// A player in a class of its own. Each variable is a name, a type and a value.
    pub(super) fn player(&self, costume: Oop, variables: &[(&str, &str, Oop)]) -> Player {
        let (scripts, about) = (self.dictionary(&[]), self.dictionary(&[]));
        let names: Vec<_> = variables.iter().map(|variable| self.text(variable.0)).collect();
        for (name, holds, _) in variables {
            self.put(about, name, self.object("SlotInformation", &[("type", self.text(holds))]));
        }
        self.object("Player", &[("costume", Oop::Nil), ("turtles", Oop::Nil)]);
        let mut slots = [Oop::Nil; 13];
        slots[0] = self.object("DiskProxy", &[("globalObjectName", self.text("Player"))]);
        (slots[3], slots[11], slots[12]) = (self.array(&names), scripts, about);
        let compiled = self.array(&[]);
        slots[1] = self.slots(Class::Named("MethodDictionary"), &[Oop::Integer(0), compiled]);
        let methods = [slots[1], compiled];
        let class = self.slots(Class::Named("Class"), &slots);
        let values: Vec<_> = variables.iter().map(|variable| variable.2).collect();
        let model = Player { oop: Oop::Nil, costume, scripts, methods, statuses: Oop::Nil, class };
        self.sibling(model, costume, &[&[Oop::Nil], &values[..]].concat())
    }

    /// `fields` are its particles, and then its variables.
    pub(super) fn sibling(&self, of: Player, costume: Oop, fields: &[Oop]) -> Player {
        let oop = self.slots(Class::InHeap(of.class), &[&[costume], fields].concat());
        let statuses = self.dictionary(&[]);
        let state = self.object("ActorState", &[("instantiatedUserScriptsDictionary", statuses)]);
        self.with(self.get(costume, "extension"), &[("player", oop), ("actorState", state)]);
        Player { oop, costume, statuses, ..of }
    }

    /// A scripted ellipse of 40 by 20, whose middle is at (100, 200) in our coordinates.
    pub(super) fn car(&self, variables: &[(&str, &str, Oop)]) -> Player {
        self.player(self.morph("EllipseMorph", self.world, "Car", [80, 90, 120, 110]), variables)
    }

    pub(super) fn script(&self, player: Player, name: &str, tiles: &[Oop]) -> Oop {
        let editor = self.with(self.editor(tiles), &[("playerScripted", player.oop)]);
        let script = self.object("UniclassScript", &[("currentScriptEditor", editor)]);
        self.put(player.scripts, name, script);
        script
    }

    /// A script in Smalltalk. Returns it.
    pub(super) fn smalltalk(&self, player: Player, name: &str, method: Oop) -> Oop {
        self.push(player.methods[0], self.text(name));
        self.push(player.methods[1], method);
        self.with(self.script(player, name, &[]), &[("isTextuallyCoded", TRUE)])
    }

    pub(super) fn set_status(&self, player: Player, script: &str, status: &str, rate: i32) {
        let fields = [("status", self.text(status)), ("tickingRate", Oop::Integer(rate))];
        self.put(player.statuses, script, self.object("ScriptInstantiation", &fields));
    }

    pub(super) fn ticking(&self, player: Player, tiles: &[Oop]) {
        self.script(player, "run", tiles);
        self.set_status(player, "run", "ticking", 8);
    }
}

/// Tiles.
impl Etoy {
    fn editor(&self, tiles: &[Oop]) -> Oop {
        let rows = tiles.iter().map(|&tile| self.part("AlignmentMorph", &[tile], &[]));
        let rows: Vec<_> =
            [self.part("AlignmentMorph", &[], &[])].into_iter().chain(rows).collect();
        self.part("ScriptEditorMorph", &rows, &[("firstTileRow", Oop::Integer(2))])
    }

    fn tile(&self, kind: &str, field: &'static str, value: Oop) -> Oop {
        let fields =
            [("operatorOrExpression", Oop::Nil), ("type", self.text(kind)), (field, value)];
        self.part("TileMorph", &[], &fields)
    }

    pub(super) fn literal(&self, value: Oop) -> Oop {
        self.part("TilePadMorph", &[self.tile("literal", "literal", value)], &[])
    }

    pub(super) fn number(&self, number: f64) -> Oop {
        self.literal(self.float(number))
    }

    pub(super) fn naming(&self, player: Player) -> Oop {
        self.tile("objRef", "actualObject", player.oop)
    }

    fn phrase(&self, receiver: Oop, operator: Oop, arguments: &[Oop]) -> Oop {
        let parts = [&[receiver, operator], arguments].concat();
        self.part("PhraseTileMorph", &parts, &[("resultType", Oop::Nil)])
    }

    pub(super) fn send(&self, receiver: Oop, selector: &str, arguments: &[Oop]) -> Oop {
        let operator = self.tile("operator", "operatorOrExpression", self.text(selector));
        let label = self.part("StringMorph", &[], &[("contents", self.text(selector))]);
        self.push(self.get(operator, "submorphs"), label);
        self.phrase(receiver, operator, arguments)
    }

    pub(super) fn tell(&self, player: Player, selector: &str, arguments: &[Oop]) -> Oop {
        self.send(self.naming(player), selector, arguments)
    }

    pub(super) fn assign(&self, player: Player, root: &str, suffix: &str, value: Oop) -> Oop {
        let fields = [("assignmentRoot", self.text(root)), ("assignmentSuffix", self.text(suffix))];
        self.phrase(self.naming(player), self.part("AssignmentTileMorph", &[], &fields), &[value])
    }

    pub(super) fn function(&self, name: &str, argument: Oop) -> Oop {
        let name = self.tile("operator", "operatorOrExpression", self.text(name));
        self.part("FunctionTile", &[], &[("functionNameTile", name), ("argumentPad", argument)])
    }

    pub(super) fn test(&self, condition: Oop, yes: &[Oop], no: &[Oop]) -> Oop {
        let parts = [("testPart", &[condition][..]), ("yesPart", yes), ("noPart", no)];
        self.part(
            "CompoundTileMorph",
            &[],
            &parts.map(|(field, tiles)| (field, self.editor(tiles))),
        )
    }

    pub(super) fn repeat(&self, count: Oop, body: &[Oop]) -> Oop {
        let row = self.part("AlignmentMorph", &[count], &[]);
        let fields =
            [("testPart", Oop::Nil), ("timesRow", row), ("whatToRepeatPart", self.editor(body))];
        self.part("TimesRepeatTile", &[], &fields)
    }
}
