//! The game in play and the archive together, against a model. Tabs of all three games make seeded
//! moves, deletes, resets and imports through full storage, failed writes, races and kills. The model is
//! only a list of what was played, the best score and the lessons taken, and none of it may go missing.
//!
//! `cargo xtask bench store` runs this for longer, through `ACTIONS` and `SEED`.

use crate::common::device::{Device, key, shared_file};
use crate::common::{Contents, play_some};
use std::collections::BTreeMap;
use tilebox::archive::Edit;
use tilebox::mines::{Action, Mines};
use tilebox::practice::{Now, Progress};
use tilebox::save::{Kind, Marks, Recording, Records, Save};
use tilebox::session::{Host, Session};
use tilebox::slide::Slide;
use tilebox::storage::Entry;
use tilebox::twenty48::Twenty48;
use tilebox::{Rng, Seed};

const ACTIONS_IN_A_LIFE: u64 = 500;
/// Three tabs share the game that the life is mostly about.
const TABS: usize = 5;
const DEALS: [&str; 3] = ["size=5", "rows=5&columns=5", "rows=9&columns=9&mines=12&noguess=0"];

/// A game as numbers, so that one holds another if it starts with it: its deal, and then its moves.
type Line = Vec<u32>;
const DEAL: usize = 3;

fn line_of(save: &Save) -> Line {
    let deal =
        [save.kind as u32, save.fingerprint(0), save.notes.marks.contains(Marks::SHARED).into()];
    deal.into_iter().chain(save.log.iter().map(|&code| code.into())).collect()
}

enum Tab {
    Tiles(Session<Twenty48>),
    Slide(Session<Slide>),
    Mines(Session<Mines>),
}

macro_rules! with {
    ($tab:expr, $game:ident => $work:expr) => {
        match &mut $tab {
            Tab::Tiles($game) => $work,
            Tab::Slide($game) => $work,
            Tab::Mines($game) => $work,
        }
    };
}

/// One browser profile, from empty to the last check.
struct Life {
    seed: u64,
    rng: Rng,
    device: Device,
    /// Each with a name of its own.
    tabs: Vec<(Tab, u64)>,
    names: u64,
    /// What of local storage has reached the disk.
    flushed: Contents,
    /// Lines that must be found, each with the tab that alone has it until it is safely stored.
    owed: BTreeMap<Line, Option<usize>>,
    /// Each line that was replaced on purpose, and how much of it stayed.
    replaced: Vec<(Line, usize)>,
    /// The best score that has been safely stored since the last reset.
    best: u64,
    practice: Progress,
    lessons: Vec<String>,
    files: Vec<String>,
}

impl Life {
    fn kind(&self, tab: usize) -> Kind {
        Kind::ALL[(self.seed as usize + tab.saturating_sub(2)) % 3]
    }

    fn deal(&mut self, tab: usize) -> String {
        self.names += 1;
        format!("{}&seed={}-{}", DEALS[self.kind(tab) as usize], self.seed, self.names)
    }

    fn open(&mut self, tab: usize) -> (Tab, u64) {
        let deal = self.deal(tab);
        let game = match self.kind(tab) {
            Kind::Twenty48 => Tab::Tiles(self.device.tab(&deal)),
            Kind::Slide => Tab::Slide(self.device.tab(&deal)),
            Kind::Mines => Tab::Mines(self.device.tab(&deal)),
        };
        (game, self.names)
    }

    fn settle(&mut self, tab: usize) {
        let (game, name) = &mut self.tabs[tab];
        if with!(*game, game => self.device.mirror(game, *name)) {
            self.owed.values_mut().for_each(|holder| *holder = holder.filter(|&it| it != tab));
            if let Tab::Tiles(game) = game {
                self.best = self.best.max(game.standing().best.unwrap_or(0));
            }
        }
    }

    fn play(&mut self, tab: usize) {
        let before = with!(self.tabs[tab].0, game => (game.sync(), game.save()).1);
        for _ in 0..1 + self.rng.below(6) {
            let code = match &self.tabs[tab].0 {
                Tab::Mines(game) if game.history().cursor() == 0 => Action::Reveal.on(40),
                Tab::Mines(_) => {
                    [Action::Flag, Action::Unmark][self.rng.index(2)].on(self.rng.index(81))
                }
                _ => self.rng.below(4) as u16,
            };
            with!(self.tabs[tab].0, game => game.play(code).unwrap());
        }
        let after = with!(self.tabs[tab].0, game => game.save());
        if after.cursor == before.cursor {
            return;
        }
        let (line, abandoned, undone) =
            (line_of(&after), line_of(&before), before.log.len() - before.cursor);
        if undone >= 25 {
            // Many moves that were taken back are now a game of their own, which this tab has yet to back up.
            self.owed
                .iter_mut()
                .filter(|it| abandoned.starts_with(it.0))
                .for_each(|it| *it.1 = Some(tab));
        } else if undone > 0 {
            // A few are given up on purpose.
            let (stays, count) = (DEAL + before.cursor, self.owed.len());
            self.owed.retain(|known, _| !abandoned.starts_with(known) || line.starts_with(known));
            if self.owed.len() < count && stays > DEAL {
                self.owed.entry(abandoned[..stays].into()).or_insert(Some(tab));
            }
            self.replaced.push((abandoned, stays));
        }
        self.owed.retain(|known, holder| *holder != Some(tab) || !line.starts_with(known));
        self.owed.entry(line).or_insert(Some(tab));
    }

