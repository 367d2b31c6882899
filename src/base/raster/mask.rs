//! A bit mask that is read 64 texels at a time.

/// One bit for each texel of a bitmap, top row first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mask {
    width: u32,
    height: u32,
    /// Each row starts a new word, whose lowest bit is its leftmost texel.
    words: Vec<u64>,
}

impl Mask {
    pub(crate) fn empty(width: u32, height: u32) -> Self {
        Self { width, height, words: vec![0; width.div_ceil(64) as usize * height as usize] }
    }

    /// `is_set` is given a column and a row.
    pub(crate) fn from_fn(width: u32, height: u32, is_set: impl Fn(u32, u32) -> bool) -> Self {
        let mut mask = Self::empty(width, height);
        for row in 0..height {
            for column in (0..width).filter(|&column| is_set(column, row)) {
                mask.set(column, row);
            }
        }
        mask
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(self.words.as_slice()) as u64
    }

    pub(crate) fn get(&self, column: u32, row: u32) -> bool {
        self.word(i64::from(column / 64), row) >> (column % 64) & 1 == 1
    }

    /// The texel must be within the mask.
    pub(crate) fn set(&mut self, column: u32, row: u32) {
        let index = row as usize * self.width.div_ceil(64) as usize + column as usize / 64;
        self.words[index] |= 1 << (column % 64);
    }

    /// 64 texels of a row, from any column on. Those outside the mask are not set.
    #[inline(always)]
    pub(crate) fn run(&self, column: i64, row: u32) -> u64 {
        if self.width <= 64 && (-63..64).contains(&column) {
            let word = self.words.get(row as usize).copied().unwrap_or(0);
            return if column < 0 { word << -column } else { word >> column };
        }
        let (first, shift) = (column.div_euclid(64), column.rem_euclid(64));
        ((u128::from(self.word(first + 1, row)) << 64 | u128::from(self.word(first, row))) >> shift)
            as u64
    }

    /// The first column and row that have a set texel, and those after the last that do.
    pub(crate) fn extent(&self) -> Option<[[u32; 2]; 2]> {
        let per_row = self.width.div_ceil(64);
        let spans = (0..).zip(&self.words).filter(|(_, word)| **word != 0).map(|(index, word)| {
            let (start, row) = (index % per_row * 64, index / per_row);
            [[start + word.trailing_zeros(), row], [start + 64 - word.leading_zeros(), row + 1]]
        });
        spans.reduce(|[a, b], [c, d]| [[a[0].min(c[0]), a[1]], [b[0].max(d[0]), d[1]]])
    }

    /// How many texels are set here and not in `gone`, which is of the same size.
    pub(crate) fn count_without(&self, gone: Option<&Self>) -> usize {
        let gone = gone.iter().flat_map(|mask| &mask.words).chain(std::iter::repeat(&0));
        self.words.iter().zip(gone).map(|(word, gone)| (word & !gone).count_ones() as usize).sum()
    }

    #[inline]
    fn word(&self, index: i64, row: u32) -> u64 {
        let per_row = i64::from(self.width.div_ceil(64));
        match (0..per_row).contains(&index) && row < self.height {
            true => self.words[(i64::from(row) * per_row + index) as usize],
            false => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_its_texels_from_any_column() {
        let is_set = |column: i64, row: u32| {
            (0..150).contains(&column) && (column + i64::from(row)) % 3 == 0
        };
        let mask = Mask::from_fn(150, 2, |column, row| is_set(column.into(), row));
        for (first, row) in (-70..160).flat_map(|first| [(first, 0), (first, 1)]) {
            let wanted = (0..64).map(|bit| u64::from(is_set(first + bit, row)) << bit).sum::<u64>();
            assert_eq!(mask.run(first, row), wanted, "from {first}");
        }
        let narrow = Mask::from_fn(3, 1, |column, _| column != 1);
        let runs = [-64, -63, -2, 0, 2, 64].map(|first| narrow.run(first, 0));
        assert_eq!((runs, narrow.run(0, 1)), ([0, 1 << 63, 0b10100, 0b101, 1, 0], 0));
        assert_eq!(mask.count_without(None), 100);
        assert_eq!(mask.count_without(Some(&Mask::from_fn(150, 2, |_, row| row == 0))), 50);
    }
}
