//! Cuts a plotted line down to what can be seen of it.

use crate::base::Point;

/// The parts of a path that lie in the unit square.
pub(super) fn clipped(points: &[Point]) -> Vec<Vec<Point>> {
    let mut parts = Vec::<Vec<Point>>::new();
    // The first point is paired with itself, so that a path of one point is kept.
    let starts = points.first().into_iter().chain(points);
    for [from, to] in starts.zip(points).filter_map(|(&from, &to)| clipped_segment(from, to)) {
        match parts.last_mut().filter(|part| part.last() == Some(&from)) {
            Some(part) => part.push(to),
            None => parts.push(vec![from, to]),
        }
    }
    parts
}

/// The Liang-Barsky algorithm.
fn clipped_segment(from: Point, to: Point) -> Option<[Point; 2]> {
    /// A value at the end of an axis may be beyond it by a rounding error.
    const LEEWAY: f64 = 1e-6;
    let (way, mut enters, mut leaves) = (to - from, 0.0_f64, 1.0_f64);
    for (start, change) in [(from.x, way.x), (from.y, way.y)] {
        if change != 0.0 {
            let [a, b] = [-LEEWAY, 1.0 + LEEWAY].map(|edge| (edge - start) / change);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if !(-LEEWAY..=1.0 + LEEWAY).contains(&start) {
            return None;
        }
    }
    (enters <= leaves).then(|| [from + way * enters, to - way * (1.0 - leaves)])
}

/// Decimates a path: of consecutive points in a column `width` wide, keeps the first, lowest,
/// highest and last. A single point is doubled, so that it is drawn as a dot.
pub(super) fn decimated(points: impl Iterator<Item = Point>, width: f64) -> Vec<Point> {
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
    fn a_line_that_leaves_the_square_stops_at_its_edge_and_comes_back() {
        let points = [(0.0, 0.0), (0.2, 0.5), (0.4, 1.5), (0.6, 1.5), (1.0, 0.5)];
        let parts = clipped(&points.map(|(x, y)| Point::new(x, y)));
        let tenths = |point: &Point| [point.x, point.y].map(|n| (n * 10.0).round() as i32);
        let parts: Vec<Vec<_>> = parts.iter().map(|it| it.iter().map(tenths).collect()).collect();
        assert_eq!(parts, [vec![[0, 0], [0, 0], [2, 5], [3, 10]], vec![[8, 10], [10, 5]]]);
    }

    #[test]
    fn thinning_keeps_a_spike() {
        let points = (0..1_000).map(|x| Point::new(x.into(), if x == 437 { 9.0 } else { 0.0 }));
        let path = decimated(points, 100.0);
        assert!(path.len() <= 40 && path.contains(&Point::new(437.0, 9.0)));
    }
}
