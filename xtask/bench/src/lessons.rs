//! Whether the 2048 course works: a player who moves at random learns one lesson after another.
//!
//! The player looks only at the board that a move leaves, as the lessons ask, and uses nothing of the coach's.

use crate::figures::mean_and_error;
use tilebox::twenty48::{Board, tile_value};
use tilebox::{Direction, Rng, Seed};

type Line = [usize; 4];
const CORNERS: [usize; 4] = [0, 3, 12, 15];

/// A move as the player sees it.
struct Move {
    before: Board,
    way: Direction,
    after: Board,
    points: u64,
}

/// How much a lesson's rule likes a move, in points. The player adds up those that it knows.
type Rule = fn(&Move) -> f64;

const LESSONS: [(&str, Rule); 6] = [
    ("Keep a corner", keeps_a_corner),
    ("Merge the large tiles", merges),
    ("Keep tiles in order", keeps_order),
    ("Lock the corner", locks),
    ("Make room", makes_room),
    ("Do not gamble", is_safe),
];

fn corner(board: &Board) -> Option<usize> {
    let top = board.top_rank();
    CORNERS.into_iter().find(|&cell| board.ranks()[cell] == top)
}

/// The rows and then the columns, each starting from the side of a corner. The corner's own come first.
fn lines_from(corner: usize) -> [Line; 8] {
    let along =
        |line: usize, place: usize| if line < 4 { line * 4 + place } else { place * 4 + line - 4 };
    std::array::from_fn(|line| std::array::from_fn(|place| along(line, place) ^ corner))
}

fn value(board: &Board, cell: usize) -> f64 {
    tile_value(board.ranks()[cell]) as f64
}

/// Whether a move goes towards the largest tile's corner, or the top left if it is in none.
fn is_homeward(Move { before, way, .. }: &Move) -> bool {
    let home = corner(before).unwrap_or(0);
    let across = if home.is_multiple_of(4) { Direction::Left } else { Direction::Right };
    [across, if home < 4 { Direction::Up } else { Direction::Down }].contains(way)
}

/// How much the player minds about the corner: more, the larger its tile.
fn stake(board: &Board) -> f64 {
    f64::from(1 << board.top_rank()) / 2.0
}

/// Likes the largest tile in a corner, and the two moves towards it.
fn keeps_a_corner(made: &Move) -> f64 {
    let is_held = corner(&made.after).is_some();
    stake(&made.before) * (f64::from(is_held) + f64::from(is_homeward(made)))
}

/// What the move merges, and half of what the next one could.
fn merges(Move { after, points, .. }: &Move) -> f64 {
    let ready = [Direction::Left, Direction::Up].map(|way| { *after }.slide(way).unwrap_or(0));
    *points as f64 + ready[0].max(ready[1]) as f64 / 2.0
}

/// Dislikes each tile that is larger than its neighbour on the corner's side.
fn keeps_order(Move { after, .. }: &Move) -> f64 {
    let rise = |line: &Line| -> f64 {
        line.windows(2).map(|pair| (value(after, pair[1]) - value(after, pair[0])).max(0.0)).sum()
    };

    let disorder = |corner| lines_from(corner).iter().map(rise).sum::<f64>();
    -CORNERS.map(disorder).into_iter().fold(f64::MAX, f64::min)
}

/// Whether the row, and whether the column, of the largest tile's corner is full and has no pair.
fn locked_lines(board: &Board) -> [bool; 2] {
    let is_locked = |line: Line| {
        let ranks = line.map(|cell| board.ranks()[cell]);
        !ranks.contains(&0) && ranks.windows(2).all(|pair| pair[0] != pair[1])
    };
    [0, 4].map(|line| corner(board).is_some_and(|cell| is_locked(lines_from(cell)[line])))
}

/// Likes a move along a locked line as much as one towards the corner, and leaving such a line a little.
fn locks(made: &Move) -> f64 {
    let is_vertical = matches!(made.way, Direction::Up | Direction::Down);
    let is_freed = !is_homeward(made) && locked_lines(&made.before)[usize::from(is_vertical)];
    stake(&made.before) * f64::from(is_freed)
        + 2.0 * f64::from(locked_lines(&made.after).contains(&true))
}

/// Likes empty cells, and equal tiles side by side.
fn makes_room(Move { after, .. }: &Move) -> f64 {
    let ranks = after.ranks();
    let is_pair = |pair: &&[usize]| ranks[pair[0]] > 0 && ranks[pair[0]] == ranks[pair[1]];
    let pairs: usize =
        lines_from(0).iter().map(|line| line.windows(2).filter(is_pair).count()).sum();
    6.0 * (after.empty_cells().count() + pairs) as f64
}

pub fn with_tile(board: &Board, cell: usize, tile: u64) -> Board {
    let mut values = board.values();
    values[cell] = tile;
    Board::from_values(&values).expect("2 and 4 are tiles")
}

/// Dislikes, above all else, the chance that the next tile leaves no move.
fn is_safe(Move { after, .. }: &Move) -> f64 {
    let [gap] = after.empty_cells().collect::<Vec<_>>()[..] else { return 0.0 };
    let fatal = [(2, 0.9), (4, 0.1)]
        .into_iter()
        .filter(|&(tile, _)| with_tile(after, gap, tile).is_stuck());
    -1e6 * fatal.map(|(_, odds)| odds).sum::<f64>()
}

/// The score and the largest tile of one game, by a player who knows the first `known` lessons.
fn play(known: usize, seed: u64) -> (f64, u64) {
    let mut rng = Rng::new(Seed(seed));
    let deal = |board: &Board, rng: &mut Rng| {
        let empty: Vec<_> = board.empty_cells().collect();
        with_tile(board, empty[rng.index(empty.len())], if rng.below(10) == 0 { 4 } else { 2 })
    };
    let (mut board, mut score) = (deal(&Board::empty(4).expect("4 is a size"), &mut rng), 0);
    loop {
        let before = deal(&board, &mut rng);
        // Shuffled, so that chance decides between moves that the rules like equally.
        let mut ways = Direction::ALL;
        rng.shuffle_front(&mut ways, 4);
        let moves = ways.into_iter().filter_map(|way| {
            let mut after = before;
            let made = Move { points: after.slide(way)?, before, way, after };
            Some((LESSONS[..known].iter().map(|(_, rule)| rule(&made)).sum::<f64>(), made))
        });
        let Some((_, made)) = moves.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return (score as f64, 1 << before.top_rank());
        };
        (board, score) = (made.after, score + made.points);
    }
}

/// Prints the results of `games` games after each lesson.
pub fn run(games: u64) {
    println!("| After the lesson | Mean score | 512 | 1024 | 2048 |\n|---|---|---|---|---|");
    for known in 0..=LESSONS.len() {
        let results: Vec<_> = (0..games).map(|seed| play(known, seed)).collect();
        let (mean, error) = mean_and_error(results.iter().map(|&(score, _)| score));
        let reached = [512, 1024, 2048].map(|tile| {
            let count = results.iter().filter(|&&(_, top)| top >= tile).count();
            format!("{:.1}%", 100.0 * count as f64 / games as f64)
        });
        let title = known.checked_sub(1).map_or("None: random moves", |last| LESSONS[last].0);
        println!("| {title} | {mean:.0} ± {error:.0} | {} |", reached.join(" | "));
    }
}
