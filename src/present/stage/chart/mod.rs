//! Draws a plot: its title, its legend, its axes and its lines.

mod axis;
mod path;

use std::ops::RangeInclusive;

use axis::Axis;

use super::label::{Label, shortened, text_width};
use super::text::start_of;
use super::{Canvas, Reading};
use crate::base::{Bounds, Color, Point, Transform, number};
use crate::model::{Alignment, PlayerId, Plots, Properties, Samples, Series, World};
use crate::present::{csv, tr};
use crate::scene::{Region, RoundedRect};

/// Colours that can be told apart with any common kind of colour blindness.
const LINE_COLORS: [Color; 6] = [
    Color::opaque(0x1f77d0),
    Color::opaque(0xe2572b),
    Color::opaque(0x10936b),
    Color::opaque(0xb455b8),
    Color::opaque(0xc79100),
    Color::opaque(0x777067),
];

pub(crate) struct Chart<'a> {
    pub readings: &'a [Reading],
    pub series: &'a [Series],
    /// The plot's title, and the names and ranges of its axes.
    pub properties: &'a Properties,
    /// Whether the first series goes along the bottom, in place of the time.
    pub is_against_first: bool,
    pub ticks: RangeInclusive<u64>,
    /// How many ticks make one unit of the time axis.
    pub ticks_per_unit: f64,
    /// A chart to hand in has no live values in its legend, and always names both axes.
    pub is_for_print: bool,
    pub font_size: f64,
    pub ink: Color,
    pub paper: Color,
}

/// A line's colour and points.
type Line = (Color, Vec<Point>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Present,
    Earlier,
}

impl<'a> Chart<'a> {
    pub(crate) fn of(
        world: &'a World,
        id: PlayerId,
        readings: &'a [Reading],
        plots: &'a Plots,
    ) -> Self {
        let (plot, properties, tick) = (&world[id], &*world[id].properties, world.tick);
        let shown = if properties.ticks_shown > 0.0 { properties.ticks_shown as u64 } else { tick };
        let ticks_per_second = world.definitions().settings.ticks_per_second;
        Self {
            readings,
            series: plots.get(&plot.family).map_or(&[][..], Vec::as_slice),
            properties,
            is_against_first: properties.against_first && readings.len() > 1,
            ticks: tick.saturating_sub(shown)..=tick,
            ticks_per_unit: if properties.in_seconds { ticks_per_second } else { 1.0 },
            is_for_print: false,
            font_size: properties.font_size * plot.scale,
            ink: properties.color,
            paper: properties.background_color.over(Color::WHITE),
        }
    }

    /// The plot as CSV, with a row for each tick shown.
    pub(crate) fn csv(&self, headings: impl Iterator<Item = String>) -> String {
        let starts = self.series.iter().map(|series| series.now.ticks().start);
        let first = starts.min().unwrap_or(0).max(*self.ticks.start());
        let in_seconds = self.properties.in_seconds;
        let times = ["tick"].into_iter().chain(in_seconds.then_some("seconds")).map(str::to_owned);
        let heading = times.chain(headings.map(|heading| csv::inert(&heading)));
        let row = |tick: u64| {
            let cells = self.series.iter().map(|series| {
                series.now.at(tick).map_or_else(String::new, |n| number::exact(n + 0.0))
            });
            let seconds = in_seconds.then(|| number::exact(self.time_at(tick)));
            csv::record([tick.to_string()].into_iter().chain(seconds).chain(cells))
        };
        let start = [csv::BYTE_ORDER_MARK.to_owned(), csv::record(heading)];
        start.into_iter().chain((first..=*self.ticks.end()).map(row)).collect()
    }

    /// What the x axis and the y axis are called unless they are given names.
    pub(crate) fn usual_axis_names(&self) -> [String; 2] {
        let (against, plotted) = self.readings.split_at(self.is_against_first.into());
        let across = match against {
            [first] => first.words.clone(),
            _ if self.properties.in_seconds => tr!("plot-axis-seconds"),
            _ => tr!("plot-axis-ticks"),
        };
        let names: Vec<_> = plotted.iter().map(|reading| reading.words.as_str()).collect();
        [across, names.join(", ")]
    }

