//! Resetting a record. On its own device a reset outdates every earlier copy of that record. In a
//! file it reaches only the very result that was struck out, since the other device may hold results
//! that this one never saw.

use super::{Best, Records, checksum};

/// What tells a result from an equal one that another game made.
type Identity = [u8; 4];

/// More than anyone resets; it bounds the work that a made-up file can cause.
const MOST_STRUCK: usize = 4000;

fn identity(Best { category, measure, unaided, value }: &Best, source: u64) -> Identity {
    let measure = measure.name();
    checksum(format!("{category} {measure} {unaided} {value} {source}").as_bytes()).to_le_bytes()
}

impl Records {
    fn has_struck(&self, result: Identity) -> bool {
        self.struck.chunks(4).any(|struck| struck == result)
    }

    /// Strikes out a record. One over all games falls back to the unaided one.
    pub fn reset(&mut self, record: &Best) {
        let outdone = self.outdone.iter().filter(|best| best.is_rival(record));
        self.struck.extend(outdone.flat_map(|best| identity(best, 0)));
        self.strike(record);
    }

    /// Takes away a record's result, and puts the best of what else is known in its place.
    fn strike(&mut self, record: &Best) {
        if let Some(value) = self.rival(record) {
            self.struck.extend(identity(
                &Best { value, ..record.clone() },
                record.number_in(&self.sources),
            ));
        }
        self.apply_reset(Best { value: record.number_in(&self.resets) + 1, ..record.clone() });
        let stands = |best: &&Best| best.is_rival(record) && !self.has_struck(identity(best, 0));
        let mut others: Vec<_> =
            self.outdone.iter().filter(stands).map(|best| best.value).collect();
        others.extend(self.rival(&Best { unaided: true, ..record.clone() }));
        for value in others {
            self.offer_from(Best { value, ..record.clone() }, 0);
        }
    }

    fn strike_where(&mut self, wanted: impl Fn(Identity) -> bool) {
        let is_wanted = |best: &&Best| wanted(identity(best, best.number_in(&self.sources)));
        let mut doomed: Vec<_> = self.all().filter(is_wanted).cloned().collect();
        // The others would fall back to the unaided ones.
        doomed.sort_by_key(|best| !best.unaided);
        doomed.iter().for_each(|best| self.strike(best));
    }

    /// Takes in the records in a file.
    pub fn import(&mut self, mut file: Self) {
        let before = self.clone();
        self.strike_where(|result| file.has_struck(result) && !before.has_struck(result));
        file.strike_where(|result| self.has_struck(result));
        // So that each reset acts here once.
        for result in file.struck.chunks(4).take(MOST_STRUCK).flat_map(Identity::try_from) {
            if !self.has_struck(result) {
                self.struck.extend(result);
            }
        }
        (file.resets, file.struck, file.outdone) = (self.resets.clone(), Vec::new(), Vec::new());
        let own: Vec<_> = self.all().cloned().collect();
        self.merge(file);
        // In case the other device later resets the result that has taken their place.
        let outdone: Vec<_> =
            own.into_iter().filter(|best| self.rival(best) != Some(best.value)).collect();
        self.outdone.extend(outdone);
    }
}
