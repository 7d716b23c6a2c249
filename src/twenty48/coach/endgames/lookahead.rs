//! Expectimax over a network's dangers.

use super::arena::makes_large_tile;
use super::network::{Danger, Network};
use crate::twenty48::coach::{Bitboard, RowMoves};

const TABLE_BITS: u32 = 18;
const MOST_DEPTH: u32 = 12;
/// Each level costs about this many times all those before it.
const GROWTH: u64 = 4;
/// A reply that looks this many times as dangerous as the best is not searched further.
const HOPELESS: f32 = 1.6;
const LOST: Danger = Danger { ever: 1.0, this_lap: 1.0 };

#[derive(Clone, Copy, Default)]
struct Entry {
    board: u64,
    danger: Danger,
    /// The search that wrote it in the high bits, and its depth in the low four.
    stamp: u32,
}

/// A searcher with its table (6 MB). Its answers do not depend on earlier questions.
pub struct Lookahead {
    table: Box<[Entry]>,
    epoch: u32,
}

/// One search.
struct Search<'a> {
    network: &'a Network,
    moves: &'a RowMoves,
    table: &'a mut [Entry],
    epoch: u32,
    four_odds: f32,
    /// Boards shown to the network.
    looks: u64,
}

impl Default for Lookahead {
    fn default() -> Self {
        Self { table: vec![Entry::default(); 1 << TABLE_BITS].into(), epoch: 0 }
    }
}

impl Lookahead {
    /// The danger after each move, searching ever deeper until about `budget` boards have been judged.
    /// To choose a move it is enough to search those that contend; to price `every_move` it is not.
    pub fn dangers(
        &mut self,
        network: &Network,
        board: Bitboard,
        four_odds: f32,
        budget: u64,
        every_move: bool,
    ) -> [Option<Danger>; 4] {
        self.epoch = self.epoch.wrapping_add(16);
        if self.epoch == 0 {
            self.table.fill(Entry::default());
        }
        let (moves, table) = (RowMoves::shared(), &mut self.table);
        let mut search = Search { network, moves, table, epoch: self.epoch, four_odds, looks: 0 };
        let slides =
            network.arena().slides(moves, board).map(|after| (after != board).then_some(after));
        let mut dangers = slides.map(|after| Some(search.average(after?, 1)));
        for depth in 2..=MOST_DEPTH {
            let least = dangers.iter().flatten().fold(1.0, |least, danger| danger.ever.min(least));
            let contends = dangers.map(|danger| {
                danger.is_some_and(|danger| every_move || danger.ever <= HOPELESS * least)
            });
            if contends.iter().filter(|&&contends| contends).count() < 2
                || search.looks * GROWTH > budget
            {
                break;
            }
            for way in (0..4).filter(|&way| contends[way]) {
                dangers[way] = slides[way].map(|after| search.average(after, depth));
            }
        }
        std::array::from_fn(|way| Some(seen_from(board, slides[way]?, dangers[way]?)))
    }
}

/// Once the large tile is made, no danger is left in the lap that `before` was in.
#[inline]
fn seen_from(before: Bitboard, after: Bitboard, danger: Danger) -> Danger {
    if makes_large_tile(before, after) { Danger { this_lap: 0.0, ..danger } } else { danger }
}

impl Search<'_> {
    /// The danger of a board that is about to get a new tile.
    fn average(&mut self, after: Bitboard, depth: u32) -> Danger {
        let key = after.0.wrapping_add(depth.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (slot, stamp) = ((key >> (64 - TABLE_BITS)) as usize, self.epoch | depth);
        let entry = self.table[slot];
        if (entry.board, entry.stamp) == (after.0, stamp) {
            return entry.danger;
        }
        let arena = self.network.arena();
        let mut danger = Danger::default();
        if depth == 0 || arena.is_outgrown(after) {
            self.looks += 1;
            danger = self.network.danger(after);
        } else {
            let share = 1.0 / arena.empty_shifts(after).len() as f32;
            // A 4 is nine times less likely than a 2, so it is searched one level less.
            let tiles = [
                (1, 1.0 - self.four_odds, depth - 1),
                (2, self.four_odds, depth.saturating_sub(2)),
            ];
            for (rank, odds, depth) in tiles.into_iter().filter(|tile| tile.1 > 0.0) {
                for shift in arena.empty_shifts(after) {
                    let reply = self.best_reply(after.with(shift, rank), depth);
                    danger.ever += share * odds * reply.ever;
                    danger.this_lap += share * odds * reply.this_lap;
                }
            }
        }
        self.table[slot] = Entry { board: after.0, danger, stamp };
        danger
    }

    fn best_reply(&mut self, dealt: Bitboard, depth: u32) -> Danger {
        let slides = self.network.arena().slides(self.moves, dealt);
        let glances = slides.map(|after| (after != dealt).then(|| self.average(after, 0)));
        let least = glances.iter().flatten().fold(1.0, |least, danger| danger.ever.min(least));
        let mut best: Option<(Bitboard, Danger)> = None;
        for (after, glance) in slides.into_iter().zip(glances) {
            let Some(glance) = glance.filter(|glance| glance.ever <= HOPELESS * least) else {
                continue;
            };
            let danger = if depth == 0 { glance } else { self.average(after, depth) };
            best = best.filter(|(_, least)| least.ever <= danger.ever).or(Some((after, danger)));
        }
        best.map_or(LOST, |(after, danger)| seen_from(dealt, after, danger))
    }
}
