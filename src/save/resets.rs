//! Resetting a record. On its own device a reset outdates every earlier copy of that record. In a
//! file it reaches only the very result that was struck out, since the other device may hold results
//! that this one never saw.

use super::{Best, Records, checksum};

impl Records {
    /// What tells a result from an equal one that another game made.
    fn identity(&self, best: &Best) -> [u8; 4] {
        let Best { category, measure, unaided, value } = best;
        let (measure, source) = (measure.name(), best.number_in(&self.sources));
        checksum(format!("{category} {measure} {unaided} {value} {source}").as_bytes())
            .to_le_bytes()
    }

    fn has_struck(&self, identity: [u8; 4]) -> bool {
        self.struck.chunks(4).any(|struck| struck == identity)
    }

    /// Strikes out a record. One over all games falls back to the unaided one.
    pub fn reset(&mut self, record: &Best) {
        if let Some(value) = self.rival(record) {
            self.struck.extend(self.identity(&Best { value, ..record.clone() }));
        }
        self.apply_reset(Best { value: record.number_in(&self.resets) + 1, ..record.clone() });
        if let Some(value) = self.rival(&Best { unaided: true, ..record.clone() }) {
            self.offer_from(Best { value, ..record.clone() }, 0);
        }
    }

    /// Resets each record whose very result is one of those `wanted`.
    fn reset_where(&mut self, wanted: impl Fn([u8; 4]) -> bool) {
        let mut doomed: Vec<_> =
            self.all().filter(|best| wanted(self.identity(best))).cloned().collect();
        // The others would fall back to the unaided ones.
        doomed.sort_by_key(|best| !best.unaided);
        doomed.iter().for_each(|best| self.reset(best));
    }

    /// Takes in the records in a file.
    pub fn import(&mut self, mut file: Self) {
        let before = self.clone();
        self.reset_where(|result| file.has_struck(result) && !before.has_struck(result));
        file.reset_where(|result| self.has_struck(result));
        (file.resets, file.struck) = (self.resets.clone(), Vec::new());
        self.merge(file);
    }
}
