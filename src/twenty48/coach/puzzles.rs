//! Positions to practise on, found in the games of a casual player.

use super::grading::Grader;
use super::ideas::facts;
use super::survival::{doom, slides};
use super::{Budget, Coach, Idea};
use crate::twenty48::{Board, Twenty48, tile_value};
use crate::{Direction, Rng, Rules, Seed};

/// Boards looked at for a puzzle, after which its level is eased.
const BOARDS_FOR_EACH_TRY: usize = 2500;
/// In a rescue, every other move is at least this much likelier to lose within four tiles.
const RESCUE_MARGIN: f64 = 0.3;

/// A board on which one move stands out.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// Tile values row by row.
    pub cells: Vec<u64>,
    /// That move. It is the hint's.
    pub answer: Direction,
    /// The most tempting of the others. What speaks against it is on the puzzle's theme.
    pub rival: Direction,
}

/// A late position to play out, with new luck each time.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Endgame {
    /// Tile values row by row.
    pub cells: Vec<u64>,
    /// The tile to make.
    pub goal: u64,
}

/// The boards of one game after another, by a player who slips now and then, each with the moves best first.
fn casual_play(coach: &Coach, seed: Seed) -> impl Iterator<Item = (Board, Vec<Direction>)> {
    let mut rng = Rng::new(seed);
    let rules = Twenty48::dealt(4, false, seed).expect("4 is a size");
    let (mut position, mut opening) = (rules.opening(), rules.opening().board);
    std::iter::repeat_with(move || {
        if position.board.is_stuck() {
            position.board = opening;
        }
        let board = position.board;
        // Later games skip the opening, which has no puzzles.
        opening = if board.top_rank() < 6 { board } else { opening };
        let mut moves: Vec<_> =
            slides(&board).map(|(way, after)| (coach.scorer.board(&after), way)).collect();
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        let choice = if rng.below(40) == 0 { rng.index(moves.len()) } else { 0 };
        rules.advance(&mut position, moves[choice].1, |_| {});
        (board, moves.into_iter().map(|(_, way)| way).collect())
    })
}

/// How crowded a board must be, and how many moves it must offer, to be worth a look at a level.
fn suits(board: &Board, moves: usize, theme: &str, level: u8) -> bool {
    let is_tidy = matches!(theme, "risk" | "room") || facts::corner(board).is_some();
    let ranks = [6..=8, 7..=8, 7..=9, 8..=10, 8..=11][usize::from(level) - 1].clone();
    is_tidy
        && ranks.contains(&board.top_rank())
        && board.empty_cells().count() <= 5
        && moves >= if level > 2 && theme != "risk" { 3 } else { 2 }
}

impl Puzzle {
    fn at(
        board: &Board,
        theme: &str,
        level: u8,
        coach: &mut Coach,
        grader: &Grader,
    ) -> Option<Self> {
        let glance = coach.judge_by_heuristic(board, false, Budget(2500));
        let [best, rival] = [glance.first()?, glance.get(1).filter(|rival| rival.merit < 0.6)?]
            .map(|it| it.direction);
        let is_rescue = |other: Direction| {
            let [other, best] = [other, best]
                .map(|way| board.slid(way).map_or(1.0, |after| doom(&after, 4, false)));
            best <= 0.15 && other >= best + RESCUE_MARGIN
        };
        let mut others = glance[1..].iter().map(|other| other.direction);
        (theme != "risk" || others.clone().all(is_rescue)).then_some(())?;
        Idea::between(board, rival, best, false).theme().filter(|&found| found == theme)?;
        let margin = 0.16 - 0.015 * f64::from(level);
        let stands_out = theme == "risk"
            || others.all(|other| grader.costs_any_style(board, [other, best], margin));
        (stands_out && coach.best_move(board, false, Budget::STRONG) == Some(best)).then(|| Self {
            cells: board.values(),
            answer: best,
            rival,
        })
    }

    /// A puzzle on one of [`Idea::THEMES`], at a level from 1 to 5. Higher ones have larger tiles, more
    /// moves to choose from, and an answer that is not the first that comes to mind.
    pub fn make(
        theme: &str,
        level: u8,
        seed: Seed,
        coach: &mut Coach,
        grader: &Grader,
    ) -> Option<Self> {
        Idea::THEMES.iter().find(|&&known| known == theme)?;
        (0..40).find_map(|attempt: u8| {
            let level = level.clamp(1, 5).saturating_sub(attempt / 2).max(1);
            let boards: Vec<_> = casual_play(coach, Seed(seed.0 ^ u64::from(attempt) << 56))
                .take(BOARDS_FOR_EACH_TRY)
                .collect();
            let mut suitable =
                boards.iter().filter(|(board, moves)| suits(board, moves.len(), theme, level));
            suitable.find_map(|(board, moves)| {
                Self::at(board, theme, level, coach, grader)
                    .filter(|puzzle| level < 5 || puzzle.answer != moves[0])
            })
        })
    }
}

impl Endgame {
    /// A chain that lacks only its last links, for 1024 at level 1 and up to 16384 at level 5.
    pub fn make(level: u8, seed: Seed) -> Self {
        const SNAKE: [usize; 10] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9];
        let (top, mut rng, mut cells) = (8 + level.clamp(1, 5), Rng::new(seed), vec![0; 16]);
        let chain = (6..=top).rev().zip(SNAKE);
        chain.for_each(|(rank, cell)| cells[cell] = tile_value(rank));
        let mut free: Vec<_> =
            (0..16).filter(|&cell| cells[cell] == 0 && (cell < 12 || top > 11)).collect();
        rng.shuffle_front(&mut free, 4);
        free.iter().take(4).for_each(|&cell| cells[cell] = 2 << rng.below(3));
        Self { cells, goal: tile_value(top + 1) }
    }
}
