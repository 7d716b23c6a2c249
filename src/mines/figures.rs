//! Speed figures, as ranked players reckon them.

use super::{Action, Cover, Mines, Move};
use crate::History;

/// How quickly and how thriftily a finished game was played.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web-mines", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Figures {
    /// The board's 3BV.
    pub three_bv: usize,
    /// How much of that was done.
    pub done: usize,
    /// Every click, those that changed nothing included. A question mark is free.
    pub clicks: usize,
    /// Those that changed nothing, or lifted a flag.
    pub wasted: usize,
    /// 3BV done in a second, unless no time has passed.
    pub pace: Option<f64>,
    /// 3BV done for each click. Chords can take it above 1.
    pub efficiency: f64,
    /// After a loss, the milliseconds that the whole board would have taken at that pace.
    pub estimate: Option<u64>,
    /// Whether no flag was planted.
    pub flagless: bool,
}

impl Figures {
    /// `None` until the game is over, as 3BV says something about where the mines are.
    pub fn of(game: &History<Mines>, elapsed: u64, idle_clicks: usize) -> Option<Self> {
        let (field, position) = (game.rules().field().filter(|_| game.is_over())?, game.position());
        let (mut flags, mut lifted) = (vec![false; position.covers.len()], 0);
        for Move { action, cell } in game.moves().filter(|played| played.action != Action::Reveal) {
            lifted += usize::from(std::mem::replace(&mut flags[cell], action == Action::Flag));
        }
        let left = |covers: &[Cover]| field.three_bv_left(|cell| covers[cell] == Cover::Open);
        let done = left(&game.position_at(0).covers) - left(&position.covers);
        let clicks = position.clicks + lifted + idle_clicks;
        let is_timed = elapsed > 0 && done > 0;
        Some(Self {
            three_bv: field.three_bv(),
            done,
            clicks,
            wasted: lifted + idle_clicks,
            pace: is_timed.then(|| 1000.0 * done as f64 / elapsed as f64),
            efficiency: done as f64 / clicks.max(1) as f64,
            estimate: (is_timed && !game.is_won()).then(|| {
                (elapsed as f64 * (done + left(&position.covers)) as f64 / done as f64).min(1e15)
                    as u64
            }),
            flagless: game.moves().all(|played| played.action != Action::Flag),
        })
    }
}
