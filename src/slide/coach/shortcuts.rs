//! Finds runs of moves that fewer moves would replace, ending on the very same board.

use crate::Direction;
use crate::slide::Board;
use std::collections::HashMap;

/// A shorter way is looked for up to this length.
const REACH: usize = 8;

/// Moves from `start` to `end` that `moves` would replace.
pub(super) struct Shortcut {
    pub start: usize,
    pub end: usize,
    pub moves: Vec<Direction>,
    /// The first move of every way that is as short.
    pub firsts: Vec<Direction>,
}

/// Calls `visit` with each board within reach, and the way there.
fn explore(
    board: &mut Board,
    path: &mut Vec<Direction>,
    visit: &mut impl FnMut(&Board, &[Direction]),
) {
    visit(board, path);
    for way in Direction::ALL {
        if path.len() < REACH && path.last() != Some(&way.opposite()) && board.slide(way) {
            path.push(way);
            explore(board, path, visit);
            path.pop();
            board.slide(way.opposite());
        }
    }
}

/// Each starts at the first move that no shortest way shares. They do not overlap.
pub(super) fn shortcuts(start: &Board, moves: &[Direction]) -> Vec<Shortcut> {
    let boards: Vec<_> = std::iter::once(start.clone())
        .chain(
            moves.iter().scan(start.clone(), |board, &way| board.slide(way).then(|| board.clone())),
        )
        .collect();
    let last_visits: HashMap<_, _> = boards.iter().zip(0..).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < moves.len() {
        let mut ways = Vec::new();
        explore(&mut boards[at].clone(), &mut Vec::new(), &mut |board, path| {
            ways.extend(
                last_visits
                    .get(board)
                    .filter(|&&end| end > at + path.len())
                    .map(|&end| (end - at - path.len(), end, path.to_vec())),
            );
        });
        let most = ways.iter().map(|&(saving, ..)| saving).max();
        ways.retain(|&(saving, ..)| Some(saving) == most);
        let mut firsts: Vec<_> =
            ways.iter().filter_map(|(.., path)| path.first().copied()).collect();
        firsts.dedup();
        match ways.into_iter().min_by_key(|&(_, end, _)| end) {
            Some((_, end, path)) if !firsts.contains(&moves[at]) => {
                found.push(Shortcut { start: at, end, moves: path, firsts });
                at = end;
            }
            _ => at += 1,
        }
    }
    found
}
