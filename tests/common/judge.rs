//! Rollouts that share no code with the coach, to check what it says.
//!
//! The judge has its own board and rules. It looks one move ahead, and likes empty cells and similar
//! neighbours.

use std::sync::LazyLock;
use tilebox::Direction;
use tilebox::twenty48::Board;

type Rows = [u16; 4];

fn ranks(row: u16) -> [u16; 4] {
    [row & 15, row >> 4 & 15, row >> 8 & 15, row >> 12]
}

fn slide_left(row: u16) -> u16 {
    let (mut out, mut open) = (Vec::new(), false);
    for rank in ranks(row).into_iter().filter(|&rank| rank > 0) {
        let merges = open && out.last() == Some(&rank) && rank < 15;
        if merges {
            *out.last_mut().expect("it is there") += 1
        } else {
            out.push(rank)
        }
        open = !merges;
    }
    out.into_iter().rfold(0, |row, rank| row << 4 | rank)
}

/// For each row: slid left, slid right, and the judge's liking for it.
static TABLE: LazyLock<Vec<(u16, u16, i32)>> = LazyLock::new(|| {
    let reversed = |row: u16| ranks(row).into_iter().fold(0, |row, rank| row << 4 | rank);
    let liking = |row: u16| {
        let weights = ranks(row).map(|rank| i32::from(rank * rank));
        let empties = weights.iter().filter(|&&weight| weight == 0).count() as i32;
        6 * empties - weights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<i32>()
    };
    (0..=u16::MAX)
        .map(|row| (slide_left(row), reversed(slide_left(reversed(row))), liking(row)))
        .collect()
});

fn columns(rows: Rows) -> Rows {
    [0, 4, 8, 12].map(|shift| rows.iter().rfold(0, |column, row| column << 4 | row >> shift & 15))
}

/// The board after left, right, up and down.
fn moved(rows: Rows, table: &[(u16, u16, i32)]) -> [Rows; 4] {
    let [across, down] =
        [rows, columns(rows)].map(|lines| lines.map(|line| table[usize::from(line)]));
    [
        across.map(|it| it.0),
        across.map(|it| it.1),
        columns(down.map(|it| it.0)),
        columns(down.map(|it| it.1)),
    ]
}

fn moves_survived(mut rows: Rows, mut luck: u64) -> u64 {
    let table = TABLE.as_slice();
    let mut below = |bound: usize| {
        luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (luck >> 33) as usize % bound
    };
    let liking = |rows: &Rows| {
        rows.iter().chain(&columns(*rows)).map(|&line| table[usize::from(line)].2).sum::<i32>()
    };
    for moves in 0.. {
        let empties = (0..16).filter(|cell| rows[cell / 4] >> (cell % 4 * 4) & 15 == 0);
        let cell =
            empties.clone().nth(below(empties.count())).expect("a board that has slid has room");
        rows[cell / 4] |= (1 + u16::from(below(10) == 0)) << (cell % 4 * 4);
        let Some(next) =
            moved(rows, table).into_iter().filter(|&next| next != rows).max_by_key(liking)
        else {
            return moves;
        };
        rows = next;
    }
    unreachable!("every game ends")
}

fn slides(board: &Board) -> (Rows, [Rows; 4]) {
    let row = |row: usize| {
        board.ranks()[4 * row..][..4]
            .iter()
            .rfold(0, |row, &rank| row << 4 | u16::from(rank.min(15)))
    };
    let rows = [0, 1, 2, 3].map(row);
    (rows, moved(rows, &TABLE))
}

fn lifetime(after: Rows, game: u64) -> f64 {
    moves_survived(after, game.wrapping_mul(0x9e37_79b9_7f4a_7c15)) as f64
}

/// How many moves the judge lasts on average after each direction on a 4×4 board.
pub fn lifetimes(
    board: &Board,
    games: u64,
    wanted: impl Fn(Direction) -> bool,
) -> [Option<f64>; 4] {
    let (rows, afters) = slides(board);
    Direction::ALL.map(|way| {
        let after = Some(afters[way as usize]).filter(|&after| after != rows && wanted(way))?;
        Some((0..games).map(|game| lifetime(after, game)).sum::<f64>() / games as f64)
    })
}

/// By how many standard errors the judge lasts longer after the second move than after the first.
/// It plays until that is 3 either way, or for `most_games` after each.
pub fn lead(board: &Board, ways: [Direction; 2], most_games: u64) -> f64 {
    let [first, second] = ways.map(|way| slides(board).1[way as usize]);
    let (mut sum, mut squares, mut lead) = (0.0, 0.0, 0.0_f64);
    for game in 1..=most_games {
        let gain = lifetime(second, game) - lifetime(first, game);
        (sum, squares) = (sum + gain, squares + gain * gain);
        lead = sum / (squares - sum * sum / game as f64).max(1.0).sqrt();
        if game.is_multiple_of(200) && lead.abs() >= 3.0 {
            break;
        }
    }
    lead
}
