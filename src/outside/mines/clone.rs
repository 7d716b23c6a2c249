//! Minesweeper Clone's `.mvf`: version 0.96 and earlier, 0.97, and the releases of 2006 and 2007.
//!
//! It records which buttons are down at each moment. From 0.97 on, the bits of each record are shuffled.

use super::{Button, Bytes, Deed, Event, Replay, damaged, listed_field};
use crate::Result;
use crate::mines::Field;

/// In milliseconds, from the last record to the end of the game.
const LONGEST_LAST_CLICK: usize = 3000;

/// The mouse at one moment.
#[derive(Clone, Copy, Default)]
struct Sample {
    /// Left, right and middle.
    down: [bool; 3],
    milliseconds: usize,
    at: [i32; 2],
}

fn replay(field: Field, question_marks: bool, samples: &[Sample]) -> Replay {
    let (mut events, mut before) = (Vec::new(), [false; 3]);
    for &Sample { down, milliseconds, at } in samples {
        for (is_press, deed) in [(true, Deed::Press as fn(_) -> _), (false, Deed::Release)] {
            let changed = |&button: &Button| {
                down[button as usize] == is_press && before[button as usize] != is_press
            };
            let buttons = [Button::Left, Button::Right, Button::Middle].into_iter().filter(changed);
            events.extend(buttons.map(|button| Event { deed: deed(button), milliseconds, at }));
        }
        before = down;
    }
    Replay { field, cell_pixels: 16, question_marks, milliseconds: None, claims_win: false, events }
}

/// Where each bit of a record lies. The file's key gives six numbers of eight digits, and the bits
/// go in the order of those digits.
fn bit_places(key: f64, bits: usize) -> Vec<usize> {
    let [a, b] = [key.sqrt(), (key + 1000.0).sqrt()];
    let [c, d] = [(a + 1000.0).sqrt(), (b + 1000.0).sqrt()];
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = waves
        .map(|wave| format!("{:08}", (wave.abs() * 1e8).round_ties_even() as u32))
        .concat()
        .into_bytes();
    let mut places: Vec<_> = (0..bits).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

fn shuffled(mut from: Bytes, is_late: bool) -> Result<Replay> {
    let _date_level_and_result = from.take(if is_late { 12 } else { 22 })?;
    let (question_marks, field, _name) =
        (from.number(1)? != 0, listed_field(&mut from, 1)?, from.counted(1)?);
    let width = if is_late { 6 } else { 5 };
    let (places, count) = (bit_places(from.number(2)? as f64, 8 * width), from.number(3)?);
    let sample = |record: &[u8]| {
        let bits = |first: usize, count: usize| {
            places[first..][..count].iter().rfold(0, |number, place| {
                number << 1 | usize::from(record[place / 8] >> (place % 8) & 1)
            })
        };
        let (at, milliseconds) = if is_late {
            ([bits(14, 11), bits(3, 11)].map(|pixels| pixels as i32 - 32), bits(25, 22))
        } else {
            (
                [bits(12, 9), bits(3, 9)].map(|pixels| pixels as i32),
                1000 * bits(28, 10) + 10 * bits(21, 7),
            )
        };
        Sample { down: [2, 0, 1].map(|place| bits(place, 1) == 1), milliseconds, at }
    };
    let samples: Vec<_> = from.take(count * width)?.chunks(width).map(sample).collect();
    Ok(replay(field, question_marks, &samples))
}

fn early(mut from: Bytes) -> Result<Replay> {
    let (field, question_marks) = (listed_field(&mut from, 0)?, from.take(2)?[0] != 0);
    // After the records come the time, from 0.76 on a name, and a checksum that grew in 0.8.
    let trailer = match from.0 {
        [.., last] if !last.is_ascii_digit() => 125,
        [.., b' ', b' ', b' ', _, _, _, _, _, _, _, _, _, _] => 113,
        _ => 13,
    };
    let records = from.take(from.0.len().checked_sub(trailer).ok_or_else(damaged)?)?;
    let milliseconds = 1000 * from.number(2)? + 10 * from.number(1)?;
    let mut samples = vec![Sample::default()];
    for record in records.chunks_exact(8) {
        let time = 1000 * usize::from(record[0]) + 10 * usize::from(record[1]);
        if !(samples[samples.len() - 1].milliseconds..=milliseconds).contains(&time) {
            break;
        }
        let at = [3, 5].map(|at| u16::from_be_bytes([record[at], record[at + 1]]).into());
        samples.push(Sample {
            down: [1, 4, 2].map(|bit| record[2] & bit != 0),
            milliseconds: time,
            at,
        });
    }
    let last = samples[samples.len() - 1];
    samples.push(Sample { down: [false; 3], ..last });
    // These versions have only this, and the win, to show that a file is whole.
    if milliseconds - last.milliseconds > LONGEST_LAST_CLICK {
        return Err(damaged());
    }
    Ok(Replay { claims_win: true, ..replay(field, question_marks, &samples) })
}

pub(super) fn read(mut from: Bytes) -> Result<Replay> {
    if from.0[0] != 0x11 {
        return early(from);
    }
    // This byte is the last digit of the release's year.
    let is_late = matches!(from.0.get(27), Some(b'6' | b'7'));
    from.take(if is_late { 71 } else { 74 })?;
    shuffled(from, is_late)
}
