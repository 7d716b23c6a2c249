//! The browser as a clock, a source of seeds and a store.

use crate::Seed;
use crate::session::Host;
use crate::storage::{Refused, Store};
use js_sys::{Date, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn ticks(&self) -> u64 {
        performance_now() as u64
    }

    fn today(&self) -> u32 {
        let now = Date::new_0();
        ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
    }

    fn fresh_seed(&self) -> Seed {
        // A game is better dealt from the clock than not at all.
        Seed(getrandom::u64().unwrap_or_else(|_| self.now()))
    }
}

/// Even asking for `localStorage` can throw.
fn storage() -> Result<Storage, Refused> {
    let found = js_sys::Reflect::get(&js_sys::global(), &"localStorage".into());
    found.ok().filter(JsValue::is_object).map(JsCast::unchecked_into).ok_or(Refused)
}

impl Store for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let done = match text {
            Some(text) => storage()?.set_item(key, text),
            None => storage()?.remove_item(key),
        };
        done.map_err(|_| Refused)
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(Object::keys::<JsValue>(storage()?.as_ref())
            .iter()
            .filter_map(|key| key.as_string())
            .collect())
    }
}
