//! The methods for a program that uses a module alone, with My games in local storage. A page does
//! these things with the archive module.

/// One line of My games, before the game is played through.
#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: u64,
    pub played_at: u64,
}

/// Exports them on a class that has had [`export_session`](crate::web::exports::export_session).
macro_rules! export_library {
    ($class:ident, $rules:ty) => {
        const _: () = {
            use tsify::Ts;
            use $crate::save::{Best, Recording};
            use $crate::session::{Playable, Session};
            use $crate::storage::{Imported, Library, check_import_size};
            use $crate::web::boundary::*;
            use $crate::web::browser::Browser;
            use $crate::web::compat::library::Listed;
            use $crate::{Result, Rules};

            #[wasm_bindgen]
            impl $class {
                /// The fragment of a link to this position.
                #[wasm_bindgen(js_name = positionLink)]
                pub fn position_link(&self) -> String {
                    self.0.history().rules().link_to(self.0.history().position())
                }

                /// The personal bests.
                pub fn records(&self) -> Vec<Ts<Best>> {
                    typed_list(self.0.records().bests())
                }

                /// Starts the game that a link's fragment describes.
                pub fn open(&mut self, fragment: &Text) -> Result<Shown> {
                    self.0.open(&text(fragment, "fragment")?)?;
                    Ok(self.view())
                }

                /// The game last played in this browser, which from now on saves every change.
                /// If there is none, it is the game that the `preferred` fragment describes.
                pub fn resume(preferred: &Text) -> Result<$class> {
                    let library = Library::new(Box::new(Browser));
                    Session::resume(library, &text(preferred, "preferred")?, Box::new(Browser))
                        .map(Self)
                }

                /// Notes that the coach has helped with a game in My games, unless it is over.
                #[wasm_bindgen(js_name = markCoached)]
                pub fn mark_coached(&mut self, id: &Number) -> Result<()> {
                    self.0.mark_stored_coached(whole(id, "id")?)
                }

                /// Every game in My games, oldest first.
                pub fn list(&mut self) -> Result<Vec<Ts<Listed>>> {
                    let (library, kind) = (self.0.library()?, <$rules>::KIND);
                    let ids = library.ids(kind).into_iter();
                    let line = |id| {
                        Some(Listed { id, played_at: library.read(kind, id)?.notes.played_at })
                    };
                    Ok(typed_list(&ids.filter_map(line).collect::<Vec<_>>()))
                }

                /// A copy of a game in My games. Changing the copy stores nothing.
                pub fn stored(&mut self, id: &Number) -> Result<$class> {
                    Session::of(self.0.stored_recording(whole(id, "id")?)?, Box::new(Browser))
                        .map(Self)
                }

                /// Resumes a game in My games.
                #[wasm_bindgen(js_name = openStored)]
                pub fn open_stored(&mut self, id: &Number) -> Result<Shown> {
                    self.0.open_stored(whole(id, "id")?)?;
                    Ok(self.view())
                }

                /// Starts a new game from the first `moves` moves of a stored one.
                #[wasm_bindgen(js_name = tryAgain)]
                pub fn try_again(&mut self, id: &Number, moves: &Number) -> Result<Shown> {
                    self.0.try_again(whole(id, "id")?, count(moves, "moves")?)?;
                    Ok(self.view())
                }

                /// Deletes a game from My games, and returns its save for `restore`.
                pub fn delete(&mut self, id: &Number) -> Result<String> {
                    Ok(self.0.delete_recording(whole(id, "id")?)?.encode())
                }

                /// Puts a deleted game back.
                pub fn restore(&mut self, id: &Number, save: &Text) -> Result<()> {
                    let game = Recording::decode(&text(save, "save")?)?;
                    self.0.library()?.put_back(whole(id, "id")?, game);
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
                pub fn check_import_size(&self, bytes: &Number) -> Result<()> {
                    check_import_size(count(bytes, "bytes")?)
                }

                /// Merges an exported file: all of it, or on an error none.
                #[wasm_bindgen(js_name = importAll)]
                pub fn import_all(&mut self, file: &Bytes) -> Result<Ts<Imported>> {
                    Ok(typed(&self.0.import(&bytes(file, "file")?)?))
                }
            }
        };
    };
}
pub(in crate::web) use export_library;
