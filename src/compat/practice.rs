//! Practice as it was noted before runs were stored, and before cards and reviews had a version.

use crate::practice::{Now, Progress, Reviewed, Trends};

impl Progress {
    /// Adds a question, unless it is known. Returns its name.
    pub fn add_card(&mut self, question: &str, now: Now) -> String {
        self.file_card(question, 1, now)
    }

    /// Notes how the first try at the next question of the day's set went.
    pub fn note_try(&mut self, is_right: bool, now: Now) {
        self.set_tries(&[self.tries(now.day), vec![is_right]].concat(), now);
    }

    /// Notes a review of the game with this name, in place of any earlier one.
    pub fn note_review(&mut self, game: &str, review: &Reviewed, now: Now) {
        self.set(format!("review:{game}"), review.numbers(), &review.themes.join(" "), now);
    }

    /// What all the reviews add up to, whatever has become of their games.
    pub fn trends(&self) -> Trends {
        Trends::of(&self.reviews())
    }
}
