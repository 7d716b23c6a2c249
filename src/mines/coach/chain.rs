//! Walks a "what if" from its supposition to the number that it breaks.

use super::Sight;
use super::patterns::{Deduction, Knowledge, Link, LinkKind, Pattern};

/// Nobody follows a chain over more numbers than this.
const MOST_CLUES: usize = 16;
/// A chain may fork within a fork only among this many numbers, which keeps the search quick.
const MOST_TWICE_FORKED: usize = 8;

impl Knowledge<'_> {
    fn link(&self, kind: LinkKind, clues: Vec<usize>) -> Link {
        let (laid, cleared) = (self.all(true), self.all(false));
        Link { kind, clues, shared: Vec::new(), mines: Vec::new(), safe: Vec::new(), laid, cleared }
    }

    fn clash(&self, clue: usize) -> Option<Link> {
        let count = |fact| self.around(clue, fact).count();
        let number = usize::from(self.sight.numbers[clue]);
        let kind = match count(Some(true)) {
            mines if mines > number => LinkKind::TooMany,
            mines if mines + count(None) < number => LinkKind::TooFew,
            _ => return None,
        };
        Some(self.link(kind, vec![clue]))
    }

    fn consequence(&self, clues: &[usize]) -> Option<Link> {
        let pairs = || clues.iter().find_map(|&a| clues.iter().find_map(|&b| self.pair(a, b)));
        let Deduction { pattern, clues, shared, mines, safe, .. } =
            clues.iter().find_map(|&clue| self.single(clue)).or_else(pairs)?;
        let kind = match pattern {
            Pattern::Satisfied => LinkKind::Satisfied,
            Pattern::Full => LinkKind::Full,
            _ => LinkKind::Pair,
        };
        Some(Link { shared, mines, safe, ..self.link(kind, clues) })
    }

    /// The links from a supposition to a clash, with at most so many forks within each other.
    fn refute(
        &self,
        (kind, cell, is_mine): Supposition,
        clues: &[usize],
        forks: usize,
    ) -> Option<Vec<Link>> {
        let [mines, safe] = [is_mine, !is_mine].map(|is_so| Vec::from_iter(is_so.then_some(cell)));
        let mut next = Some(Link { mines, safe, ..self.link(kind, Vec::new()) });
        let (mut then, mut chain) =
            (Knowledge { sight: self.sight, facts: self.facts.clone() }, Vec::new());
        while let Some(link) = next {
            link.mines.iter().for_each(|&cell| then.facts[cell] = Some(true));
            link.safe.iter().for_each(|&cell| then.facts[cell] = Some(false));
            chain.push(link);
            if let Some(clash) = clues.iter().find_map(|&clue| then.clash(clue)) {
                chain.push(clash);
                return Some(chain);
            }
            next = then.consequence(clues);
        }
        let forks = forks.checked_sub(1)?;
        let both_ways = |cell| {
            let mined = then.refute((LinkKind::Fork, cell, true), clues, forks)?;
            Some([mined, then.refute((LinkKind::Otherwise, cell, false), clues, forks)?].concat())
        };
        let cells =
            std::collections::BTreeSet::from_iter(clues.iter().flat_map(|&it| then.unknown(it)));
        Some([chain, cells.into_iter().filter_map(both_ways).min_by_key(Vec::len)?].concat())
    }
}

type Supposition = (LinkKind, usize, bool);

/// How these numbers would clash if a cell were a mine, or if it were safe. Empty if that is too long to tell.
pub(super) fn chain(sight: &Sight, clues: &[usize], cell: usize, is_mine: bool) -> Vec<Link> {
    let nothing = Knowledge { sight, facts: vec![None; sight.numbers.len()] };
    let tries = [MOST_CLUES, MOST_CLUES, MOST_TWICE_FORKED]
        .into_iter()
        .take_while(|&most| clues.len() <= most);
    (0..tries.count())
        .find_map(|forks| nothing.refute((LinkKind::Suppose, cell, is_mine), clues, forks))
        .unwrap_or_default()
}
