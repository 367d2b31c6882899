//! The workloads in plain Rust. W4 and W5 know their one picture in advance: they are a lower bound.
#![allow(clippy::disallowed_methods, reason = "plain Rust uses the system's trigonometry")]

use std::hint::black_box;

struct Bug {
    x: f64,
    y: f64,
    heading: f64,
}

impl Bug {
    fn step(&mut self) {
        let (sin, cos) = self.heading.to_radians().sin_cos();
        (self.x, self.y) = (self.x + 5.0 * sin, self.y + 5.0 * cos);
        self.heading += 5.0;
        if self.heading >= 360.0 {
            self.heading -= 360.0;
        }
    }

    /// The stage pixel under the bug's top left corner. Rows count downwards.
    fn corner(&self) -> [i32; 2] {
        [(self.x + 234.5) as i32, 360 - (self.y + 186.5) as i32]
    }
}

fn bugs(count: usize, [width, length]: [usize; 2]) -> Vec<Bug> {
    let spread = |n: usize, span: usize| (n % span) as f64 - (span / 2) as f64 + 0.25;
    let bug = |k: usize| Bug {
        x: spread(37 * k, width),
        y: spread(53 * k, length),
        heading: (7 * k % 360) as f64,
    };
    (0..count).map(bug).collect()
}

/// W1. Returns the sum of the x's.
pub(super) fn swarm(count: usize, ticks: usize) -> f64 {
    let mut bugs = bugs(count, [400, 300]);
    for _ in 0..ticks {
        for bug in black_box(&mut bugs) {
            bug.step();
            if bug.x > 200.0 {
                bug.x = -200.0;
            }
        }
    }
    bugs.iter().map(|bug| bug.x).sum()
}

/// With the quick way for whole numbers that the tiles have too.
fn remainder(a: f64, b: f64) -> f64 {
    match (a as i32, b as i32) {
        (m @ 0.., n @ 1..) if f64::from(m) == a && f64::from(n) == b => {
            f64::from(m as u32 % n as u32)
        }
        _ => a.rem_euclid(b),
    }
}

/// W2, in floats as the tiles have it. Returns `b`.
pub(super) fn arithmetic() -> f64 {
    let (mut a, mut b, mut i) = (1.0, 0.0, 0.0);
    for _ in 0..black_box(1_000_000) {
        a = remainder(a * 31.0 + i, 1009.0);
        b += if a > 500.0 { 1.0 } else { -1.0 };
        i += 1.0;
    }
    b
}

/// W3. Returns the number of base cases.
pub(super) fn recursion() -> f64 {
    #[inline(never)]
    fn f(n: f64, count: &mut f64) {
        if n < 2.0 {
            *count += 1.0;
        } else {
            f(n - 1.0, count);
            f(n - 2.0, count);
        }
    }
    let mut count = 0.0;
    f(black_box(25.0), &mut count);
    count
}

/// W4, or with `looks_for_blue` W5. Returns how often a bug sensed something.
pub(super) fn sensing(looks_for_blue: bool) -> f64 {
    let row_of = |is_set: &dyn Fn(u32) -> bool| {
        (0..12).map(|bit| u32::from(is_set(bit)) << bit).sum::<u32>()
    };
    let disc: [u32; 12] = std::array::from_fn(|row| {
        row_of(&|column| (f64::from(column) - 5.5).hypot(row as f64 - 5.5) <= 6.0)
    });
    let blue: Vec<_> = (0..480).map(|x| row_of(&|column| (x + column) % 60 < 10)).collect();
    let shifted = |[right, down]: [i32; 2], row: usize| {
        disc.get((row as i32 - down) as usize).map_or(0, |bits| bits << 12 >> (12 - right))
    };
    let cell = |[x, y]: [i32; 2]| ((y / 16 + 1) * 32 + x / 16 + 1) as usize;

    let mut bugs = bugs(300, [200, 100]);
    let mut corners: Vec<_> = bugs.iter().map(Bug::corner).collect();
    let mut cells = vec![Vec::new(); 32 * 25];
    for (k, &at) in corners.iter().enumerate() {
        cells[cell(at)].push(k);
    }
    let mut hits = 0;
    for k in (0..100).flat_map(|_| 0..300) {
        bugs[k].step();
        let at @ [x, y] = bugs[k].corner();
        let (from, to) = (cell(std::mem::replace(&mut corners[k], at)), cell(at));
        if from != to {
            cells[from].retain(|&other| other != k);
            cells[to].push(k);
        }
        let around = [to, to - 1, to + 1, to - 33, to - 32, to - 31, to + 31, to + 32, to + 33];
        let others =
            around.into_iter().flat_map(|index| &cells[index]).filter(|&&other| other != k);
        let offsets = others.map(|&other| [corners[other][0] - x, corners[other][1] - y]);
        let mut near = offsets.filter(|[right, down]| right.abs() < 12 && down.abs() < 12);
        hits += u32::from(if looks_for_blue {
            let mut seen = disc.map(|row| row & blue[x as usize]);
            if seen != [0; 12] {
                for offset in near {
                    for (row, bits) in seen.iter_mut().enumerate() {
                        *bits &= !shifted(offset, row);
                    }
                }
            }
            seen != [0; 12]
        } else {
            near.any(|offset| (0..12).any(|row| disc[row] & shifted(offset, row) != 0))
        });
    }
    hits.into()
}

