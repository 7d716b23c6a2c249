//! What one move cost a fallible player.
//!
//! The engine proposes a move. Where the player chose another, trial games from both decide whether
//! that mattered, in stages so that the time goes to the moves that might.

use super::survival::{doom, slides};
use super::trial::{CORNERED, CORNERLESS, Trial, TrialPlayer};
use super::{Budget, Coach, Idea};
use crate::Direction;
use crate::review::{Fault, Grade};
use crate::twenty48::Board;

/// Enough to see that most moves need no closer look.
const GLANCE: Budget = Budget(2500);
/// Trial games in each stage, and the cost that a move must seem to have to go on from it. Each
/// stage has other luck, so that the luck that got a move there does not also convict it.
const STAGES: [(u32, f64); 3] = [(36, 0.025), (100, 0.07), (320, 0.0)];
/// Trial games by the player of the other style, for a fault and for a puzzle.
const SECOND_OPINION: [u32; 2] = [400, 240];
const HEALTH_GAMES: u32 = 80;
/// A move that costs less than this is about as good as the best.
const AS_GOOD: f64 = 0.04;
/// How many new tiles ahead a move is checked for losing by force.
const DOOM_TILES: usize = 5;

/// A fault of 2048, with the health after the move played and after the better one.
pub type Graded = (Fault<Direction, Idea>, [f64; 2]);

/// The two trial players (half a megabyte).
pub struct Grader {
    player: TrialPlayer,
    other_style: TrialPlayer,
}

impl Default for Grader {
    fn default() -> Self {
        Self { player: TrialPlayer::new(CORNERED), other_style: TrialPlayer::new(CORNERLESS) }
    }
}

/// What came of looking at a move.
#[derive(Default)]
pub struct Grading {
    /// The part of its cost that stands clear of the noise.
    pub clear_cost: f64,
    /// The fault, if it is one.
    pub fault: Option<Graded>,
}

fn after(board: &Board, way: Direction) -> Board {
    board.slid(way).unwrap_or(*board)
}

impl Grader {
    /// The share of the next moves that a fallible player survives after this one; see
    /// [`horizon`](super::horizon).
    pub fn health(&self, board: &Board, way: Direction, twos_only: bool) -> f64 {
        self.player.health(board, after(board, way), twos_only, HEALTH_GAMES)
    }

    fn trial(&self, board: &Board, ways: [Direction; 2], twos_only: bool, stage: usize) -> Trial {
        self.player.compare(
            board,
            ways.map(|way| after(board, way)),
            twos_only,
            STAGES[stage].0,
            1 + stage as u32,
        )
    }

    /// Grades a move. The hint's move is never a fault.
    pub fn grade(
        &self,
        coach: &mut Coach,
        board: &Board,
        played: Direction,
        twos_only: bool,
    ) -> Grading {
        let glance = coach.judge_by_heuristic(board, twos_only, GLANCE);
        let Some(proposed) =
            glance.first().map(|best| best.direction).filter(|&best| best != played)
        else {
            return Grading::default();
        };
        let trial = |better, stage| self.trial(board, [played, better], twos_only, stage);
        if trial(proposed, 0).cost(1.0) < STAGES[0].1 {
            return Grading::default();
        }
        let closer = trial(proposed, 1);
        if closer.cost(1.0) < STAGES[1].1 && closer.cost(-2.0) <= 0.0 {
            return Grading::default();
        }
        // The hint's search costs more than all the trials so far, so it comes only now.
        let Some(better) =
            coach.best_move(board, twos_only, Budget::STRONG).filter(|&best| best != played)
        else {
            return Grading::default();
        };
        let closer = if better == proposed { closer } else { trial(better, 1) };
        let trial = if closer.cost(1.0) < STAGES[1].1 { closer } else { trial(better, 2) };
        let is_costly = trial.cost(0.0) >= 0.05 && trial.cost(-2.5) > 0.0;
        // A move that only fails to suit one style of play is a matter of taste. Merges and risks
        // matter in every style, so they need less of the second player's agreement.
        let doubt = || match Idea::between(board, played, better, twos_only).theme() {
            Some("merge" | "risk") if trial.cost(0.0) >= 0.2 => 1.0,
            Some("merge" | "risk") => -1.5,
            _ => -3.0,
        };
        let second = is_costly
            .then(|| self.second_opinion(board, [played, better], twos_only, SECOND_OPINION[0]))
            .filter(|second| second.cost(doubt()) > 0.0);
        // A small fault with nothing to show for it teaches nothing. It still counts against the accuracy.
        let fault = second
            .map(|second| self.fault(board, [played, better], [trial, second], twos_only))
            .filter(|(fault, _)| fault.grade > Grade::Inaccuracy || fault.reason != Idea::Trials);
        Grading { clear_cost: trial.cost(-2.0).max(0.0), fault }
    }

