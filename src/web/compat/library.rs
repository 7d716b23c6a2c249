//! The methods for a program that uses a module alone, with My games in local storage. A page does
//! these things with the archive module.

/// One line of My games, before the game is played through.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "web-library", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: u64,
    pub played_at: u64,
}

/// Exports them on a class that has had [`export_session`](super::exports::export_session).
macro_rules! export_library {
    ($class:ident, $rules:ty) => {
        const _: () = {
            use $crate::save::Recording;
            use $crate::session::{Playable, Session};
            use $crate::storage::{Library, check_import_size};
            use $crate::web::boundary::{bytes, count, text, to_js, whole};
            use $crate::web::browser::Browser;
            use $crate::web::library::Listed;
            use $crate::{Result, Rules};

            #[wasm_bindgen]
            impl $class {
                /// The fragment of a link to this position.
                #[wasm_bindgen(js_name = positionLink)]
                pub fn position_link(&self) -> String {
                    self.0.history().rules().link_to(self.0.history().position())
                }

                /// The personal bests.
                #[wasm_bindgen(unchecked_return_type = "Best[]")]
                pub fn records(&self) -> JsValue {
                    to_js(&self.0.records().bests())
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

                /// The game last played in this browser, which from now on saves every change.
                /// If there is none, it is the game that the `preferred` fragment describes.
                pub fn resume(
                    #[wasm_bindgen(unchecked_param_type = "string")] preferred: &JsValue,
                ) -> Result<$class> {
                    let library = Library::new(Box::new(Browser));
                    Session::resume(library, &text(preferred, "preferred")?, Box::new(Browser))
                        .map(Self)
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
                    Session::of(self.0.stored_recording(whole(id, "id")?)?, Box::new(Browser))
                        .map(Self)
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
                    Ok(self.0.delete_recording(whole(id, "id")?)?.encode())
                }

                /// Puts a deleted game back.
                pub fn restore(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
                ) -> Result<()> {
                    let game = Recording::decode(&text(save, "save")?)?;
                    self.0.library()?.shelve(whole(id, "id")?, game);
                    Ok(())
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
pub(super) use export_library;