    /// Two tabs write before either has heard of the other, and the second's writes land last. The first
    /// may close before it does hear.
    fn race(&mut self, first: usize, second: usize) {
        let local = self.device.browser.clone();
        let before = local.contents();
        self.play(first);
        if self.rng.below(3) == 0 {
            self.close(first);
        }
        let mut after = local.0.contents.replace(before.clone());
        self.play(second);
        let theirs = local.contents();
        after.retain(|key, _| theirs.contains_key(key) || !before.contains_key(key));
        after.extend(theirs.into_iter().filter(|(key, text)| before.get(key) != Some(text)));
        local.0.contents.replace(after);
        // What a tab writes on hearing of a write is an event for the others in turn.
        let comes_to_rest = (0..10).any(|_| {
            let heard = local.contents();
            self.tabs.iter_mut().for_each(|(tab, _)| _ = with!(*tab, game => game.sync()));
            heard == local.contents()
        });
        assert!(comes_to_rest, "life {}: the tabs go on correcting each other", self.seed);
    }

    fn close(&mut self, tab: usize) {
        self.settle(tab);
        self.owed.retain(|_, holder| *holder != Some(tab));
        self.tabs[tab] = self.open(tab);
    }

    /// What was not yet safe is the moment that a kill may cost. Local storage goes back to its last flush.
    fn kill(&mut self) {
        self.owed.retain(|_, holder| holder.is_none());
        if self.device.database.is_some() {
            self.device.browser.0.contents.replace(self.flushed.clone());
        }
        self.tabs = (0..TABS).map(|tab| self.open(tab)).collect();
    }

    fn heal(&self) {
        self.device.browser.0.quota.set(None);
        self.device.browser.0.unreadable.set(false);
        self.device.database.iter().for_each(|database| database.is_full.set(false));
    }

    fn catch_up(&mut self) {
        self.heal();
        for (tab, _) in &mut self.tabs {
            with!(*tab, game => (self.device.recover(game), game.sync()));
        }
        (0..TABS).for_each(|tab| self.settle(tab));
    }

    fn stored_game(&mut self, tab: usize) -> Option<(u64, Recording)> {
        self.settle(tab);
        let mut games = self.device.games();
        games.retain(|(_, game)| game.save.kind == self.kind(tab));
        games.get(self.rng.index(games.len())).cloned()
    }

    fn reset(&mut self) {
        self.catch_up();
        for (tab, _) in &mut self.tabs {
            let Tab::Tiles(game) = tab else { continue };
            let mut records = game.records().clone();
            // The unaided ones first, or the others would fall back to them.
            let mut bests = records.bests().to_vec();
            bests.sort_by_key(|best| !best.unaided);
            bests.iter().for_each(|best| records.reset(best));
            game.recover(&key(Kind::Twenty48, "records"), &records.encode()).unwrap();
            break;
        }
        self.best = 0;
        self.catch_up();
        assert_eq!(self.best, 0, "life {}: a reset did not hold", self.seed);
    }

    /// The export of another device, which has reset a record of its own.
    fn strangers_file(&mut self) -> String {
        let device = Device::new(false);
        device.browser.wait(self.rng.below(1 << 20).into());
        let mut tab = device.tab::<Twenty48>("size=5&seed=stranger");
        play_some(&mut tab, 5 + self.rng.index(40), 4);
        let mut records = tab.records().clone();
        for _ in 0..9 {
            tab.records().bests().iter().rev().for_each(|best| records.reset(best));
        }
        tab.recover(&key(Kind::Twenty48, "records"), &records.encode()).unwrap();
        device.export(Vec::new())
    }

    fn practise(&mut self) {
        let (theme, time) = (self.rng.below(1000).to_string(), self.device.browser.now());
        self.practice.note_lesson(&theme, Now { time, day: 0 });
        let entry = Entry::new(key(self.kind(0), "practice"), self.practice.encode());
        self.lessons.extend(self.device.keep(entry).ok().map(|()| theme));
        // As after a reload in which the archive could not be read.
        if self.rng.below(2) == 0 {
            self.practice = Progress::default();
        }
    }

