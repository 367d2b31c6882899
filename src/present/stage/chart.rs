//! Draws a plot: its legend, its axes and its lines.

use std::ops::RangeInclusive;

use super::text::shortened;
use super::{Canvas, Reading, TextLine};
use crate::base::{Bounds, Color, Point, Transform, number};
use crate::model::{Alignment, Player, Plots, Samples, Series};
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
    /// Whether the first series goes along the bottom, in place of the ticks.
    pub is_against_first: bool,
    pub ticks: RangeInclusive<u64>,
    pub font_size: f64,
    pub ink: Color,
    pub paper: Color,
}

/// A range with round ends, and the distance between its grid lines.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl<'a> Chart<'a> {
    pub(crate) fn of(plot: &Player, readings: &'a [Reading], plots: &'a Plots, tick: u64) -> Self {
        let series = plots.get(&plot.family).map_or(&[][..], Vec::as_slice);
        let first = tick.saturating_sub(if plot.properties.ticks_shown > 0.0 {
            plot.properties.ticks_shown as u64
        } else {
            tick
        });
        Self {
            readings,
            series,
            is_against_first: plot.properties.against_first && readings.len() > 1,
            ticks: first..=tick,
            font_size: plot.properties.font_size * plot.scale,
            ink: plot.properties.color,
            paper: plot.properties.background_color.over(Color::WHITE),
        }
    }

    /// The plot as CSV, with a row for each tick shown.
    pub(crate) fn csv(&self, headings: impl Iterator<Item = String>) -> String {
        let starts = self.series.iter().map(|series| series.now.ticks().start);
        let first = starts.min().unwrap_or(0).max(*self.ticks.start());
        let heading =
            ["tick".to_owned()].into_iter().chain(headings.map(|heading| csv::inert(&heading)));
        let row = |tick: u64| {
            let cells = self.series.iter().map(|series| {
                series.now.at(tick).map_or_else(String::new, |n| number::exact(n + 0.0))
            });
            csv::record([tick.to_string()].into_iter().chain(cells))
        };
        let start = [csv::BYTE_ORDER_MARK.to_owned(), csv::record(heading)];
        start.into_iter().chain((first..=*self.ticks.end()).map(row)).collect()
    }

    pub(crate) fn draw(&self, whole: Bounds, map: Transform, canvas: &mut impl Canvas) {
        let (size, room) = (self.font_size * 0.85, whole.expanded(-self.font_size * 0.5));
        let top = self.draw_legend(room, map, canvas);
        let lines = self.lines();
        let data = Bounds::enclosing(
            &lines.iter().flat_map(|(_, points)| points).copied().collect::<Vec<_>>(),
        );
        let data = data.unwrap_or(Bounds {
            min: Point::new(*self.ticks.start() as f64, 0.0),
            max: Point::new(*self.ticks.end() as f64, 1.0),
        });
        let least_width = if self.is_against_first { 0.0 } else { 10.0 };
        let across = Axis::spanning(
            data.min.x,
            data.max.x.max(data.min.x + least_width),
            room.size().x / (size * 6.0),
        );
        let up = Axis::spanning(data.min.y, data.max.y, (top - room.min.y) / (size * 3.0));

        let widest =
            up.grid_values().map(|value| canvas.text_width(&label(value))).fold(0.0, f64::max);
        let field = Bounds {
            min: room.min + Point::new(widest + 0.4, 1.3) * size,
            max: Point::new(room.max.x - size, top - size * 0.6),
        };
        if field.size().x <= 0.0 || field.size().y <= 0.0 {
            return;
        }
        let placed = |point: Point| {
            field.min
                + Point::new(
                    across.share(point.x) * field.size().x,
                    up.share(point.y) * field.size().y,
                )
        };
        let mut grid_line = |value, path: [Point; 2], at, alignment| {
            let rule = Region::Line { path: path.into(), width: size / 14.0 };
            canvas.solid(rule, Color { alpha: 40, ..self.ink }, map);
            let color = Color { alpha: 190, ..self.ink };
            canvas.words(TextLine { text: &label(value), size, color, at, alignment }, map);
        };
        for y in up.grid_values() {
            let ends = [across.low, across.high].map(|x| placed(Point::new(x, y)));
            grid_line(y, ends, ends[0] - Point::new(size * 0.4, 0.0), Alignment::Right);
        }
        for x in across.grid_values() {
            let ends = [up.low, up.high].map(|y| placed(Point::new(x, y)));
            grid_line(x, ends, ends[0] - Point::new(0.0, size * 0.9), Alignment::Center);
        }
        for (color, points) in lines {
            let path = decimated(points.into_iter().map(placed), size / 20.0);
            canvas.solid(Region::Line { path, width: size / 6.0 }, color, map);
        }
    }

    /// One polyline for each unbroken stretch of samples. The earlier run's are pale, and go on to
    /// that run's end.
    fn lines(&self) -> Vec<(Color, Vec<Point>)> {
        let mut lines = Vec::new();
        for is_earlier in [true, false] {
            let run = |series: &'a Series| {
                if is_earlier { series.earlier.as_ref() } else { Some(&series.now) }
            };
            let shows_all = is_earlier && *self.ticks.start() == 0;
            let ticks =
                *self.ticks.start()..=if shows_all { u64::MAX - 1 } else { *self.ticks.end() };
            let across = |tick| {
                if self.is_against_first {
                    run(&self.series[0])?.at(tick)
                } else {
                    Some(tick as f64)
                }
            };
            let plotted = self.series.iter().skip(self.is_against_first.into());
            for (series, &color) in plotted.zip(LINE_COLORS.iter().cycle()) {
                let color = if is_earlier { color.toward(self.paper, 0.7) } else { color };
                let stretches =
                    run(series).into_iter().flat_map(|samples| stretches(samples, &ticks, across));
                lines.extend(stretches.map(|points| (color, points)));
            }
        }
        lines
    }

    /// Returns the `y` of the legend's bottom.
    fn draw_legend(&self, room: Bounds, map: Transform, canvas: &mut impl Canvas) -> f64 {
        let (size, skipped) = (self.font_size, usize::from(self.is_against_first));
        let lines = self.readings.iter().skip(skipped).zip(LINE_COLORS.iter().cycle());
        let entries =
            lines.map(|(reading, &color)| (format!("{}  {}", reading.words, reading.value), color));
        let against = self.readings[..skipped]
            .iter()
            .map(|reading| (tr!("plot-against", value = reading.words.as_str()), Color::CLEAR));
        let mut at = Point::new(room.min.x, room.max.y - size * 0.6);
        for (text, color) in entries.chain(against) {
            let text = &shortened(&text, room.size().x / size - 1.0, canvas);
            // Rounded up, so that a value that changes does not shake the next entry.
            let width = ((canvas.text_width(text) + 2.0) / 3.0).ceil() * 3.0 * size;
            if at.x > room.min.x && at.x + width > room.max.x + size * 2.0 {
                at = Point::new(room.min.x, at.y - size * 1.25);
            }
            let dot = RoundedRect::disc(at + Point::new(size * 0.35, 0.0), size * 0.33);
            canvas.solid(Region::Interior(dot), color, map);
            let (start, alignment) = (at + Point::new(size, 0.0), Alignment::Left);
            canvas.words(TextLine { text, size, color: self.ink, at: start, alignment }, map);
            at.x += width;
        }
        at.y - size * 0.75
    }
}

