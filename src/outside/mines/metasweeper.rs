//! Metasweeper's `.evf`, versions 0 to 4.

use super::{Button, Bytes, Deed, Event, Replay, damaged, field, numbered_deed, shape};
use crate::Result;
use crate::problem::problem;

const COMPLETED: usize = 0x80;
const TRANSLATED: usize = 0x08;
const QUESTION_MARKS: usize = 0x80;

fn deed(code: usize) -> Option<Deed> {
    match code {
        8 => Some(Deed::Flag),
        9 => Some(Deed::PressBoth),
        10..=12 => Some(Deed::Toggle([Button::Left, Button::Right, Button::Middle][code - 10])),
        _ => numbered_deed(code),
    }
}

fn skip_texts(from: &mut Bytes, count: usize) -> Result<()> {
    (0..count).try_for_each(|_| from.until(0).map(drop))
}

/// Up to version 3, each event has its own time and place.
fn whole_events(mut from: Bytes) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    while let code @ 1..=254 = from.number(1)? {
        let (milliseconds, at) =
            (from.number(3)?, [from.number(2)? as i32, from.number(2)? as i32]);
        events.extend(deed(code).map(|deed| Event { deed, milliseconds, at }));
    }
    Ok(events)
}

/// In version 4, each has the change since the one before.
fn relative_events(mut from: Bytes) -> Result<Vec<Event>> {
    let names = from.number(2)?;
    skip_texts(&mut from, names)?;
    let (mut events, mut milliseconds, mut at) = (Vec::new(), 0_usize, [0_u16; 2]);
    while let code @ 1.. = from.number(1)? {
        milliseconds = milliseconds.saturating_add(from.number(if code == 255 { 2 } else { 1 })?);
        match code {
            1..=12 => {
                at = [
                    at[0].wrapping_add(from.number(2)? as u16),
                    at[1].wrapping_add(from.number(2)? as u16),
                ];
                events.extend(deed(code).map(|deed| Event {
                    deed,
                    milliseconds,
                    at: at.map(i32::from),
                }));
            }
            // The end of the game, or a pause.
            81..=99 | 255 => {}
            // A cell's new look, a measure as a number, and one as text.
            100..=199 => drop(from.take(2)?),
            200 => drop(from.take(10)?),
            201 => from.take(2).and_then(|_| skip_texts(&mut from, 1))?,
            _ => return Err(damaged()),
        }
    }
    Ok(events)
}

pub(super) fn read(mut from: Bytes) -> Result<Replay> {
    let (version, summary) = (from.number(1)?, from.number(1)?);
    if version > 4 {
        return Err(problem!(
            "This replay is in version {0} of its format, which Tilebox cannot read.",
            version
        ));
    }
    let settings = from.number(usize::from(version >= 3))?;
    let (shape, mines, cell_pixels) =
        (shape(from.number(1)?, from.number(1)?)?, from.number(2)?, from.number(1)?);
    let _mode_and_3bv = from.take(4)?;
    let milliseconds = Some(from.number(if version == 4 { 4 } else { 3 })?);
    if version == 4 {
        let _country_and_dates = from.take(18)?;
        skip_texts(&mut from, if summary & TRANSLATED == 0 { 4 } else { 6 })?;
        let _device = from.counted(2)?;
    } else {
        skip_texts(&mut from, if version >= 2 { 8 } else { 7 })?;
    }
    let bits = from.take(shape.cells().div_ceil(8))?;
    let cells = (0..shape.cells()).filter(|cell| bits[cell / 8] << (cell % 8) >= 0x80);
    let field = field(shape, cells.map(|cell| Ok(shape.place(cell).into())))?;
    if field.mine_count() != mines {
        return Err(damaged());
    }
    let events = if version == 4 { relative_events(from) } else { whole_events(from) }?;
    Ok(Replay {
        field,
        cell_pixels,
        question_marks: settings & QUESTION_MARKS != 0,
        milliseconds,
        claims_win: summary & COMPLETED != 0,
        events,
    })
}