/// E1. Returns the number of primes.
pub(super) fn sieve() -> f64 {
    let last = black_box(100_000.0);
    let mut marks: Vec<f64> = (1..=last as u32).map(f64::from).collect();
    let (mut found, mut n) = (0.0, 2.0);
    while n <= last {
        if marks[n as usize - 1] > 0.0 {
            found += 1.0;
            let mut k = n * n;
            while k <= last {
                marks[k as usize - 1] = 0.0;
                k += n;
            }
        }
        n += 1.0;
    }
    found
}

/// E2. Returns the number of turns.
pub(super) fn mandelbrot() -> f64 {
    let mut turns = 0.0;
    for row in (0..black_box(80)).map(f64::from) {
        for column in (0..black_box(120)).map(f64::from) {
            let (mut a, mut b, mut n) = (0.0, 0.0, 0.0);
            while n < 60.0 && a * a + b * b < 4.000_001 {
                (a, b) =
                    (a * a - b * b + (column / 40.0 - 2.01), 2.0 * a * b + (row / 40.0 - 1.01));
                n += 1.0;
            }
            turns += n;
        }
    }
    turns
}

/// E3. Returns the moon's x.
pub(super) fn orbit() -> f64 {
    let [mut x, mut y, mut vx, mut vy] = black_box([500.0, 300.0, 0.0, 3.0]);
    for _ in 0..100_000 {
        let (dx, dy) = (400.0 - x, 300.0 - y);
        let d = f64::sqrt(dx * dx + dy * dy);
        (vx, vy) = (vx + 1000.0 * dx / (d * d * d), vy + 1000.0 * dy / (d * d * d));
        (x, y) = (x + vx, y + vy);
    }
    x
}

/// Returns the number of swaps.
pub(super) fn sorting() -> f64 {
    let mut cards: Vec<f64> = (1..=black_box(500)).map(|k| f64::from(k * 7919 % 1009)).collect();
    let mut swaps = 0.0;
    for round in 1..cards.len() {
        for i in 0..cards.len() - round {
            if cards[i] > cards[i + 1] {
                cards.swap(i, i + 1);
                swaps += 1.0;
            }
        }
    }
    swaps
}

/// Returns the number of cells that are alive at the end.
pub(super) fn life() -> f64 {
    let side: usize = black_box(32);
    let cell = |r: usize, c: usize| f64::from((r * r + 3 * c * c + r * c) % 7 < 3);
    let mut board: Vec<Vec<f64>> =
        (1..=side).map(|row| (1..=side).map(|column| cell(row, column)).collect()).collect();
    for _ in 0..10 {
        let mut next = board.clone();
        for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            let mut near = -board[row][column];
            for down in [side - 1, 0, 1] {
                for across in [side - 1, 0, 1] {
                    near += board[(row + down) % side][(column + across) % side];
                }
            }
            if near != 2.0 {
                next[row][column] = f64::from(near == 3.0);
            }
        }
        board = next;
    }
    board.iter().flatten().sum()
}

/// Returns the sum of the greatest common divisors.
pub(super) fn divisors() -> f64 {
    #[inline(never)]
    fn divisor(a: f64, b: f64) -> f64 {
        if b == 0.0 { a } else { divisor(b, remainder(a, b)) }
    }
    let numbers = (1..=black_box(200)).map(f64::from);
    numbers.clone().flat_map(|a| numbers.clone().map(move |b| divisor(a, b))).sum()
}

/// Returns the number of vowels.
pub(super) fn letters() -> f64 {
    let alphabet: Vec<char> = black_box('a'..='z').collect();
    let code: String =
        (1..=black_box(20_000)).map(|k: usize| alphabet[(k * k + k / 3) % 26]).collect();
    code.chars().filter(|&letter| black_box("aeiou").contains(letter)).count() as f64
}
