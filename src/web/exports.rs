//! The methods that all three game classes have. A macro, because wasm-bindgen exports no generics.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types/shared.d.ts");

/// One line of My games, before the game is played through.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: u64,
    pub played_at: u64,
}

/// Exports the shared methods on `$class`, a tuple struct around a `Session<$rules>`.
/// `$view::of(history, came_from)` makes the game's own part of the view.
macro_rules! export_session {
    ($class:ident, $rules:ty, $view:ty) => {
        const _: () = {
            use $crate::save::Save;
            use $crate::session::{Playable, Session};
            use $crate::storage::{Library, check_import_size};
            use $crate::web::boundary::{bytes, count, joined, switch, text, to_js, whole};
            use $crate::web::browser::Browser;
            use $crate::web::exports::Listed;
            use $crate::{Result, Rules};

            impl $class {
                /// Makes a change on top of any other tab's, and returns the view after it.
                fn change(
                    &mut self,
                    change: &mut dyn FnMut(&mut Session<$rules>) -> Result<bool>,
                ) -> Result<JsValue> {
                    self.0.sync();
                    let came_from = self.0.history().cursor();
                    change(&mut self.0)?;
                    Ok(self.view_from(came_from))
                }

                fn view_from(&self, came_from: usize) -> JsValue {
                    joined(
                        to_js(&self.0.status()),
                        &to_js(&<$view>::of(self.0.history(), came_from)),
                    )
                }
            }

            #[wasm_bindgen]
            impl $class {
                /// The board and where the game stands.
                #[wasm_bindgen(unchecked_return_type = "View")]
                pub fn view(&self) -> JsValue {
                    self.view_from(self.0.history().cursor())
                }

                /// Takes back a move, if there is one.
                #[wasm_bindgen(unchecked_return_type = "View")]
                pub fn undo(&mut self) -> Result<JsValue> {
                    self.change(&mut |session| Ok(session.undo()))
                }

                /// Plays an undone move again, if there is one.
                #[wasm_bindgen(unchecked_return_type = "View")]
                pub fn redo(&mut self) -> Result<JsValue> {
                    self.change(&mut |session| Ok(session.redo()))
                }

                /// Undoes or redoes until `moves` moves stand, or all do.
                #[wasm_bindgen(unchecked_return_type = "View")]
                pub fn seek(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
                ) -> Result<JsValue> {
                    let moves = count(moves, "moves")?;
                    self.change(&mut |session| Ok(session.seek(moves)))
                }

                /// The whole game, undone moves included, as text that is safe in a link.
                pub fn save(&self) -> String {
                    self.0.save().encode()
                }

                /// The game in a save.
                pub fn load(
                    #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
                ) -> Result<$class> {
                    Session::load(&text(save, "save")?, Box::new(Browser)).map(Self)
                }

                /// Starts the game that a link's fragment describes.
                #[wasm_bindgen(unchecked_return_type = "View")]
                pub fn open(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "string")] fragment: &JsValue,
                ) -> Result<JsValue> {
                    self.0.open(&text(fragment, "fragment")?)?;
                    Ok(self.view())
                }

                /// The fragment of a link to this position.
                #[wasm_bindgen(js_name = positionLink)]
                pub fn position_link(&self) -> String {
                    self.0.history().rules().link_to(self.0.history().position())
                }

                /// The game last played in this browser, which from now on saves every change.
                /// If there is none, it is the game that the `preferred` fragment describes.
                pub fn resume(
                    #[wasm_bindgen(unchecked_param_type = "string")] preferred: &JsValue,
                ) -> Result<$class> {
                    let library = Library::new(Box::new(Browser));
                    Session::resume(library, &text(preferred, "preferred")?, Box::new(Browser))
                        .map(Self)
                }

                /// Takes up what another tab has done. Returns whether there was anything.
                pub fn sync(&mut self) -> bool {
                    self.0.sync()
                }

                /// Says whether the player can see the game. The timer runs only then.
                #[wasm_bindgen(js_name = setWatched)]
                pub fn set_watched(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "boolean")] watched: &JsValue,
                ) -> Result<()> {
                    self.0.set_watched(switch(watched, "watched")?);
                    Ok(())
                }

                /// Milliseconds on the timer.
                pub fn elapsed(&self) -> f64 {
                    self.0.elapsed() as f64
                }

                /// What the player should be told about storage since the last call.
                #[wasm_bindgen(js_name = takeNotices, unchecked_return_type = "Problem[]")]
                pub fn take_notices(&mut self) -> JsValue {
                    to_js(&self.0.take_notices())
                }

                /// Notes that the coach has helped with a game in My games, unless it is over.
                #[wasm_bindgen(js_name = markCoached)]
                pub fn mark_coached(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                ) -> Result<()> {
                    self.0.mark_stored_coached(whole(id, "id")?)
                }

                /// Every game in My games, oldest first.
                #[wasm_bindgen(unchecked_return_type = "Listed[]")]
                pub fn list(&mut self) -> Result<JsValue> {
                    let (library, kind) = (self.0.library()?, <$rules>::KIND);
                    let ids = library.ids(kind).into_iter();
                    let line = |id| {
                        Some(Listed { id, played_at: library.read(kind, id)?.notes.played_at })
                    };
                    Ok(to_js(&ids.filter_map(line).collect::<Vec<_>>()))
                }

                /// A copy of a game in My games. Changing the copy stores nothing.
                pub fn stored(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                ) -> Result<$class> {
                    let (history, notes) = self.0.stored(whole(id, "id")?)?;
                    Ok(Self(Session::new(history, notes, Box::new(Browser))))
                }

                /// Resumes a game in My games.
                #[wasm_bindgen(js_name = openStored, unchecked_return_type = "View")]
                pub fn open_stored(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                ) -> Result<JsValue> {
                    self.0.open_stored(whole(id, "id")?)?;
                    Ok(self.view())
                }

                /// Starts a new game from the first `moves` moves of a stored one.
                #[wasm_bindgen(js_name = tryAgain, unchecked_return_type = "View")]
                pub fn try_again(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
                ) -> Result<JsValue> {
                    self.0.try_again(whole(id, "id")?, count(moves, "moves")?)?;
                    Ok(self.view())
                }

                /// Deletes a game from My games, and returns its save for `restore`.
                pub fn delete(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                ) -> Result<String> {
                    Ok(self.0.delete(whole(id, "id")?)?.encode())
                }

                /// Puts a deleted game back.
                pub fn restore(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
                ) -> Result<()> {
                    self.0.library()?.merge(whole(id, "id")?, &Save::decode(&text(save, "save")?)?);
                    Ok(())
                }

                /// The personal bests.
                #[wasm_bindgen(unchecked_return_type = "Best[]")]
                pub fn records(&self) -> JsValue {
                    to_js(&self.0.records().bests())
                }

                /// How many unreadable texts are being kept.
                #[wasm_bindgen(js_name = keptAside)]
                pub fn kept_aside(&mut self) -> Result<usize> {
                    Ok(self.0.library()?.kept_aside())
                }

                /// Everything stored by all three games, as the text of one file.
                #[wasm_bindgen(js_name = exportAll)]
                pub fn export_all(&mut self) -> Result<String> {
                    Ok(self.0.library()?.export())
                }

                /// Throws if a file of this many bytes is too large to import.
                #[wasm_bindgen(js_name = checkImportSize)]
                pub fn check_import_size(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "number")] bytes: &JsValue,
                ) -> Result<()> {
                    check_import_size(count(bytes, "bytes")?)
                }

                /// Merges an exported file: all of it, or on an error none.
                #[wasm_bindgen(js_name = importAll, unchecked_return_type = "Imported")]
                pub fn import_all(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: &JsValue,
                ) -> Result<JsValue> {
                    Ok(to_js(&self.0.import(&bytes(file, "file")?)?))
                }
            }
        };
    };
}
pub(super) use export_session;
