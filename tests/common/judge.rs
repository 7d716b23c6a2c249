//! Players of 4×4 that share no code with the coach, whose games check what it says.
//!
//! They have a board, rules and likings of their own.

use std::sync::LazyLock;
use tilebox::Direction;
use tilebox::twenty48::Board;

/// Four bits a cell, row by row.
type Cells = u64;

/// What a player likes in a board.
#[derive(Clone, Copy, Debug)]
pub enum Taste {
    /// Empty cells, and the two moves towards one corner.
    Habit,
    /// Empty cells and similar neighbours, with no favourite corner.
    Smooth,
    /// Those, and large tiles at the ends of lines that only rise or only fall.
    Sloped,
}

#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub taste: Taste,
    /// How many new tiles it looks ahead.
    pub sight: u32,
    /// How many moves in a thousand it makes at random.
    pub slips: usize,
}

pub struct Luck(u64);

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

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

/// For each row: slid left and right, and each taste's liking for it.
type Table = [([u16; 2], [i32; 3])];
static TABLE: LazyLock<Box<Table>> = LazyLock::new(|| {
    let reversed = |row: u16| ranks(row).into_iter().fold(0, |row, rank| row << 4 | rank);
    let likings = |row: u16| {
        let [squares, cubes] =
            [2, 3].map(|power| ranks(row).map(|rank| i32::from(rank).pow(power)));
        let empties = squares.iter().filter(|&&weight| weight == 0).count() as i32;
        let steps = |of: [i32; 4]| of.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<i32>();
        let pairs =
            squares.windows(2).filter(|pair| pair[0] > 0 && pair[0] == pair[1]).count() as i32;
        let bends = steps(cubes) - (cubes[0] - cubes[3]).abs();
        // Without a dislike of weight, a player would rather keep two large tiles than merge them.
        let [weight, heft] = [squares, cubes].map(|all| all.iter().sum::<i32>());
        let smooth = 6 * empties - steps(squares) - weight;
        [empties, smooth, 30 * (empties + pairs) - bends - 2 * steps(squares) - heft / 2]
    };
    let entry = |row| ([slide_left(row), reversed(slide_left(reversed(row)))], likings(row));
    (0..=u16::MAX).map(entry).collect()
});

fn turned(cells: Cells) -> Cells {
    let spread = |row: u64| (row | row << 12 | row << 24 | row << 36) & 0x000f_000f_000f_000f;
    (0..4).fold(0, |all, row| all | spread(cells >> (16 * row) & 0xffff) << (4 * row))
}

fn rows(cells: Cells) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| (cells >> shift) as usize & 0xffff)
}

/// The board after left, right, up and down.
fn moved(cells: Cells, table: &Table) -> [Cells; 4] {
    let slid = |cells, side: usize| {
        rows(cells).iter().rfold(0, |all, &row| all << 16 | u64::from(table[row].0[side]))
    };
    let columns = turned(cells);
    [slid(cells, 0), slid(cells, 1), turned(slid(columns, 0)), turned(slid(columns, 1))]
}

fn gaps(cells: Cells) -> impl Iterator<Item = u32> + Clone {
    (0..64).step_by(4).filter(move |shift| cells >> shift & 15 == 0)
}

fn top(cells: Cells) -> u32 {
    (0..16).map(|cell| (cells >> (4 * cell) & 15) as u32).fold(0, u32::max)
}

fn pack(board: &Board) -> Cells {
    board.ranks().iter().rfold(0, |cells, &rank| cells << 4 | u64::from(rank.min(15)))
}

impl Judge {
    fn liking(self, after: Cells, sight: u32, table: &Table) -> i32 {
        if sight == 0 {
            let lines = rows(after).into_iter().chain(rows(turned(after)));
            return lines.map(|line| table[line].1[self.taste as usize]).sum();
        }
        let best = |shift: u32| {
            let dealt = after | 1 << shift;
            let replies = moved(dealt, table).into_iter().filter(|&next| next != dealt);
            replies.map(|next| self.liking(next, sight - 1, table)).max().unwrap_or(-100_000)
        };
        gaps(after).map(best).sum::<i32>() / gaps(after).count() as i32
    }

    fn reply(self, cells: Cells, luck: &mut Luck, table: &Table) -> Option<(usize, Cells)> {
        let slips = luck.below(1000) < self.slips;
        let moves = moved(cells, table).into_iter().enumerate().filter(|&(_, next)| next != cells);
        moves.max_by_key(|&(way, next)| {
            let habit = if matches!(self.taste, Taste::Habit) { [6, 1, 6, -20][way] } else { 0 };
            let liking = if slips { 0 } else { self.liking(next, self.sight, table) + habit };
            // Chance settles ties.
            i64::from(liking) * 64 + luck.below(64) as i64
        })
    }

    /// Its move, if there is one.
    pub fn choose(self, board: &Board, luck: &mut Luck) -> Option<Direction> {
        self.reply(pack(board), luck, &TABLE).map(|(way, _)| Direction::ALL[way])
    }

    /// Plays on from a board that has slid until it has a tile of this rank or loses. Returns its largest rank.
    fn play_on(self, mut cells: Cells, goal: u32, seed: u64) -> u32 {
        let (table, mut luck) = (&**TABLE, Luck::new(seed));
        while top(cells) < goal {
            let shift =
                gaps(cells).nth(luck.below(gaps(cells).count())).expect("a slide leaves room");
            let dealt = cells | (1 + u64::from(luck.below(10) == 0)) << shift;
            let Some((_, next)) = self.reply(dealt, &mut luck, table) else { break };
            cells = next;
        }
        top(cells)
    }

    /// The mean rank of its largest tile over whole games.
    pub fn level(self, games: u64) -> f64 {
        (0..games).map(|seed| f64::from(self.play_on(1, 15, seed))).sum::<f64>() / games as f64
    }

    /// The share of these games in which it makes a tile after a move.
    pub fn chance(
        self,
        board: &Board,
        way: Direction,
        goal: u64,
        games: std::ops::Range<u64>,
    ) -> f64 {
        let (cells, count) = (pack(board), games.end - games.start);
        let after = moved(cells, &TABLE)[way as usize];
        let is_made = |&game: &u64| self.play_on(after, goal.ilog2(), cells ^ game) >= goal.ilog2();
        games.filter(is_made).count() as f64 / count as f64
    }

    /// Its chances after each of two moves. It plays until they are three standard errors apart, or
    /// for `most_games` after each.
    pub fn chances(
        self,
        board: &Board,
        ways: [Direction; 2],
        goal: u64,
        most_games: u64,
    ) -> [f64; 2] {
        const ROUND: u64 = 50;
        let mut chances = [0.0; 2];
        for round in 1..=most_games / ROUND {
            for (chance, way) in chances.iter_mut().zip(ways) {
                let latest = self.chance(board, way, goal, (round - 1) * ROUND..round * ROUND);
                *chance += (latest - *chance) / round as f64;
            }
            let spread: f64 = chances.iter().map(|chance| chance * (1.0 - chance)).sum();
            if (chances[0] - chances[1]).abs() > 3.0 * (spread / (round * ROUND) as f64).sqrt() {
                break;
            }
        }
        chances
    }
}
