//! Minesweeper by brute force.

const CLOSED: u8 = 9;

/// Every layout, as a bit mask, that fits some of the numbers and perhaps the total.
pub fn layouts(columns: usize, cells: &[u8], clues: &[usize], total: Option<usize>) -> Vec<u32> {
    let mask = |wanted: &dyn Fn(usize) -> bool| {
        (0..cells.len()).filter(|&cell| wanted(cell)).map(|cell| 1 << cell).sum::<u32>()
    };
    let around = |clue: usize| {
        mask(&|cell| {
            (cell / columns).abs_diff(clue / columns) < 2
                && (cell % columns).abs_diff(clue % columns) < 2
        })
    };
    let (closed, clues): (_, Vec<_>) = (
        mask(&|cell| cells[cell] == CLOSED),
        clues.iter().map(|&clue| (around(clue), cells[clue])).collect(),
    );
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
