//! The review of a solve, stage by stage.
//!
//! A move is at fault only where the solve was provably longer for it: a shorter way led to the very
//! same board, or a tile took far more moves than the taught method needs.

use super::shortcuts::{Shortcut, shortcuts};
use super::stages::{Part, Solve, Stage};
use super::tracking::Tracker;
use super::{method_until, quick, theme_for};
use crate::review::{self, Fault, Findings, Grade, Pause, Reviewer};
use crate::save::Times;
use crate::slide::{Board, Slide};
use crate::{Direction, History, Result};

/// A goal is reached the long way once it takes this many moves more than the method does.
const SLACK: usize = 6;
/// Shortcuts are looked for in runs of at most this many moves.
const MOST_COMPARED: usize = 300;
const MOST_CHART_POINTS: usize = 160;

/// How moves were wasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum WasteKind {
    /// A turn began well, and slid too many tiles.
    Overshoot,
    /// The moves came back to the board that they started from.
    Loop,
    /// Fewer moves lead to the same board.
    Shortcut,
    /// Far fewer moves bring the same tiles home.
    LongWay,
}

/// Why a turn is at fault.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Waste {
    /// In what way.
    pub kind: WasteKind,
    /// The single-tile moves played, from the start of that turn.
    pub played: Vec<Direction>,
    /// The fewer that would have done.
    pub better: Vec<Direction>,
    /// The tiles that were being brought home.
    pub tiles: Vec<u8>,
    /// Those that were finished.
    pub finished: Vec<u8>,
}

/// A solve in a few figures.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-slide", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Story {
    /// The share of the moves that no fault wasted.
    pub accuracy: f64,
    /// The moves that faults wasted.
    pub wasted: usize,
    /// The finished stages.
    pub stages: Vec<Stage>,
    /// The longest stops.
    pub pauses: Vec<Pause>,
}

/// Some tiles that were brought home between two moves.
struct Goal {
    tiles: Vec<u8>,
    start: usize,
    end: usize,
    /// The stage that this goal begins.
    begins: Option<usize>,
}

/// A review in progress.
pub struct Analysis {
    solve: Solve,
    stages: Vec<Stage>,
    pauses: Vec<Pause>,
    goals: Vec<Goal>,
    done: usize,
    /// The board where the next goal starts, and the tiles that are finished by then.
    board: Board,
    finished: Vec<u8>,
    faults: Vec<Fault<Direction, Waste>>,
}

fn goals(solve: &Solve, stages: &[Stage]) -> Vec<Goal> {
    let (mut goals, mut start) = (Vec::new(), 0);
    for (place, stage) in stages.iter().enumerate() {
        let singles =
            if stage.part == Part::Finish { 0 } else { stage.tiles.len().saturating_sub(2) };
        let (singles, rest) = stage.tiles.split_at(singles);
        for (step, tiles) in singles.chunks(1).chain([rest]).enumerate() {
            let end =
                tiles.iter().filter_map(|&tile| solve.settled_at(tile)).fold(start, usize::max);
            goals.push(Goal {
                tiles: tiles.to_vec(),
                start,
                end,
                begins: (step == 0).then_some(place),
            });
            start = end;
        }
    }
    goals.push(Goal { tiles: Vec::new(), start, end: solve.moves.len(), begins: None });
    goals
}

impl Analysis {
    /// A review of the moves up to a game's cursor.
    pub fn new(game: &History<Slide>, times: &Times) -> Result<Self> {
        if game.cursor() == 0 {
            return Err(review::no_moves());
        }
        let solve = Solve::of(game);
        let (stages, board) = (solve.stages(times), solve.start.clone());
        let (goals, pauses) = (goals(&solve, &stages), Pause::longest(times, game.cursor()));
        Ok(Self {
            solve,
            stages,
            pauses,
            goals,
            done: 0,
            board,
            finished: Vec::new(),
            faults: Vec::new(),
        })
    }

    fn tracker(&self, tiles: &[u8]) -> Tracker {
        Tracker::keeping(&self.board, &self.finished, tiles)
    }

    /// The fault in the moves from `start` to `end`, which `moves` would replace.
    fn fault(
        &self,
        goal: &Goal,
        mut kind: WasteKind,
        Shortcut { start, end, moves, mut firsts }: Shortcut,
    ) -> Fault<Direction, Waste> {
        let index = self.solve.turns[start];
        let turn_start = self.solve.turns.partition_point(|&turn| turn < index);
        let played = self.solve.moves[turn_start..end].to_vec();
        let better = [&self.solve.moves[turn_start..start], &moves].concat();
        if turn_start < start {
            firsts = vec![played[0]];
            kind = if kind == WasteKind::LongWay { kind } else { WasteKind::Overshoot };
        }
        let saving = played.len() - better.len();
        let next = better.first().or(firsts.first()).or(self.solve.moves.get(end));
        Fault {
            index,
            played: played[0],
            better: next.copied().unwrap_or(played[0].opposite()),
            acceptable: firsts,
            cost: saving as f64 / self.solve.moves.len() as f64,
            grade: [(20, Grade::Blunder), (8, Grade::Mistake)]
                .into_iter()
                .find(|&(least, _)| saving >= least)
                .map_or(Grade::Inaccuracy, |(_, grade)| grade),
            theme: Some(theme_for(
                &self.solve.start.after(&self.solve.moves[..turn_start]),
                &goal.tiles,
            )),
            reason: Waste {
                kind,
                played,
                better,
                tiles: goal.tiles.clone(),
                finished: self.finished.clone(),
            },
        }
    }

