//! Positions to practise on.
//!
//! For some themes only one board in thousands has an answer that stands out, which is too few to look
//! for while a player waits. So each puzzle starts from a model, found beforehand in simulated games.
//! Its small tiles are changed at random, and the new board must pass the same tests.

use super::survival::slides;
use super::{Budget, Coach, Excuse, Idea, mirrored, mirrored_way};
use crate::twenty48::{Board, tile_value};
use crate::{Direction, Rng, Seed};

/// A theme, a board as ranks in hexadecimal, the answer and its rival; easiest first within a theme.
/// The ignored test in `tests/twenty48_puzzles.rs` writes it.
const MODELS: &str = include_str!("puzzles.txt");
/// What every other move must cost.
const MARGIN: f64 = 0.08;
/// Enough to see that most boards are no puzzle.
const GLANCE: Budget = Budget(600);
/// Changed boards that are glanced at, and those of them that are tried in full, which bounds the wait.
const MOST_GLANCES: usize = 200;
const MOST_TRIES: usize = 10;
/// Tiles up to this rank may be changed.
const SMALL: u8 = 4;

/// A board on which one move stands out.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web-twenty48-coach", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// Tile values row by row.
    pub cells: Vec<u64>,
    /// That move. It is the hint's.
    pub answer: Direction,
    /// A tempting other move, against which the answer shows the puzzle's theme.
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

/// The board with a few of its small tiles changed or swapped.
fn varied(model: &Board, rng: &mut Rng) -> Board {
    let small: Vec<_> = (0..16).filter(|&cell| model.ranks()[cell] <= SMALL).collect();
    let mut board = *model;
    for _ in 0..1 + rng.below(3) {
        let [cell, other] = [(); 2].map(|()| small[rng.index(small.len())]);
        let ranks = [cell, other].map(|cell| board.ranks()[cell]);
        if rng.below(2) == 0 {
            board.place(cell, ranks[1]);
            board.place(other, ranks[0]);
        } else {
            board.place(cell, 1 + rng.below(3) as u8);
        }
    }
    board
}

fn ways(board: &Board) -> impl Iterator<Item = Direction> {
    slides(board).map(|(way, _)| way)
}

/// The moves, best first, if at a glance the best is well ahead.
fn promising(board: &Board, coach: &mut Coach) -> Option<Vec<Direction>> {
    let glance = coach.judge_by_heuristic(board, false, GLANCE);
    (glance.get(1)?.merit < 0.6).then(|| glance.iter().map(|it| it.direction).collect())
}

/// The reason against each of the other moves, if each is a costly fault and has a plain one.
fn reasons(
    board: &Board,
    moves: &[Direction],
    margin: f64,
    coach: &mut Coach,
) -> Option<Vec<(Direction, Idea)>> {
    let (&best, others) = moves.split_first()?;
    let reason = |&other| {
        let (fault, _) = coach.grade(board, other, false, None).fault?;
        let stands_out =
            fault.cost >= margin && fault.acceptable == [best] && fault.theme.is_some();
        stands_out.then_some((other, fault.reason))
    };
    others.iter().map(reason).collect()
}

impl Puzzle {
    /// The puzzles that a board poses, with their ideas, if every move but the best costs `margin` or
    /// more. There is one for each rival that a rule speaks against, the most tempting first.
    pub fn posed_by(board: &Board, margin: f64, coach: &mut Coach) -> Vec<(Self, Idea)> {
        let Some(moves) = promising(board, coach) else { return Vec::new() };
        let puzzle =
            |(rival, idea)| (Self { cells: board.values(), answer: moves[0], rival }, idea);
        let reasons = reasons(board, &moves, margin, coach).into_iter().flatten();
        reasons.filter(|(_, idea)| idea.is_rule()).map(puzzle).collect()
    }

    /// The theme of a puzzle whose answer has this idea. An answer that uses a lock is about the lock,
    /// whatever it gains by it.
    pub fn theme_of(board: &Board, answer: Direction, idea: Idea) -> Option<&'static str> {
        let uses_lock = matches!(Excuse::of(board, answer, false), Some(Excuse::Locked { .. }));
        idea.theme().map(|theme| if uses_lock && theme != "risk" { "lock" } else { theme })
    }

    /// The models for a theme, easiest first.
    pub fn models(theme: &str) -> Vec<Self> {
        let read = |line: &str| {
            let [ranks, answer, rival] =
                line.strip_prefix(theme)?.strip_prefix(' ')?.split(' ').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let value = |digit: char| Some(tile_value(digit.to_digit(16)? as u8));
            let cells = ranks.chars().map(value).collect::<Option<_>>()?;
            Some(Self { cells, answer: answer.parse().ok()?, rival: rival.parse().ok()? })
        };
        MODELS.lines().filter_map(read).collect()
    }

    /// A puzzle on one of [`Idea::THEMES`], at a level from 1 to 5. Higher ones have more moves to
    /// choose from, a subtler idea, and often an answer that goes away from the corner.
    pub fn new(theme: &str, level: u8, seed: Seed, coach: &mut Coach) -> Option<Self> {
        let (mut rng, models) = (Rng::new(seed), Self::models(theme));
        let levels = models.chunks(models.len().div_ceil(5).max(1));
        let suitable = levels.take(level.max(1).into()).next_back()?;
        let Self { cells, answer, rival } = suitable[rng.index(suitable.len())].clone();
        let model = Board::from_values(&cells).ok()?;
        let flip = rng.index(4);
        let changed = std::iter::repeat_with(|| varied(&model, &mut rng)).take(MOST_GLANCES);
        let candidates: Vec<_> = changed
            .filter(|board| *board != model && ways(board).eq(ways(&model)))
            .filter_map(|board| Some((board, promising(&board, coach)?)))
            .filter(|(_, moves)| moves[0] == answer)
            .take(MOST_TRIES)
            .collect();
        let passes = |(board, moves): &(Board, Vec<Direction>)| {
            reasons(board, moves, MARGIN, coach).is_some_and(|all| {
                all.iter().any(|&(way, idea)| {
                    way == rival
                        && idea.is_rule()
                        && Self::theme_of(board, answer, idea) == Some(theme)
                })
            })
        };
        let board = candidates.into_iter().find(passes).map_or(model, |(board, _)| board);
        let [answer, rival] = [answer, rival].map(|way| mirrored_way(way, flip));
        Some(Self { cells: mirrored(&board, flip).values(), answer, rival })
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
