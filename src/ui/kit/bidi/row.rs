//! One row of a galley, in the order in which it is seen.

use std::ops::Range;

use egui::epaint::text::{Glyph, Row};
use egui::{Color32, FontFamily, Galley, Rangef, Rect, Stroke, TextFormat};

use crate::base::{Color, Point};
use crate::present::layout::Weight;
use crate::present::typeset::{
    Direction, Fonts, Format, FormattedText, Line, PlacedGlyph, has_right_to_left,
    is_right_to_left, visual_runs,
};
use crate::ui::kit::tokens::font;

/// Lengths are in points, from the row's top left corner. A column counts code points.
pub(super) struct VisualRow {
    /// For the blanks, with y up from the baseline.
    pub glyphs: Vec<PlacedGlyph>,
    pub baseline: f32,
    /// By columns.
    underlines: Vec<(Range<usize>, Stroke)>,
    text: String,
    formats: Vec<(Range<usize>, Format)>,
    /// In bytes, where each column starts, and then where the last ends.
    starts: Vec<usize>,
    /// The same in points, as egui has them.
    edges: Vec<f32>,
    /// From left to right.
    runs: Vec<Run>,
    /// Shaped runs are made smaller by this, if their blanks are too narrow.
    scale: f32,
}

struct Run {
    columns: Range<usize>,
    direction: Direction,
    /// Otherwise it keeps egui's glyphs.
    is_shaped: bool,
    extent: Rangef,
}

impl VisualRow {
    /// One for each row, or `None` where egui's own is right. `ink` turns a vertex's colour into
    /// that of its glyph.
    pub(super) fn all(galley: &Galley, ink: impl Fn(Color32) -> Color32) -> Vec<Option<Self>> {
        let job = &galley.job;
        let Some(last) = job.sections.last() else { return Vec::new() };
        let mut formats = job.sections.iter().flat_map(|section| {
            let bytes = section.byte_range.start.0..section.byte_range.end.0;
            job.text[bytes].chars().map(|_| &section.format)
        });
        let direction_of = |paragraph: &str| match last.format.font_id.family {
            // Script text.
            FontFamily::Monospace => Direction::LeftToRight,
            // Only a field keeps it, and there all the words are the person's own.
            _ if job.keep_trailing_whitespace => Direction::of_paragraph(paragraph),
            _ if galley.elided => Direction::of_label(&job.text),
            _ => Direction::of_label(paragraph),
        };
        let mut rows = Vec::new();
        for paragraph in galley.rows.split_inclusive(|row| row.ends_with_newline) {
            let direction =
                direction_of(&String::from_iter(paragraph.iter().map(|row| row.text())));
            for row in paragraph {
                let mut own =
                    Vec::from_iter(formats.by_ref().take(row.char_count_including_newline().0));
                own.resize(row.glyphs.len(), &last.format);
                let is_needed = direction == Direction::RightToLeft
                    || row.glyphs.iter().any(|glyph| is_right_to_left(glyph.chr));
                let share = job.halign.to_factor();
                rows.push(
                    is_needed.then(|| Self::new(row, &own, direction, share, &ink)).flatten(),
                );
            }
        }
        rows
    }

    /// `share` says where the row lies in any room that is left over: 0 is at the left.
    fn new(
        row: &Row,
        formats: &[&TextFormat],
        direction: Direction,
        share: f32,
        ink: impl Fn(Color32) -> Color32,
    ) -> Option<Self> {
        const SMALLEST_SCALE: f32 = 0.8;
        let (text, last) = (row.text(), row.glyphs.last()?);
        let starts = Vec::from_iter(text.char_indices().map(|(at, _)| at).chain([text.len()]));
        let edges =
            Vec::from_iter(row.glyphs.iter().map(|glyph| glyph.pos.x).chain([last.max_x()]));
        let underlines = underlines_of(formats);
        // In script text an operator, a number or a bracket never joins the name beside it.
        let is_code = formats.iter().all(|format| format.font_id.family == FontFamily::Monospace);
        let ordered = text.replace(|c: char| is_code && c.is_ascii_graphic(), "a");
        let formats = formats_of(row, formats, &starts, ink);
        let formatted = FormattedText { text: &text, formats, fonts: Fonts::Machine };

        let (mut parts, mut room, mut needed) = (Vec::new(), 0.0, 0.0);
        for (bytes, direction) in visual_runs(&ordered, direction) {
            let [start, end] =
                [bytes.start, bytes.end].map(|at| starts.partition_point(|&it| it < at));
            let is_shaped =
                direction == Direction::RightToLeft || has_right_to_left(&text[bytes.clone()]);
            let mut line = Line::default();
            if is_shaped {
                formatted.add_run(&mut line, bytes, direction, text.len());
                (room, needed) = (room + edges[end] - edges[start], needed + line.width as f32);
            }
            parts.push((
                Run { columns: start..end, direction, is_shaped, extent: Rangef::NOTHING },
                line,
            ));
        }
        let scale = if needed > room { (room / needed).max(SMALLEST_SCALE) } else { 1.0 };
        // A label that is set left may yet have been centred, as on a tile.
        let share = if direction == Direction::RightToLeft { share.max(0.5) } else { share };
        let mut left = edges[0] + (room - needed * scale) * share;

        let (mut runs, mut glyphs) = (Vec::new(), Vec::new());
        for (run, line) in parts {
            let width = match run.is_shaped {
                true => line.width as f32 * scale,
                false => edges[run.columns.end] - edges[run.columns.start],
            };
            glyphs.extend(line.glyphs.into_iter().map(|glyph| PlacedGlyph {
                at: Point::new(left.into(), 0.0) + glyph.at * scale.into(),
                size: glyph.size * f64::from(scale),
                ..glyph
            }));
            runs.push(Run { extent: Rangef::new(left, left + width), ..run });
            left += width;
        }
        let baseline = row.glyphs.iter().map(|glyph| glyph.pos.y).fold(0.0, f32::max);
        let formats = formatted.formats;
        Some(Self { glyphs, baseline, underlines, text, formats, starts, edges, runs, scale })
    }

