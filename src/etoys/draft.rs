//! The project file that an import is writing, and its report.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Map, Value as Json, json};

use super::survey::Names;
use super::unpack::{Archive, Form, Item, Object};
use crate::base::{Bitmap, Color, Message, Name, Point};
use crate::format;
use crate::model::{Kind, Status};
use crate::present::stage::Ruler;

pub(super) struct Draft<'a> {
    pub archive: &'a Archive<'a>,
    pub names: Names,
    pub ruler: Ruler,
    pub project: Entry,
    pub players: Vec<Entry>,
    /// The keys of `state`.
    pub trails: Entry,
    pub cells: Entry,
    pub trash: Vec<Name>,
    pictures: Map<String, Json>,
    picture_names: Names,
    /// The picture that each form became, for each way of showing it.
    converted: BTreeMap<(Item, [u64; 4]), Option<Name>>,
    report: Vec<Message>,
    reported: HashSet<Message>,
}

/// An object of the file.
#[derive(Clone, Default)]
pub(super) struct Entry(Map<String, Json>);

/// How a form is to be kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Showing {
    /// Stretches its texels to this size.
    pub size: Option<Point>,
    /// The rotation centre, as shares of its size from the top left.
    pub center: Option<Point>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(archive: &'a Archive<'a>, names: Names) -> Self {
        let mut project = Entry::default();
        project.set("ticktoys", 1);
        Self {
            archive,
            names,
            ruler: Ruler::new(),
            project,
            players: Vec::new(),
            trails: Entry::default(),
            cells: Entry::default(),
            trash: Vec::new(),
            pictures: Map::new(),
            picture_names: Names::default(),
            converted: BTreeMap::new(),
            report: Vec::new(),
            reported: HashSet::new(),
        }
    }

    /// Each thing is told once.
    pub(super) fn report(&mut self, message: Message) {
        if self.reported.insert(message.clone()) {
            self.report.push(message);
        }
    }

    /// The name of a form's picture, or `None` if it cannot be read.
    pub(super) fn picture(&mut self, form: Object<'_>, name: &str, how: Showing) -> Option<Name> {
        let bits =
            |it: Option<Point>| it.map_or([u64::MAX; 2], |it| [it.x, it.y].map(f64::to_bits));
        let ([a, b], [c, d]) = (bits(how.size), bits(how.center));
        let key = (form.item(), [a, b, c, d]);
        if let Some(known) = self.converted.get(&key) {
            return known.clone();
        }
        let bitmap = Form::picture(form, self.archive).and_then(|bitmap| match how.size {
            Some(size) => super::dress::paint(form.graph, size, |share| {
                let texel = |share: f64, count: u32| (share * f64::from(count)) as u32;
                bitmap.get(texel(share.x, bitmap.width()), texel(share.y, bitmap.height()))
            }),
            None => Some(bitmap),
        });
        let added = bitmap.map(|bitmap| self.add_picture(bitmap, name, how.center));
        self.converted.insert(key, added.clone());
        added
    }

    pub(super) fn add_picture(
        &mut self,
        bitmap: Bitmap,
        name: &str,
        center: Option<Point>,
    ) -> Name {
        let mut picture = format::picture_from_bitmap(bitmap);
        if let Some(share) = center.filter(|it| *it != Point::new(0.5, 0.5)) {
            let size = picture.size();
            picture.stored["center"] = json!([share.x * size.x, share.y * size.y]);
        }
        let name = self.picture_names.take(name);
        self.pictures.insert(name.to_string(), picture.stored);
        name
    }

    /// The text of the file, and the report.
    pub(super) fn finish(mut self) -> (String, Vec<Message>) {
        let trash: Vec<_> = self.trash.iter().map(Name::as_str).collect();
        let state = json!({ "trash": trash, "trails": self.trails.0, "cells": self.cells.0 });
        self.project
            .set("players", self.players)
            .set("pictures", self.pictures)
            .set("state", state);
        (Json::from(self.project).to_string(), self.report)
    }
}

impl Entry {
    pub(super) fn named(name: &Name, kind: Kind) -> Self {
        let mut entry = Self::default();
        entry.set("name", name.as_str()).set("kind", kind.word());
        entry
    }

    pub(super) fn set(&mut self, key: &str, value: impl Into<Json>) -> &mut Self {
        self.0.insert(key.to_owned(), value.into());
        self
    }

    /// Only a damaged file gives one that is not finite.
    pub(super) fn number(&mut self, key: &str, number: f64) -> &mut Self {
        self.set(key, if number.is_finite() { number + 0.0 } else { 0.0 })
    }

    pub(super) fn color(&mut self, key: &str, color: Color) -> &mut Self {
        self.set(key, color.to_string())
    }

    pub(super) fn position(&mut self, at: Point) -> &mut Self {
        self.number("x", at.x).number("y", at.y)
    }

    pub(super) fn size(&mut self, size: Point) -> &mut Self {
        self.number("width", size.x).number("length", size.y)
    }

    pub(super) fn script(&mut self, name: &str, status: Status, tiles: Vec<String>) -> &mut Self {
        self.append_script(json!({ "name": name, "status": status.word(), "tiles": tiles }))
    }

    pub(super) fn append_script(&mut self, script: impl Into<Json>) -> &mut Self {
        if let Json::Array(scripts) = self.0.entry("scripts").or_insert(json!([])) {
            scripts.push(script.into());
        }
        self
    }
}

impl From<Entry> for Json {
    fn from(entry: Entry) -> Self {
        entry.0.into()
    }
}
