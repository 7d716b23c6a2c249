//! Each game's `Drill` as a class of static methods. That of 2048 needs no coach, so it is in the archive module.

use super::boundary::*;
use crate::Result;
use crate::practice::{Drill, Ruling, damaged_question};
use serde::de::DeserializeOwned;
use tsify::Ts;
use wasm_bindgen::prelude::*;

typescript! { Fields = "object", Names = "string[]" }

pub(super) fn read<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value.clone()).ok()
}

macro_rules! export_drill {
    ($class:ident, $question:ty, $ruled:ident = $ruling:literal) => {
        typescript! { $ruled = $ruling }

        /// A game's questions. Each method that takes one throws if it is damaged.
        #[wasm_bindgen]
        pub struct $class;

        #[wasm_bindgen]
        impl $class {
            fn question(given: &JsValue) -> Result<$question> {
                read(given).ok_or_else(damaged_question)
            }

            /// The question that a fault poses, if any, from its fields with those of its reason and its view.
            #[wasm_bindgen(js_name = fromFault)]
            pub fn from_fault(fault: &Fields) -> Option<Ts<$question>> {
                read(fault).and_then(<$question>::from_fault).as_ref().map(typed)
            }

            /// The question turned or mirrored, differently for each `times`.
            pub fn turned(question: &Fields, times: &Number) -> Result<Ts<$question>> {
                Ok(typed(&Self::question(question)?.turned(whole(times, "times")?)?))
            }

            /// How a try stands after these moves, unless one of them does nothing.
            pub fn rule(
                question: &Fields,
                moves: &Names,
                luck: Option<Text>,
            ) -> Result<Option<$ruled>> {
                let moves: Vec<String> = read(moves).ok_or_else(damaged_question)?;
                let ruling: Option<Ruling<_>> =
                    Self::question(question)?.rule(&moves, seed(&optional(luck))?)?;
                Ok(ruling.map(|ruling| to_js(&ruling).into()))
            }

            /// The moves to show as the answer.
            pub fn answer(question: &Fields) -> Result<Vec<String>> {
                Self::question(question)?.answer()
            }
        }
    };
}

#[cfg(feature = "web-archive")]
export_drill!(
    Twenty48Drill,
    crate::twenty48::drill::Question,
    Twenty48Ruling = "Ruling<undefined>"
);
#[cfg(feature = "web-slide")]
export_drill!(SlideDrill, crate::slide::drill::Question, SlideRuling = "Ruling<Attempt>");
#[cfg(feature = "web-mines")]
export_drill!(MinesDrill, crate::mines::drill::Question, MinesRuling = "Ruling<number[]>");
