//! The review of a sliding puzzle against its shortest solutions.

use crate::Result;
use crate::slide::coach::{Report, Review};
use crate::web::boundary::*;
use crate::web::slide_coach::SlideCoach;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl SlideCoach {
    /// Begins to review a save, which holds nothing that the player did not see.
    #[wasm_bindgen(js_name = beginReview)]
    pub fn begin_review(&mut self, save: &Text) -> Result<()> {
        self.review = Some(Review::new(&recording(save)?.save.replay()?)?);
        Ok(())
    }

    /// Does a step of the review, and returns the share that is done.
    #[wasm_bindgen(js_name = advanceReview)]
    pub fn advance_review(&mut self) -> f64 {
        self.board = None;
        self.review.as_mut().map_or(1.0, |review| review.advance(&mut self.solver))
    }

    /// The review's findings, once it is done.
    pub fn report(&self) -> Option<Ts<Report>> {
        self.review.as_ref().and_then(Review::report).as_ref().map(typed)
    }
}