impl Axis {
    /// An axis that covers `low` to `high` in about `count` steps.
    fn spanning(low: f64, high: f64, count: f64) -> Self {
        const LARGEST: f64 = 1e300;
        let (low, high) = (low.clamp(-LARGEST, LARGEST), high.clamp(-LARGEST, LARGEST));
        let is_flat = high - low <= 1e-9 * low.abs().max(1e-200);
        let margin = if is_flat { low.abs().max(10.0) / 10.0 } else { 0.0 };
        let (low, high) = (low - margin, high + margin);
        let rough = (high - low) / count.clamp(1.0, 10.0);
        let power = libm::pow(10.0, libm::log10(rough).floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|factor| factor * power >= rough * 0.8)
            .unwrap_or(10.0)
            * power;
        Self {
            low: number::floor(low / step) * step,
            high: number::ceiling(high / step) * step,
            step,
        }
    }

    fn grid_values(self) -> impl Iterator<Item = f64> {
        let [first, last] = [self.low, self.high].map(|end| (end / self.step).round() as i64);
        (first..=last).map(move |index| index as f64 * self.step)
    }

    fn share(self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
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

/// Decimates a path: of consecutive points in a column `width` wide, keeps the first, lowest,
/// highest and last. A single point is doubled, so that it is drawn as a dot.
fn decimated(points: impl Iterator<Item = Point>, width: f64) -> Vec<Point> {
    let points: Vec<_> = points.collect();
    let mut path = Vec::new();
    for column in points.chunk_by(|a, b| (a.x / width) as i64 == (b.x / width) as i64) {
        let by_height = |&a: &usize, &b: &usize| column[a].y.total_cmp(&column[b].y);
        let extremes = [(0..column.len()).min_by(by_height), (0..column.len()).max_by(by_height)];
        let mut kept: Vec<_> =
            extremes.into_iter().flatten().chain([0, column.len() - 1]).collect();
        kept.sort_unstable();
        path.extend(kept.into_iter().map(|index| column[index]));
    }
    path.dedup();
    path.extend(path.first().copied().filter(|_| path.len() == 1));
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_marks_around_its_values_whatever_they_are() {
        assert_eq!(Axis::spanning(3.0, 97.0, 5.0), Axis { low: 0.0, high: 100.0, step: 20.0 });
        for (low, high) in
            [(0.0, 0.0), (5.0, 5.0), (f64::MIN, f64::MAX), (1e15, 1e15 + 1.0), (0.0, 5e-324)]
        {
            let axis = Axis::spanning(low, high, 4.0);
            assert!((2..12).contains(&axis.grid_values().count()), "{axis:?}");
            assert!(axis.share(low) <= axis.share(high), "{axis:?}");
        }
    }

    #[test]
    fn thinning_keeps_a_spike() {
        let points = (0..1_000).map(|x| Point::new(x.into(), if x == 437 { 9.0 } else { 0.0 }));
        let path = decimated(points, 100.0);
        assert!(path.len() <= 40 && path.contains(&Point::new(437.0, 9.0)));
    }
}
