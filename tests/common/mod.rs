//! A browser in memory: one store and one clock, shared by any number of tabs.

// Each test file uses only some of this.
#![allow(dead_code)]

pub mod device;
pub mod hostile;
pub mod judge;
pub mod layouts;
pub mod replays;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use tilebox::Seed;
use tilebox::save::{Kind, Save};
use tilebox::session::{Host, Playable, Session};
use tilebox::storage::{Library, Refused, Store};
use tilebox::twenty48::Twenty48;

pub const DAY: u64 = 86_400_000;
pub type Contents = BTreeMap<String, String>;

#[derive(Default)]
pub struct State {
    pub contents: RefCell<Contents>,
    /// The most bytes of text that the store takes, if it has a limit.
    pub quota: Cell<Option<usize>>,
    pub unreadable: Cell<bool>,
    pub bytes_written: Cell<usize>,
    pub later: Cell<u64>,
    /// How far the clock has been set back, which the ticks do not notice.
    pub set_back: Cell<u64>,
    seeds: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Browser(pub Rc<State>);

impl Browser {
    pub fn holding(contents: Contents) -> Self {
        Self(Rc::new(State { contents: contents.into(), ..State::default() }))
    }

    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()))
    }

    pub fn tab<R: Playable>(&self) -> Session<R> {
        Session::resume(self.library(), "", Box::new(self.clone())).unwrap()
    }

    pub fn contents(&self) -> Contents {
        self.0.contents.borrow().clone()
    }

    pub fn wait(&self, milliseconds: u64) {
        self.0.later.set(self.0.later.get() + milliseconds);
    }
}

impl Host for Browser {
    fn now(&self) -> u64 {
        20_800 * DAY + self.0.later.get() - self.0.set_back.get()
    }

    fn ticks(&self) -> u64 {
        self.0.later.get()
    }

    fn today(&self) -> u32 {
        (self.now() / DAY) as u32
    }

    fn fresh_seed(&self) -> Seed {
        Seed(self.0.seeds.replace(self.0.seeds.get() + 1))
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.0.unreadable.get() {
            Err(Refused)
        } else {
            Ok(self.0.contents.borrow().get(key).cloned())
        }
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let mut contents = self.0.contents.borrow_mut();
        let Some(text) = text else {
            contents.remove(key);
            return Ok(());
        };
        let others = || {
            contents
                .iter()
                .filter(|(other, _)| *other != key)
                .map(|(_, text)| text.len())
                .sum::<usize>()
        };
        if self.0.quota.get().is_some_and(|quota| others() + text.len() > quota) {
            return Err(Refused);
        }
        self.0.bytes_written.set(self.0.bytes_written.get() + text.len());
        contents.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.contents.borrow().keys().cloned().collect())
    }
}

/// Plays up to `count` moves, going round the first `codes` move codes and skipping the impossible.
pub fn play_some<R: Playable>(session: &mut Session<R>, count: usize, codes: u16) {
    let mut played = 0;
    for attempt in 0..count * usize::from(codes) {
        if played < count && session.play((attempt * 7 % usize::from(codes)) as u16).unwrap() {
            played += 1;
        }
    }
}

pub fn playing(browser: &Browser, link: &str, moves: usize) -> Session<Twenty48> {
    let mut tab = browser.tab();
    browser.wait(1);
    tab.open(link).unwrap();
    play_some(&mut tab, moves, 4);
    assert_eq!(tab.history().cursor(), moves);
    tab
}

pub fn games(browser: &Browser) -> Vec<Save> {
    let mut library = browser.library();
    Kind::ALL
        .into_iter()
        .flat_map(|kind| library.ids(kind).into_iter().map(move |id| (kind, id)))
        .collect::<Vec<_>>()
        .into_iter()
        .filter_map(|(kind, id)| library.read(kind, id))
        .collect()
}

pub fn lengths(browser: &Browser) -> Vec<usize> {
    games(browser).iter().map(|game| game.log.len()).collect()
}