    pub(crate) fn draw(&self, whole: Bounds, map: Transform, canvas: &mut impl Canvas) {
        let (size, mut room) = (self.font_size * 0.85, whole.expanded(-self.font_size * 0.5));
        // Where room is short, the lines come before the title and the names of the axes.
        let has_captions = room.size().y >= 8.5 * self.font_size;
        if has_captions {
            room.max.y = self.draw_title(room, map, canvas);
        }
        room.max.y = self.draw_legend(room, map, canvas);
        if has_captions {
            room.min = self.draw_axis_names(room, map, canvas);
        }
        let lines = self.lines(Run::Present);
        let [across, up] =
            self.axes(&lines, Point::new(room.size().x / 6.0, room.size().y / 3.0) * (1.0 / size));

        let widest = up.grid_values().map(|value| text_width(&label(value))).fold(0.0, f64::max);
        let field = Bounds {
            min: room.min + Point::new(widest + 0.4, 1.3) * size,
            max: room.max - Point::new(1.0, 0.6) * size,
        };
        if field.size().x <= 0.0 || field.size().y <= 0.0 {
            return;
        }
        let field_from_unit = Transform::new(field.min, field.size());
        let in_unit = |point: Point| Point::new(across.share(point.x), up.share(point.y));
        let placed = |x, y| field_from_unit.apply(in_unit(Point::new(x, y)));
        let mut grid_line = |value, path: [Point; 2], at, alignment| {
            let rule = Region::Line { path: path.into(), width: size / 14.0 };
            canvas.solid(rule, Color { alpha: 40, ..self.ink }, map);
            let color = Color { alpha: 190, ..self.ink };
            Label { text: &label(value), size, color, at, alignment }.draw(map, canvas);
        };
        for y in up.grid_values() {
            let ends = [across.low, across.high].map(|x| placed(x, y));
            grid_line(y, ends, ends[0] - Point::new(size * 0.4, 0.0), Alignment::Right);
        }
        for x in across.grid_values() {
            let ends = [up.low, up.high].map(|y| placed(x, y));
            grid_line(x, ends, ends[0] - Point::new(0.0, size * 0.9), Alignment::Center);
        }
        let axes = vec![placed(across.low, up.high), field.min, placed(across.high, up.low)];
        let color = self.ink.toward(self.paper, 0.5);
        canvas.solid(Region::Line { path: axes, width: size / 12.0 }, color, map);

        for (color, points) in self.lines(Run::Earlier).into_iter().chain(lines) {
            for part in path::clipped(&points.into_iter().map(in_unit).collect::<Vec<_>>()) {
                let part = part.into_iter().map(|point| field_from_unit.apply(point));
                let path = path::decimated(part, size / 20.0);
                canvas.solid(Region::Line { path, width: size / 6.0 }, color, map);
            }
        }
    }

    fn time_at(&self, tick: u64) -> f64 {
        tick as f64 / self.ticks_per_unit
    }

    /// The x axis and the y axis, with about `counts` steps. One that is not fixed spans `lines`.
    fn axes(&self, lines: &[Line], counts: Point) -> [Axis; 2] {
        const FEWEST_TICKS: u64 = 10;
        let points: Vec<_> = lines.iter().flat_map(|(_, points)| points).copied().collect();
        let Bounds { min, max } = Bounds::enclosing(&points).unwrap_or(Bounds {
            min: Point::new(self.time_at(*self.ticks.start()), 0.0),
            max: Point::new(self.time_at(*self.ticks.end()), 1.0),
        });
        let least_width = if self.is_against_first { 0.0 } else { self.time_at(FEWEST_TICKS) };
        let Properties { x_axis_min, x_axis_max, y_axis_min, y_axis_max, .. } = *self.properties;
        [
            Axis::fixed(x_axis_min, x_axis_max, counts.x)
                .unwrap_or_else(|| Axis::spanning(min.x, max.x.max(min.x + least_width), counts.x)),
            Axis::fixed(y_axis_min, y_axis_max, counts.y)
                .unwrap_or_else(|| Axis::spanning(min.y, max.y, counts.y)),
        ]
    }

