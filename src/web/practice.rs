//! The `Progress` class, which is part of the archive module.

use super::boundary::{is_absent, recording, switch, text, to_js};
use super::browser::Browser;
use crate::Result;
use crate::practice::{self, Card, Now, Reviewed, Trends};
use crate::session::Host;
use wasm_bindgen::prelude::*;

fn now() -> Now {
    Now { time: Browser.now(), day: Browser.today().into() }
}

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Practised {
    /// The local date, in days since 1970.
    today: u64,
    is_done_today: bool,
    /// How each first try in today's set has gone.
    tries: Vec<bool>,
    streak: usize,
    lessons: Vec<String>,
    due: Vec<Card>,
    trends: Trends,
}

/// What a player has practised in one game.
#[wasm_bindgen]
pub struct Progress(practice::Progress);

#[wasm_bindgen]
impl Progress {
    /// Reads what `encode` wrote, or starts afresh.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] stored: &JsValue,
    ) -> Result<Progress> {
        Ok(Self(if is_absent(stored) {
            Default::default()
        } else {
            practice::Progress::decode(&text(stored, "stored")?)?
        }))
    }

    /// It as text.
    pub fn encode(&self) -> String {
        self.0.encode()
    }

    /// Takes in another copy's text.
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] stored: &JsValue,
    ) -> Result<()> {
        self.0.merge(Self::new(stored)?.0);
        Ok(())
    }

    /// How things stand today.
    #[wasm_bindgen(unchecked_return_type = "Practised")]
    pub fn view(&self) -> JsValue {
        let (progress, today) = (&self.0, now().day);
        let lessons = progress.lessons().into_iter().map(String::from).collect();
        let (is_done_today, streak) = (progress.has_day(today), progress.streak(today));
        to_js(&Practised {
            today,
            is_done_today,
            tries: progress.tries(today),
            streak,
            lessons,
            due: progress.due_cards(today),
            trends: progress.trends(),
        })
    }

    /// The level of puzzle, from 1 to 5, that suits the player on a theme.
    pub fn level(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
    ) -> Result<u8> {
        Ok(self.0.level(&text(theme, "theme")?))
    }

    /// Notes how the first try at a puzzle went.
    #[wasm_bindgen(js_name = notePuzzle)]
    pub fn note_puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
        #[wasm_bindgen(js_name = isRight, unchecked_param_type = "boolean")] is_right: &JsValue,
    ) -> Result<()> {
        self.0.note_puzzle(&text(theme, "theme")?, switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes that a lesson was finished.
    #[wasm_bindgen(js_name = noteLesson)]
    pub fn note_lesson(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] theme: &JsValue,
    ) -> Result<()> {
        self.0.note_lesson(&text(theme, "theme")?, now());
        Ok(())
    }

    /// Notes how the first try at the next question of today's set went.
    #[wasm_bindgen(js_name = noteTry)]
    pub fn note_try(
        &mut self,
        #[wasm_bindgen(js_name = isRight, unchecked_param_type = "boolean")] is_right: &JsValue,
    ) -> Result<()> {
        self.0.note_try(switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes that today's set was finished.
    #[wasm_bindgen(js_name = noteDay)]
    pub fn note_day(&mut self) {
        self.0.note_day(now());
    }

    /// Adds a question, unless it is known. Returns its name.
    #[wasm_bindgen(js_name = addCard)]
    pub fn add_card(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] question: &JsValue,
    ) -> Result<String> {
        Ok(self.0.add_card(&text(question, "question")?, now()))
    }

    /// Notes how the first try at a card went.
    #[wasm_bindgen(js_name = answerCard)]
    pub fn answer_card(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(js_name = isRight, unchecked_param_type = "boolean")] is_right: &JsValue,
    ) -> Result<()> {
        self.0.answer_card(&text(id, "id")?, switch(is_right, "isRight")?, now());
        Ok(())
    }

    /// Notes the review of a save. `themes` has the theme of each fault, with spaces between.
    #[wasm_bindgen(js_name = noteReview)]
    pub fn note_review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] accuracy: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] themes: &JsValue,
    ) -> Result<()> {
        let save = recording(save)?.save;
        let themes = text(themes, "themes")?.split_whitespace().map(String::from).collect();
        let review = Reviewed {
            day: save.notes.played_at / 86_400_000,
            moves: save.cursor as u64,
            accuracy: accuracy.as_f64().unwrap_or(0.0),
            themes,
        };
        // By its start, so that a game that is played on and reviewed again counts once.
        self.0.note_review(&save.fingerprint(0).to_string(), &review, now());
        Ok(())
    }
}
