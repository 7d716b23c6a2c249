//! The end of a last lap on 4×4, solved exactly on the plain rules: nine large tiles stay where they
//! are, and the seven free cells must make a second 64. The coach may also leave the formation, so
//! these chances are lower bounds, and games stop where they are too low to speak for the board.

use super::players::coach;
use super::{Reviewed, Sample, hold_against, summarize};
use crate::common::judge::Luck;
use crate::lessons::with_tile;
use std::collections::HashMap;
use tilebox::twenty48::{Board, Transcript};
use tilebox::{Direction, Seed};

const START: &str = "16384,8192,4096,2048/128,256,512,1024/64,0,4,0/2,0,0,0";
const HELD: usize = 8;

/// The chance of success from each board that awaits its tile.
#[derive(Default)]
struct Formation(HashMap<[u8; HELD], f64>);

fn is_made(after: &Board) -> bool {
    after.ranks()[HELD] == 7
}

impl Formation {
    fn after(&mut self, after: &Board) -> f64 {
        let key: [u8; HELD] = after.ranks()[HELD..].try_into().expect("two rows");
        if is_made(after) {
            return 1.0;
        }
        if let Some(&chance) = self.0.get(&key) {
            return chance;
        }
        let mut sum = 0.0;
        for cell in after.empty_cells() {
            for (tile, odds) in [(2, 0.9), (4, 0.1)] {
                sum += odds
                    * self
                        .moves(&with_tile(after, cell, tile))
                        .iter()
                        .fold(0.0, |most, it| it.1.max(most));
            }
        }
        *self.0.entry(key).or_insert(sum / after.empty_cells().count() as f64)
    }

    /// The moves that keep the formation, each with its chance.
    fn moves(&mut self, board: &Board) -> Vec<(Direction, f64)> {
        let slides = Direction::ALL.into_iter().filter_map(|way| Some((way, board.slid(way)?)));
        let kept = slides.filter(|(_, after)| {
            after.ranks()[..HELD] == board.ranks()[..HELD] && after.ranks()[HELD] >= 6
        });
        kept.map(|(way, after)| (way, self.after(&after))).collect()
    }

    /// Perfect play in the formation, but for one move in ten, which is any that keeps it.
    fn play(&mut self, mut luck: Luck) -> Transcript {
        let (mut board, mut bytes) = (Board::parse(START).expect("a board"), Vec::new());
        loop {
            let mut moves = self.moves(&board);
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            let choice = if luck.below(10) == 0 { luck.below(moves.len()) } else { 0 };
            let Some(&(way, chance)) = moves.get(choice) else { break };
            bytes.extend(board.ranks().iter().chain(&[way as u8]));
            let after = board.slid(way).expect("it is possible");
            if is_made(&after) || chance < 0.4 {
                break;
            }
            let cell = after.empty_cells().nth(luck.below(after.empty_cells().count()));
            board = with_tile(
                &after,
                cell.expect("there is room"),
                if luck.below(10) == 0 { 4 } else { 2 },
            );
        }
        Transcript(bytes)
    }
}

pub fn run(Sample { games, seed }: Sample) {
    let (mut formation, mut coach) = (Formation::default(), coach());
    let lucks =
        (0..20 * games).map(|game| Luck::new(Seed::from(format!("{seed} {game}").as_str()).0));
    let games: Vec<_> =
        lucks.map(|luck| Reviewed::new(&formation.play(luck), &mut coach)).collect();
    summarize("The end of a last lap, 10% at random", &games);
    let formation = std::cell::RefCell::new(formation);
    hold_against(&games, |board, played| {
        let moves = formation.borrow_mut().moves(board);
        let own = moves.iter().find(|it| it.0 == played).expect("it kept the formation").1;
        1.0 - own / moves.iter().fold(0.0, |most, it| it.1.max(most))
    });
}
