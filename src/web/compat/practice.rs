//! The methods of `Progress` with which a page once ran practice itself.

use crate::Result;
use crate::practice::Trends;
use crate::web::boundary::*;
use crate::web::practice::{Progress, now, reviewed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Practised extends Diary { tries: boolean[]; trends: Trends }";

typescript! { Practised = "Practised" }

#[wasm_bindgen]
impl Progress {
    /// `standing`, with how each first try in today's set has gone, and the trends of all reviews.
    pub fn view(&self) -> Practised {
        #[derive(serde::Serialize)]
        struct Rest {
            tries: Vec<bool>,
            trends: Trends,
        }
        let rest = Rest { tries: self.all.tries(now().day), trends: self.all.trends() };
        joined(self.standing().js_value(), &to_js(&rest)).into()
    }

    /// Notes how the first try at a puzzle went.
    #[wasm_bindgen(js_name = notePuzzle)]
    pub fn note_puzzle(
        &mut self,
        theme: &Text,
        #[wasm_bindgen(js_name = isRight)] is_right: &Flag,
    ) -> Result<()> {
        self.all.note_puzzle(&text(theme, "theme")?, switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes that a lesson was finished.
    #[wasm_bindgen(js_name = noteLesson)]
    pub fn note_lesson(&mut self, theme: &Text) -> Result<()> {
        self.all.note_lesson(&text(theme, "theme")?, now());
        Ok(())
    }

    /// Notes how the first try at the next question of today's set went.
    #[wasm_bindgen(js_name = noteTry)]
    pub fn note_try(&mut self, #[wasm_bindgen(js_name = isRight)] is_right: &Flag) -> Result<()> {
        self.all.note_try(switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes that today's set was finished.
    #[wasm_bindgen(js_name = noteDay)]
    pub fn note_day(&mut self) {
        self.all.note_day(now());
    }

    /// Adds a question, unless it is known. Returns its name.
    #[wasm_bindgen(js_name = addCard)]
    pub fn add_card(&mut self, question: &Text) -> Result<String> {
        Ok(self.all.add_card(&text(question, "question")?, now()))
    }

    /// Notes how the first try at a card went.
    #[wasm_bindgen(js_name = answerCard)]
    pub fn answer_card(
        &mut self,
        id: &Text,
        #[wasm_bindgen(js_name = isRight)] is_right: &Flag,
    ) -> Result<()> {
        self.all.answer_card(&text(id, "id")?, switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes the review of a save. `themes` has the theme of each fault, with spaces between.
    #[wasm_bindgen(js_name = noteReview)]
    pub fn note_review(&mut self, save: &Text, accuracy: &Number, themes: &Text) -> Result<()> {
        let save = recording(save)?.save;
        // By its start, so that a game that is played on and reviewed again counts once.
        let name = save.fingerprint(0).to_string();
        self.all.note_review(&name, &reviewed(&save, accuracy, themes)?, now());
        Ok(())
    }
}