    /// The first move that led away from the goal, if the whole solve would have been shorter without it.
    fn long_way(&self, goal: &Goal, tracker: &Tracker) -> Option<Shortcut> {
        let (mut board, mut moves) = (self.board.clone(), tracker.way(&self.board)?);
        let mut start = goal.start;
        let nearer = |board: &Board, way, than: usize| {
            tracker
                .way(&board.after(&[way]))
                .filter(|rest| rest.len() < than && board.source(board.blank(), way).is_some())
        };
        while let Some(rest) =
            self.solve.moves.get(start).and_then(|&way| nearer(&board, way, moves.len()))
        {
            (board, moves, start) =
                (board.after(&self.solve.moves[start..=start]), rest, start + 1);
        }
        let rest_of_game = self.solve.moves.len() - start
            + quick::solve(&self.solve.start.after(&self.solve.moves)).len();
        let is_waste = start + moves.len() < goal.end
            && moves.len() + quick::solve(&board.after(&moves)).len() < rest_of_game;
        let firsts = Direction::ALL
            .into_iter()
            .filter(|&way| is_waste && nearer(&board, way, moves.len()).is_some())
            .collect();
        is_waste.then_some(Shortcut { start, end: goal.end, moves, firsts })
    }

    fn faults_in(&self, goal: &Goal) -> Vec<Fault<Direction, Waste>> {
        let (played, tracker) =
            (&self.solve.moves[goal.start..goal.end], self.tracker(&goal.tiles));
        let mut found = Vec::new();
        for (run, moves) in played.chunks(MOST_COMPARED).enumerate().take(10) {
            let (before, offset) =
                (&played[..run * MOST_COMPARED], goal.start + run * MOST_COMPARED);
            found.extend(
                shortcuts(&self.board.after(before), moves).into_iter().map(|it| Shortcut {
                    start: offset + it.start,
                    end: offset + it.end,
                    ..it
                }),
            );
        }
        let saved: usize = found.iter().map(|it| it.end - it.start - it.moves.len()).sum();
        let taught = if goal.tiles.is_empty() || played.is_empty() {
            None
        } else {
            Some(method_until(&self.board, &goal.tiles).len())
        };
        if taught.is_some_and(|taught| played.len() >= taught + saved + SLACK)
            && let Some(way) = self.long_way(goal, &tracker)
        {
            return vec![self.fault(goal, WasteKind::LongWay, way)];
        }
        // The method's own steps can overlap a little, which is no fault of whoever follows them.
        let is_sound = taught.is_some_and(|taught| played.len() <= taught);
        found.retain(|it| it.moves.is_empty() || !is_sound);
        let kind =
            |it: &Shortcut| if it.moves.is_empty() { WasteKind::Loop } else { WasteKind::Shortcut };
        found.into_iter().map(|it| self.fault(goal, kind(&it), it)).collect()
    }

    /// The story so far.
    pub fn story(&self) -> Story {
        let wasted: usize = self
            .faults
            .iter()
            .map(|fault| fault.reason.played.len() - fault.reason.better.len())
            .sum();
        Story {
            accuracy: 1.0 - wasted as f64 / self.solve.moves.len() as f64,
            wasted,
            stages: self.stages.clone(),
            pauses: self.pauses.clone(),
        }
    }
}

impl Reviewer for Analysis {
    type Move = Direction;
    type Reason = Waste;

    fn advance(&mut self) -> f64 {
        let Some(goal) = self.goals.get(self.done) else { return 1.0 };
        if let Some(place) = goal.begins {
            let tracker = self.tracker(&self.stages[place].tiles);
            let stage = &mut self.stages[place];
            stage.fewest = Some(
                tracker.way(&self.board).map_or(stage.moves, |way| way.len().min(stage.moves)),
            );
            stage.exact = tracker.is_exact();
        }
        let mut found = self.faults_in(goal);
        // Two goals can meet inside one turn.
        found.retain(|fault| self.faults.last().is_none_or(|last| last.index < fault.index));
        found.dedup_by_key(|fault| fault.index);
        self.faults.extend(found);
        self.board = self.board.after(&self.solve.moves[goal.start..goal.end]);
        self.finished.extend(&goal.tiles);
        self.done += 1;
        self.done as f64 / self.goals.len() as f64
    }

    /// The chart is how near the tiles are to their homes, from 0 at their furthest.
    fn findings(&self) -> Findings<Direction, Waste> {
        let (mut board, turns) = (self.solve.start.clone(), self.solve.turn_at(usize::MAX));
        let mut steps = vec![(0, board.steps_from_home())];
        for (done, &way) in (1..).zip(&self.solve.moves) {
            board.slide(way);
            let turn = self.solve.turn_at(done);
            if turn > self.solve.turns[done - 1]
                && (turn == turns || turn.is_multiple_of(turns.div_ceil(MOST_CHART_POINTS)))
            {
                steps.push((turn, board.steps_from_home()));
            }
        }
        let most = steps.iter().map(|&(_, steps)| steps).max().unwrap_or(0).max(1);
        let chart = steps
            .into_iter()
            .map(|(turn, steps)| (turn, 1.0 - steps as f64 / most as f64))
            .collect();
        Findings { version: review::VERSION, faults: self.faults.clone(), decisive: None, chart }
    }
}