    fn act(&mut self) {
        let (tab, local) = (self.rng.index(TABS), self.device.browser.clone());
        local.wait((self.rng.below(3) * self.rng.below(2000)).into());
        match self.rng.below(720) {
            0..300 => self.play(tab),
            300..400 => self.settle(tab),
            400..460 => _ = with!(self.tabs[tab].0, game => game.sync()),
            460..510 => _ = with!(self.tabs[tab].0, game => game.undo()),
            510..525 => _ = with!(self.tabs[tab].0, game => game.redo()),
            525..530 => _ = with!(self.tabs[tab].0, game => game.seek(self.rng.index(10))),
            530..565 => {
                let deal = self.deal(tab);
                with!(self.tabs[tab].0, game => game.deal(&deal).unwrap());
            }
            565..585 => self.race(tab % 3, (tab + 1) % 3),
            roll @ 585..612 => {
                let Some((id, stored)) = self.stored_game(tab) else { return };
                let edit = match roll {
                    ..595 => {
                        return with!(self.tabs[tab].0, game => game.resume_recording(id, stored).unwrap());
                    }
                    595..605 => Edit::Bin(local.now()),
                    605..609 => Edit::Restore,
                    _ => Edit::Purge,
                };
                if edit == Edit::Purge {
                    self.owed.retain(|line, _| !line_of(&stored.save).starts_with(line));
                }
                let _ = self.device.edit(id, &stored, edit);
            }
            612..616 => {
                self.files.push(self.device.export(with!(self.tabs[tab].0, game => game.backup())))
            }
            616..619 => self
                .files
                .push(with!(self.tabs[tab].0, game => shared_file(game.id(), game.recording()))),
            619..621 => {
                let file = self.strangers_file();
                self.files.push(file);
            }
            621..630 => {
                let _ = self
                    .files
                    .get(self.rng.index(self.files.len()))
                    .map(|file| self.device.import(file));
                with!(self.tabs[tab].0, game => self.device.recover(game));
            }
            630..632 => self.reset(),
            632..636 => self.practise(),
            636..646 => local.0.quota.set(Some(
                local.contents().values().map(String::len).sum::<usize>() + self.rng.index(60),
            )),
            646..649 => local.0.unreadable.set(true),
            649..658 => self.device.database.iter().for_each(|database| database.is_full.set(true)),
            658..688 => self.heal(),
            688..698 => self.flushed = local.contents(),
            698..700 if self.device.database.is_some() => local.0.contents.borrow_mut().clear(),
            698..712 => self.close(tab),
            _ => self.kill(),
        }
    }

    /// Returns how many games there are.
    fn check(&self, device: &Device, place: &str) -> usize {
        let (seed, contents) = (self.seed, device.contents());
        let lines: Vec<_> = device.games().iter().map(|(_, game)| line_of(&game.save)).collect();
        for line in self.owed.keys() {
            // A tab that has not heard of that may make the very same moves again.
            let was_replaced = self
                .replaced
                .iter()
                .any(|(whole, stays)| whole.starts_with(line) && line.len() > *stays);
            assert!(
                was_replaced || lines.iter().any(|kept| kept.starts_with(line)),
                "life {seed}: {line:?} is missing {place}"
            );
        }
        let records = contents
            .get(&key(Kind::Twenty48, "records"))
            .map(|text| Records::decode(text).unwrap());
        let best = records.iter().flat_map(Records::bests).map(|best| best.value).max();
        assert!(best.unwrap_or(0) >= self.best, "life {seed}: the best score is missing {place}");
        let practice = contents
            .get(&key(self.kind(0), "practice"))
            .map(|text| Progress::decode(text).unwrap());
        let has = |theme: &String| {
            practice.as_ref().is_some_and(|it| it.lessons().contains(&theme.as_str()))
        };
        assert!(self.lessons.iter().all(has), "life {seed}: a lesson is missing {place}");
        lines.len()
    }
}

fn live(seed: u64) -> usize {
    let (tabs, names, flushed, owed, replaced, best, practice, lessons, files) = Default::default();
    let (rng, device) = (Rng::new(Seed(seed)), Device::new(seed % 5 != 4));
    let mut life = Life {
        seed,
        rng,
        device,
        tabs,
        names,
        flushed,
        owed,
        replaced,
        best,
        practice,
        lessons,
        files,
    };
    life.kill();
    (0..ACTIONS_IN_A_LIFE).for_each(|_| life.act());
    life.catch_up();
    assert!(life.owed.values().all(Option::is_none), "life {seed}: saving did not resume");
    life.kill();
    let elsewhere = Device::new(true);
    elsewhere.import(&life.device.export(Vec::new())).unwrap();
    life.check(&elsewhere, "after an export and an import");
    life.check(&life.device, "from the archive")
}

#[test]
fn nothing_goes_missing() {
    let setting =
        |name, default: u64| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (actions, first) = (setting("ACTIONS", 15_000), setting("SEED", 0));
    let games: usize = (first..first + actions.div_ceil(ACTIONS_IN_A_LIFE)).map(live).sum();
    println!("{actions} actions: none of {games} games went missing");
    assert!(games as u64 > actions / 100);
}
