//! Viennasweeper's `.rmv`, versions 1 and 2.

use super::{Button, Bytes, Deed, Event, Replay, damaged, listed_field, numbered_deed};
use crate::Result;
use crate::problem::problem;

/// Version 1 counts pixels from the corner of the window.
const FIRST_MARGINS: [i32; 2] = [12, 56];
const WON: usize = 16;

pub(super) fn read(mut from: Bytes) -> Result<Replay> {
    from.take(4)?;
    let is_first = match from.number(2)? {
        1 => true,
        2 => false,
        version => {
            return Err(problem!(
                "This replay is in version {0} of its format, which Tilebox cannot read.",
                version
            ));
        }
    };
    from.take(if is_first { 4 } else { 6 })?;
    // The lengths of six parts, and then of two that are read to their ends.
    let lengths = (0..6).map(|_| from.number(2)).collect::<Result<Vec<_>>>()?;
    from.take(6)?;
    let parts = lengths.into_iter().map(|length| from.take(length)).collect::<Result<Vec<_>>>()?;
    let &[board, flags, properties] = &parts[2 + usize::from(is_first)..][..3] else {
        return Err(damaged());
    };
    let field = listed_field(&mut Bytes(board.get(4..).ok_or_else(damaged)?), 0)?;
    let question_marks = properties.first() == Some(&1);
    let cell_pixels = if is_first { 16 } else { *properties.get(6).ok_or_else(damaged)? };

    let flag = |place: &[u8]| Event {
        deed: Deed::Flag,
        milliseconds: 0,
        at: [0, 1].map(|at| i32::from(place[at]) * i32::from(cell_pixels)),
    };
    let mut events: Vec<_> = flags.chunks_exact(2).skip(1).map(flag).collect();
    // The recording starts as the first click is let go.
    events.push(Event { deed: Deed::Press(Button::Left), milliseconds: 0, at: [0; 2] });
    let margins = if is_first { FIRST_MARGINS } else { [0; 2] };
    let ending = loop {
        match from.number(1)? {
            0 => drop(from.take(4)?),
            code @ 1..=7 => {
                let (milliseconds, _flags_left) = (from.number(3)?, from.number(1)?);
                let at = [from.number(2)? as i32 - margins[0], from.number(2)? as i32 - margins[1]];
                events.extend(numbered_deed(code).map(|deed| Event { deed, milliseconds, at }));
            }
            // A cell's new look, or a small movement.
            9..=14 | 18..=28 => drop(from.take(2)?),
            ending @ 15..=17 => break ending,
            _ => return Err(damaged()),
        }
    };
    Ok(Replay {
        field,
        cell_pixels: cell_pixels.into(),
        question_marks,
        milliseconds: Some(from.number(3)?),
        claims_win: ending == WON,
        events,
    })
}