    /// Moves the glyphs that egui draws to their places, and hides the others.
    pub(super) fn move_vertices(&self, row: &mut Row) {
        let Row { glyphs, visuals, .. } = row;
        for run in &self.runs {
            let shift = (run.extent.min - self.edges[run.columns.start]).round();
            for corners in glyphs[run.columns.clone()].iter().filter_map(vertices_of) {
                for vertex in visuals.mesh.vertices.get_mut(corners).unwrap_or_default() {
                    vertex.pos.x = if run.is_shaped { 0.0 } else { vertex.pos.x + shift };
                }
            }
        }
        // egui's underlines come after its glyphs.
        for vertex in visuals.mesh.vertices.iter_mut().skip(visuals.glyph_vertex_range.end) {
            vertex.color = Color32::TRANSPARENT;
        }
        for (columns, stroke) in &self.underlines {
            let top = (self.baseline + 1.5 * stroke.width).round();
            for extent in self.extents(columns.clone()) {
                let rect = Rect::from_x_y_ranges(extent, top..=top + stroke.width.round().max(1.0));
                visuals.mesh.add_colored_rect(rect, stroke.color);
            }
        }
        visuals.mesh_bounds = visuals.mesh.calc_bounds();
    }

    fn x_in(&self, run: &Run, column: usize) -> f32 {
        let before = if run.is_shaped {
            let (text, formats) = (&*self.text, self.formats.clone());
            let bytes = self.starts[run.columns.start]..self.starts[column];
            let mut line = Line::default();
            FormattedText { text, formats, fonts: Fonts::Machine }.add_run(
                &mut line,
                bytes,
                run.direction,
                0,
            );
            line.width as f32 * self.scale
        } else {
            self.edges[column] - self.edges[run.columns.start]
        };
        match run.direction {
            Direction::LeftToRight => run.extent.min + before,
            Direction::RightToLeft => run.extent.max - before,
        }
    }

    /// A cursor stays with the character before it, which has just been typed.
    pub(super) fn cursor_x(&self, column: usize) -> f32 {
        let run = self.runs.iter().find(|run| run.columns.contains(&column.saturating_sub(1)));
        run.map_or(0.0, |run| self.x_in(run, column))
    }

    pub(super) fn column_at(&self, x: f32) -> usize {
        let distances = (0..self.starts.len()).map(|at| ((self.cursor_x(at) - x).abs(), at));
        // A mark has no width, and the cursor belongs after it.
        distances.rev().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, column)| column)
    }

    /// What some columns cover. Where directions are mixed, that may be several parts of the row.
    pub(super) fn extents(&self, columns: Range<usize>) -> Vec<Rangef> {
        let part = |run: &Run| {
            let (start, end) =
                (columns.start.max(run.columns.start), columns.end.min(run.columns.end));
            (start < end)
                .then(|| Rangef::new(self.x_in(run, start), self.x_in(run, end)).as_positive())
        };
        self.runs.iter().filter_map(part).collect()
    }
}

fn vertices_of(glyph: &Glyph) -> Option<Range<usize>> {
    let first = glyph.first_vertex as usize;
    (!glyph.uv_rect.is_nothing()).then_some(first..first + 4)
}

fn underlines_of(formats: &[&TextFormat]) -> Vec<(Range<usize>, Stroke)> {
    let runs = formats.chunk_by(|a, b| a.underline == b.underline).scan(0, |end, run| {
        *end += run.len();
        Some((*end - run.len()..*end, run[0].underline))
    });
    runs.filter(|(_, stroke)| !stroke.is_empty()).collect()
}

/// Colours are read from the vertices, since egui changes those to fade or to select a text.
fn formats_of(
    row: &Row,
    formats: &[&TextFormat],
    starts: &[usize],
    ink: impl Fn(Color32) -> Color32,
) -> Vec<(Range<usize>, Format)> {
    let (mut runs, mut color) = (Vec::<(Range<usize>, Format)>::new(), Color32::TRANSPARENT);
    for ((glyph, given), &[start, end]) in
        row.glyphs.iter().zip(formats).zip(starts.array_windows())
    {
        let vertex = vertices_of(glyph).and_then(|all| row.visuals.mesh.vertices.get(all.start));
        color = vertex.map_or(color, |vertex| ink(vertex.color));
        let is_its = |&weight: &Weight| font(weight, 0.0).family == given.font_id.family;
        let usual = Weight::ALL.into_iter().find(is_its).unwrap_or(Weight::Plain).number();
        let format = Format {
            size: given.font_id.size.into(),
            weight: given.coords.as_ref().first().map_or(usual, |axis| axis.1) as u16,
            is_italic: given.italics,
            is_underlined: false,
            color: Color::from_bytes(color.to_srgba_unmultiplied()),
        };
        match runs.last_mut().filter(|last| last.1 == format) {
            Some(last) => last.0.end = end,
            None => runs.push((start..end, format)),
        }
    }
    runs
}
