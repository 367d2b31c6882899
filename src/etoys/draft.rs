//! The JSON of the project being imported, and the warnings so far.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Map, Value as Json, json};

use super::analyze::Names;
use super::unpack::{Archive, Form, Graph, Object, ObjectId};
use crate::base::{Bitmap, Color, Message, Name, Point, limits};
use crate::format;
use crate::model::{Kind, Status};

pub(super) struct Draft<'a> {
    pub archive: &'a Archive<'a>,
    pub names: Names,
    pub project: JsonObject,
    pub players: Vec<JsonObject>,
    /// `trails`, `cells` and `trash` go into the file's `state`.
    pub trails: JsonObject,
    pub cells: JsonObject,
    pub trash: Vec<Name>,
    pictures: Map<String, Json>,
    picture_names: Names,
    /// The picture made from each form, keyed by the bits of its `PictureOptions`.
    converted: BTreeMap<(ObjectId, [u64; 4]), Option<Name>>,
    report: Vec<Message>,
    reported: HashSet<Message>,
}

/// A JSON object of the project file, with chainable setters.
#[derive(Clone, Default)]
pub(super) struct JsonObject(Map<String, Json>);

/// How to convert a form into a picture.
#[derive(Clone, Copy, Default)]
pub(super) struct PictureOptions {
    /// Resamples the form to this size.
    pub size: Option<Point>,
    /// The rotation centre, as fractions of the size from the top left.
    pub center: Option<Point>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(archive: &'a Archive<'a>, names: Names) -> Self {
        let mut project = JsonObject::default();
        project.set("ticktoys", 1);
        Self {
            archive,
            names,
            project,
            players: Vec::new(),
            trails: JsonObject::default(),
            cells: JsonObject::default(),
            trash: Vec::new(),
            pictures: Map::new(),
            picture_names: Names::default(),
            converted: BTreeMap::new(),
            report: Vec::new(),
            reported: HashSet::new(),
        }
    }

    /// Adds a warning, unless the same one was added before.
    pub(super) fn report(&mut self, message: Message) {
        if self.reported.insert(message.clone()) {
            self.report.push(message);
        }
    }

    /// Adds a form as a picture and returns its name, or `None` if the form cannot be read.
    pub(super) fn picture(
        &mut self,
        form: Object<'_>,
        name: &str,
        options: PictureOptions,
    ) -> Option<Name> {
        let bits = |option: Option<Point>| {
            option.map_or([u64::MAX; 2], |point| [point.x, point.y].map(f64::to_bits))
        };
        let ([a, b], [c, d]) = (bits(options.size), bits(options.center));
        let key = (form.id(), [a, b, c, d]);
        if let Some(known) = self.converted.get(&key) {
            return known.clone();
        }
        let bitmap = Form::picture(form, self.archive).and_then(|bitmap| match options.size {
            Some(size) => render_bitmap(form.graph, size, |fraction| {
                let texel = |fraction: f64, count: u32| (fraction * f64::from(count)) as u32;
                bitmap.get(texel(fraction.x, bitmap.width()), texel(fraction.y, bitmap.height()))
            }),
            None => Some(bitmap),
        });
        let added = bitmap.map(|bitmap| self.add_picture(bitmap, name, options.center));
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
        if let Some(fraction) = center.filter(|pivot| *pivot != Point::new(0.5, 0.5)) {
            let size = picture.size();
            picture.stored["center"] = json!([fraction.x * size.x, fraction.y * size.y]);
        }
        let name = self.picture_names.take(name);
        self.pictures.insert(name.to_string(), picture.stored);
        name
    }

    /// Returns the text of the project file, and the warnings.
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

impl JsonObject {
    pub(super) fn named(name: &Name, kind: Kind) -> Self {
        let mut entry = Self::default();
        entry.set("name", name.as_str()).set("kind", kind.word());
        entry
    }

    pub(super) fn set(&mut self, key: &str, value: impl Into<Json>) -> &mut Self {
        self.0.insert(key.to_owned(), value.into());
        self
    }

    /// Writes 0 for a number that is not finite, which only a damaged file has.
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

impl From<JsonObject> for Json {
    fn from(entry: JsonObject) -> Self {
        entry.0.into()
    }
}

/// Renders a bitmap of about that size. `color_at` takes fractions of the size, from the top left.
pub(super) fn render_bitmap(
    graph: &Graph,
    size: Point,
    color_at: impl Fn(Point) -> Color,
) -> Option<Bitmap> {
    let [width, height] = [size.x, size.y].map(|side| (side.round() as u32).clamp(1, limits::SIDE));
    let fraction = |at: u32, count: u32| (f64::from(at) + 0.5) / f64::from(count);
    graph.spend((width * height) as usize / 2).then(|| {
        Bitmap::from_fn(width, height, |x, y| {
            color_at(Point::new(fraction(x, width), fraction(y, height)))
        })
    })
}