    /// One polyline for each unbroken stretch of samples. The earlier run's are pale, and go on to
    /// that run's end.
    fn lines(&self, run: Run) -> Vec<Line> {
        let samples_of = |series: &'a Series| match run {
            Run::Present => Some(&series.now),
            Run::Earlier => series.earlier.as_ref(),
        };
        let shows_all = run == Run::Earlier && *self.ticks.start() == 0;
        let ticks = *self.ticks.start()..=if shows_all { u64::MAX - 1 } else { *self.ticks.end() };
        let across = |tick| match self.is_against_first {
            true => samples_of(&self.series[0])?.at(tick),
            false => Some(self.time_at(tick)),
        };
        let mut lines = Vec::new();
        let plotted = self.series.iter().skip(self.is_against_first.into());
        for (series, &color) in plotted.zip(LINE_COLORS.iter().cycle()) {
            let color = if run == Run::Earlier { color.toward(self.paper, 0.7) } else { color };
            let stretches = samples_of(series).map(|samples| stretches(samples, &ticks, across));
            lines.extend(stretches.into_iter().flatten().map(|points| (color, points)));
        }
        lines
    }

    /// Draws one centred line, smaller or shortened if it is wider than `width`.
    fn draw_caption(
        &self,
        text: &str,
        size: f64,
        width: f64,
        map: Transform,
        canvas: &mut impl Canvas,
    ) {
        let text = start_of(text);
        let size = (width / (text_width(text) + 0.01)).min(size).max(size * 0.7);
        let (text, alignment) = (&shortened(text, width / size), Alignment::Center);
        Label { text, size, color: self.ink, at: Point::ZERO, alignment }.draw(map, canvas);
    }

    /// Returns the `y` of the title's bottom.
    fn draw_title(&self, room: Bounds, map: Transform, canvas: &mut impl Canvas) -> f64 {
        let (title, size) = (&self.properties.characters, self.font_size * 1.25);
        if title.is_empty() {
            return room.max.y;
        }
        let at = Transform::shift(Point::new(room.center().x, room.max.y - size * 0.6));
        self.draw_caption(title, size, room.size().x, map * at, canvas);
        room.max.y - size * 1.3
    }

    /// Returns the bottom left corner of the room that is left.
    fn draw_axis_names(&self, room: Bounds, map: Transform, canvas: &mut impl Canvas) -> Point {
        let size = self.font_size * 0.9;
        let Properties { x_axis_name, y_axis_name, .. } = self.properties;
        let [usual_across, usual_up] = self.usual_axis_names();
        let across: &str = if x_axis_name.is_empty() { &usual_across } else { x_axis_name };
        let at = Transform::shift(Point::new(room.center().x, room.min.y + size * 0.4));
        self.draw_caption(across, size, room.size().x, map * at, canvas);

        // On the screen the legend says the same as the usual name would.
        let up: &str =
            if y_axis_name.is_empty() && self.is_for_print { &usual_up } else { y_axis_name };
        if up.is_empty() {
            return room.min + Point::new(0.0, size * 1.2);
        }
        let at = Point::new(room.min.x + size * 0.4, room.center().y + size);
        let upward = Transform::turned(at, -90.0, Point::new(1.0, 1.0));
        self.draw_caption(up, size, room.size().y - size, map * upward, canvas);
        room.min + Point::new(1.4, 1.2) * size
    }

    /// Returns the `y` of the legend's bottom.
    fn draw_legend(&self, room: Bounds, map: Transform, canvas: &mut impl Canvas) -> f64 {
        let size = self.font_size;
        let entries = self.readings.iter().skip(self.is_against_first.into()).map(|reading| {
            match self.is_for_print {
                true => reading.words.clone(),
                false => format!("{}  {}", reading.words, reading.value),
            }
        });
        let mut at = Point::new(room.min.x, room.max.y - size * 0.6);
        for (text, &color) in entries.zip(LINE_COLORS.iter().cycle()) {
            let text = &shortened(&text, room.size().x / size - 1.0);
            // Rounded up, so that a value that changes does not shake the next entry.
            let width = ((text_width(text) + 2.0) / 3.0).ceil() * 3.0 * size;
            if at.x > room.min.x && at.x + width > room.max.x + size * 2.0 {
                at = Point::new(room.min.x, at.y - size * 1.25);
            }
            let dot = RoundedRect::disc(at + Point::new(size * 0.35, 0.0), size * 0.33);
            canvas.solid(Region::Interior(dot), color, map);
            let (start, alignment) = (at + Point::new(size, 0.0), Alignment::Left);
            Label { text, size, color: self.ink, at: start, alignment }.draw(map, canvas);
            at.x += width;
        }
        at.y - size * 0.75
    }
}

fn stretches(
    samples: &Samples,
    wanted: &RangeInclusive<u64>,
    across: impl Fn(u64) -> Option<f64>,
) -> Vec<Vec<Point>> {
    let kept = samples.ticks();
    let ticks = kept.start.max(*wanted.start())..kept.end.min(*wanted.end() + 1);
    let points: Vec<_> =
        ticks.map(|tick| Some(Point::new(across(tick)?, samples.at(tick)?))).collect();
    let stretches = points.split(Option::is_none).filter(|stretch| !stretch.is_empty());
    stretches.map(|stretch| stretch.iter().flatten().copied().collect()).collect()
}

fn label(value: f64) -> String {
    number::shown(value).replace('-', "−")
}
