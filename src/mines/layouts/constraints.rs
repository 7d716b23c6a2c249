//! Turns numbers into a small counting problem: settles what single numbers settle, and groups the
//! remaining cells by which numbers they touch.

use super::Sight;
use std::rc::Rc;

/// Cells that touch exactly the same numbers, and so share one risk.
pub(super) struct Group {
    pub cells: Vec<usize>,
    /// Indices into [`Border::needs`].
    pub clues: Vec<usize>,
}

/// What is counted.
#[derive(Clone)]
pub(super) struct Border {
    /// For each clue, how many mines it still needs.
    pub needs: Vec<u8>,
    /// In an order that keeps few clues half-counted at any time.
    pub groups: Vec<Rc<Group>>,
    /// How many closed cells touch no clue.
    pub interior: usize,
}

pub(super) struct Constraints {
    /// For each cell, whether it is a mine, where single numbers settle that. Open cells are not.
    pub settled: Vec<Option<bool>>,
    pub border: Border,
}

/// What single numbers settle, one after another. `None` if they contradict each other.
fn settle(
    sight: &Sight,
    clues: &[usize],
    index_of: &[Option<usize>],
    needs: &mut [u8],
) -> Option<Vec<Option<bool>>> {
    let mut settled: Vec<_> =
        sight.numbers.iter().map(|&number| (number != Sight::CLOSED).then_some(false)).collect();
    let mut unknown: Vec<u8> =
        clues.iter().map(|&clue| sight.closed_around(clue).count() as u8).collect();
    let mut waiting: Vec<_> = (0..clues.len()).collect();
    while let Some(index) = waiting.pop() {
        if needs[index] > unknown[index] {
            return None;
        }
        let mine = needs[index] > 0;
        if unknown[index] == 0 || mine && needs[index] < unknown[index] {
            continue;
        }
        for cell in sight.shape.around(clues[index]) {
            if settled[cell].is_none() {
                settled[cell] = Some(mine);
                for other in sight.shape.around(cell).filter_map(|other| index_of[other]) {
                    unknown[other] -= 1;
                    needs[other] = needs[other].checked_sub(mine.into())?;
                    waiting.push(other);
                }
            }
        }
    }
    Some(settled)
}

/// Walks each chain of groups that share clues, always going on with the clue nearest to complete.
fn in_walking_order(groups: Vec<Group>, clues: usize) -> Vec<Rc<Group>> {
    let mut members = vec![Vec::new(); clues];
    for (index, group) in groups.iter().enumerate() {
        group.clues.iter().for_each(|&clue| members[clue].push(index));
    }
    let mut waiting: Vec<_> = groups.into_iter().map(Some).collect();
    let (mut ordered, mut begun) = (Vec::new(), Vec::<usize>::new());
    for start in 0..waiting.len() {
        let mut next = Some(start);
        while let Some((index, group)) =
            next.and_then(|index| Some((index, waiting[index].take()?)))
        {
            for &clue in &group.clues {
                members[clue].retain(|&member| member != index);
                if !begun.contains(&clue) {
                    begun.push(clue);
                }
            }
            ordered.push(Rc::new(group));
            begun.retain(|&clue| !members[clue].is_empty());
            next =
                begun.iter().min_by_key(|&&clue| members[clue].len()).map(|&clue| members[clue][0]);
        }
    }
    ordered
}

impl Constraints {
    /// The problem that these open cells pose. `None` if they plainly contradict each other.
    pub fn new(sight: &Sight, clues: &[usize]) -> Option<Self> {
        let mut index_of = vec![None; sight.numbers.len()];
        clues.iter().enumerate().for_each(|(index, &clue)| index_of[clue] = Some(index));
        let mut needs: Vec<_> = clues.iter().map(|&clue| sight.numbers[clue]).collect();
        let settled = settle(sight, clues, &index_of, &mut needs)?;

        let (mut bordering, mut interior) = (Vec::new(), 0);
        for cell in (0..settled.len()).filter(|&cell| settled[cell].is_none()) {
            let touched: Vec<_> =
                sight.shape.around(cell).filter_map(|other| index_of[other]).collect();
            if touched.is_empty() { interior += 1 } else { bordering.push((touched, cell)) }
        }
        bordering.sort();
        let group = |same: &[(Vec<usize>, usize)]| Group {
            cells: same.iter().map(|(_, cell)| *cell).collect(),
            clues: same[0].0.clone(),
        };
        let groups = bordering.chunk_by(|a, b| a.0 == b.0).map(group).collect();
        let border = Border { groups: in_walking_order(groups, needs.len()), needs, interior };
        Some(Self { settled, border })
    }
}
