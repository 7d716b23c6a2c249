//! Minesweeper by brute force.

const CLOSED: u8 = 9;

fn mask(cells: usize, is_wanted: impl Fn(usize) -> bool) -> u32 {
    (0..cells).filter(|&cell| is_wanted(cell)).map(|cell| 1 << cell).sum()
}

/// A cell and those that touch it, as a bit mask.
pub fn around(columns: usize, cells: usize, middle: usize) -> u32 {
    mask(cells, |cell| {
        (cell / columns).abs_diff(middle / columns) < 2
            && (cell % columns).abs_diff(middle % columns) < 2
    })
}

/// Every layout, as a bit mask, that fits some of the numbers and perhaps the total.
pub fn layouts(columns: usize, cells: &[u8], clues: &[usize], total: Option<usize>) -> Vec<u32> {
    let closed = mask(cells.len(), |cell| cells[cell] == CLOSED);
    let clues: Vec<_> =
        clues.iter().map(|&clue| (around(columns, cells.len(), clue), cells[clue])).collect();
    let subsets =
        std::iter::successors(Some(closed), |&subset| (subset > 0).then(|| (subset - 1) & closed));
    let fits = |layout: &u32| {
        clues.iter().all(|&(around, number)| (layout & around).count_ones() == number.into())
    };
    subsets
        .filter(|layout| total.is_none_or(|total| layout.count_ones() as usize == total))
        .filter(fits)
        .collect()
}

/// Perfect play among some layouts of a small board, by trying every click in every position.
pub struct PerfectPlay {
    columns: usize,
    cells: usize,
    known: std::collections::HashMap<(u32, Vec<u32>), usize>,
}

impl PerfectPlay {
    pub fn new(columns: usize, cells: usize) -> Self {
        Self { columns, cells, known: Default::default() }
    }

    /// How many of the layouts are won with these cells still closed.
    pub fn wins(&mut self, closed: u32, layouts: &[u32]) -> usize {
        if layouts.len() < 2 {
            return layouts.len();
        }
        if let Some(&wins) = self.known.get(&(closed, layouts.to_vec())) {
            return wins;
        }
        let clicks = (0..self.cells).filter(|cell| closed >> cell & 1 == 1);
        let wins = clicks.map(|cell| self.wins_after(cell, closed, layouts)).max().unwrap();
        self.known.insert((closed, layouts.to_vec()), wins);
        wins
    }

    /// The same, if this cell is opened first.
    pub fn wins_after(&mut self, cell: usize, closed: u32, layouts: &[u32]) -> usize {
        let mut by_number = vec![Vec::new(); 9];
        let around = around(self.columns, self.cells, cell);
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number[(layout & around).count_ones() as usize].push(layout);
        }
        by_number.iter().map(|layouts| self.wins(closed ^ 1 << cell, layouts)).sum()
    }
}
