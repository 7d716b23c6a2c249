//! Minesweeper Arbiter's `.avf`.

use super::{Button, Bytes, Deed, Event, Replay, damaged, field, shape};
use crate::Result;

/// The byte that says that question marks are on.
const WITH_MARKS: u8 = 17;
const WITHOUT_MARKS: u8 = 127;

fn deed(code: u8) -> Option<Deed> {
    Some(match code {
        3 => Deed::Press(Button::Left),
        5 | 21 => Deed::Release(Button::Left),
        9 => Deed::Press(Button::Right),
        17 | 145 => Deed::Release(Button::Right),
        33 => Deed::Press(Button::Middle),
        65 | 193 => Deed::Release(Button::Middle),
        _ => return None,
    })
}

pub(super) fn read(mut from: Bytes) -> Result<Replay> {
    let (columns, rows, mines) = match from.take(6)?[5] {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (from.number(1)? + 1, from.number(1)? + 1, from.number(2)?),
    };
    let place =
        |pair: &[u8]| Ok([pair[0], pair[1]].map(|place| usize::from(place).wrapping_sub(1)));
    let field = field(shape(rows, columns)?, from.take(2 * mines)?.chunks(2).map(place))?;
    let summary = from
        .0
        .windows(5)
        .position(|bytes| matches!(bytes, [WITH_MARKS | WITHOUT_MARKS, _, b'[', _, b'|']));
    from.take(summary.ok_or_else(damaged)?)?;
    let question_marks = from.take(3)?[0] == WITH_MARKS;
    let _dates_and_result = from.until(b']')?;
    // The first event is the first whose clock reads 1.
    from.take(
        from.0.windows(3).position(|bytes| matches!(bytes, [_, 0 | 1, 1])).ok_or_else(damaged)?,
    )?;

    let (mut events, mut is_shifted) = (Vec::new(), false);
    loop {
        let bytes = from.take(8)?;
        let [seconds, x, y] =
            [[6, 2], [1, 3], [5, 7]].map(|pair| u16::from_be_bytes(pair.map(|at| bytes[at])));
        let Some(seconds) = seconds.checked_sub(1) else { break };
        // A click with Shift held is a chord.
        let deed = match bytes[0] {
            11 if !std::mem::replace(&mut is_shifted, true) => Some(Deed::Press(Button::Middle)),
            5 | 21 if std::mem::take(&mut is_shifted) => Some(Deed::Release(Button::Middle)),
            code => deed(code),
        };
        let milliseconds = 1000 * usize::from(seconds) + 10 * usize::from(bytes[4]);
        events.extend(deed.map(|deed| Event { deed, milliseconds, at: [x.into(), y.into()] }));
    }
    Ok(Replay {
        field,
        cell_pixels: 16,
        question_marks,
        milliseconds: None,
        claims_win: false,
        events,
    })
}
