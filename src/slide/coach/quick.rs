//! A short solution for any board, quickly: a beam search does the bulk, and wherever that stalls a
//! line is finished by [`Attempt::peel`].

use super::peel::Attempt;
use super::tracking::sources;
use crate::slide::Board;
use crate::{Direction, Rng, Seed};
use std::collections::HashMap;

/// Steps without a new best before a beam search gives up.
const PATIENCE: usize = 30;

#[derive(Clone, Copy)]
struct Node {
    cost: i32,
    hash: u32,
    /// Its place in the step before.
    parent: u16,
    blank: u8,
    direction: Direction,
}

/// What each tile costs in each cell. Far tiles cost more than in proportion, so that none is left
/// behind, and so do those that belong far from the last corner, which must be finished first.
fn costs(board: &Board) -> Vec<i32> {
    let cells = board.tiles().len();
    let cost = |tile: usize, cell: usize| {
        let home = board.home(tile as u8);
        let steps = board.steps_between(cell, home);
        (steps * (steps + 7) * (8 + board.steps_between(home, cells - 1))) as i32
    };
    (0..cells * cells)
        .map(|entry| if entry < cells { 0 } else { cost(entry / cells, entry % cells) })
        .collect()
}

/// The moves to the best board that a beam of this width finds.
fn beam(attempt: &Attempt, width: usize) -> Vec<Direction> {
    let (board, sources) = (&attempt.board, sources(&attempt.board, &attempt.locked));
    let (cells, costs, mut rng) = (board.tiles().len(), costs(board), Rng::new(Seed(0)));
    let keys: Vec<u32> = costs.iter().map(|_| rng.below(u32::MAX)).collect();
    let cost = board
        .tiles()
        .iter()
        .enumerate()
        .map(|(cell, &tile)| costs[usize::from(tile) * cells + cell])
        .sum();
    let mut nodes = vec![Node {
        cost,
        hash: 1,
        parent: 0,
        blank: board.blank() as u8,
        direction: Direction::Left,
    }];
    let (mut boards, mut seen) =
        (board.tiles().to_vec(), vec![0; (32 * width).next_power_of_two()]);
    let last_slot = seen.len() - 1;
    seen[1] = 1;
    let mut trail: Vec<Vec<(u16, Direction)>> = Vec::new();
    let (mut best_cost, mut best_step, mut best_place) = (cost, 0, 0);

    while best_cost > 0 && !nodes.is_empty() && trail.len() < best_step + PATIENCE {
        let mut children = Vec::with_capacity(3 * nodes.len());
        for (parent, node) in nodes.iter().enumerate() {
            for (direction, source) in
                Direction::ALL.into_iter().zip(sources[usize::from(node.blank)])
            {
                let Some(source) = source else { continue };
                let tile = usize::from(boards[parent * cells + usize::from(source)]) * cells;
                let (from, to) = (tile + usize::from(source), tile + usize::from(node.blank));
                let hash = node.hash ^ keys[from] ^ keys[to];
                if std::mem::replace(&mut seen[hash as usize & last_slot], hash) != hash {
                    children.push(Node {
                        cost: node.cost - costs[from] + costs[to],
                        hash,
                        parent: parent as u16,
                        blank: source,
                        direction,
                    });
                }
            }
        }
        if children.len() > width {
            children.select_nth_unstable_by_key(width, |node| node.cost);
            children.truncate(width);
        }
        let mut next_boards = Vec::with_capacity(children.len() * cells);
        for (place, child) in children.iter().enumerate() {
            let parent = usize::from(child.parent);
            next_boards.extend_from_slice(&boards[parent * cells..][..cells]);
            next_boards[place * cells..].swap(child.blank.into(), nodes[parent].blank.into());
            if child.cost < best_cost {
                (best_cost, best_step, best_place) = (child.cost, trail.len() + 1, place);
            }
        }
        trail.push(children.iter().map(|child| (child.parent, child.direction)).collect());
        (nodes, boards) = (children, next_boards);
    }
    let mut moves = Vec::new();
    for step in trail[..best_step].iter().rev() {
        let (parent, direction) = step[best_place];
        moves.push(direction);
        best_place = parent.into();
    }
    moves.reverse();
    moves
}

/// The same path with every return to an earlier board cut out.
fn without_loops(start: &Board, moves: Vec<Direction>) -> Vec<Direction> {
    let mut boards = vec![start.clone()];
    for &direction in &moves {
        let mut next = boards[boards.len() - 1].clone();
        next.slide(direction);
        boards.push(next);
    }
    let last_visit: HashMap<_, _> = boards.iter().zip(0..).collect();
    let (mut kept, mut step) = (Vec::new(), last_visit[start]);
    while let Some(&direction) = moves.get(step) {
        kept.push(direction);
        step = last_visit[&boards[step + 1]];
    }
    kept
}

/// A solution that is short but not proved shortest.
pub(super) fn solve(board: &Board) -> Vec<Direction> {
    // Small boards only need a stand-in until the shortest is proved. Large ones need many steps.
    let cells = board.tiles().len();
    let width = if cells <= 16 { cells * cells } else { 150_000 / cells };
    let mut attempt = Attempt::new(board);
    while !attempt.board.is_solved() {
        attempt.play(beam(&attempt, width));
        if !attempt.board.is_solved() {
            attempt.peel();
        }
    }
    without_loops(board, attempt.moves)
}