    /// The fault in a move that made it likelier, by at least `least`, that the next few tiles end the
    /// game. This is exact, so it also finds the move that lost a game which was already in poor health.
    pub fn fatal(
        &self,
        coach: &mut Coach,
        board: &Board,
        played: Direction,
        twos_only: bool,
        least: f64,
    ) -> Option<Graded> {
        let doom = |way, tiles| doom(&after(board, way), tiles, twos_only);
        if doom(played, DOOM_TILES) < least {
            return None;
        }
        let better = coach.best_move(board, twos_only, Budget::STRONG)?;
        let added = [1, DOOM_TILES]
            .map(|tiles| doom(played, tiles) - doom(better, tiles))
            .into_iter()
            .fold(0.0, f64::max);
        (added >= least).then(|| {
            let trials = [
                self.trial(board, [played, better], twos_only, 2),
                self.second_opinion(board, [played, better], twos_only, SECOND_OPINION[0]),
            ];
            let (fault, health) = self.fault(board, [played, better], trials, twos_only);
            (
                Fault {
                    cost: fault.cost.max(added),
                    grade: fault.grade.max(Grade::Mistake),
                    ..fault
                },
                health,
            )
        })
    }

    /// Whether the first move costs at least `margin` against the second, and hurts in either style.
    pub(super) fn costs_any_style(&self, board: &Board, ways: [Direction; 2], margin: f64) -> bool {
        self.trial(board, ways, false, 0).cost(0.0) >= margin
            && self.trial(board, ways, false, 1).cost(-1.0) >= margin
            && self.second_opinion(board, ways, false, SECOND_OPINION[1]).cost(-2.0) >= margin / 2.0
    }

    fn second_opinion(
        &self,
        board: &Board,
        ways: [Direction; 2],
        twos_only: bool,
        games: u32,
    ) -> Trial {
        self.other_style.compare(board, ways.map(|way| after(board, way)), twos_only, games, 0)
    }

    fn fault(
        &self,
        board: &Board,
        ways: [Direction; 2],
        [trial, second]: [Trial; 2],
        twos_only: bool,
    ) -> Graded {
        let ([played, better], cost) = (ways, trial.cost(0.0).max(0.0));
        let grade = match cost {
            0.2.. if second.cost(-2.5) > 0.08 => Grade::Blunder,
            0.1.. => Grade::Mistake,
            _ => Grade::Inaccuracy,
        };
        let is_as_good = |&way: &Direction| {
            let is_as_safe = || {
                doom(&after(board, way), 2, twos_only) <= doom(&after(board, better), 2, twos_only)
            };
            way == better
                || way != played
                    && is_as_safe()
                    && self.trial(board, [way, better], twos_only, 1).cost(0.0)
                        < AS_GOOD.min(cost / 2.0)
        };
        let acceptable = slides(board).map(|(way, _)| way).filter(is_as_good).collect();
        let reason = Idea::between(board, played, better, twos_only);
        (
            Fault {
                index: 0,
                played,
                better,
                acceptable,
                cost,
                grade,
                reason,
                theme: reason.theme(),
            },
            [trial.played, trial.better],
        )
    }
}
