//! The store that games are kept in, and a wrapper under which it never fails.

/// The store would not do what was asked: it is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// Text under text keys, like the browser's `localStorage`.
pub trait Store {
    /// The text under a key.
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// Writes the text under a key, or removes the key for `None`.
    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused>;
    /// Every key, in any order.
    fn keys(&self) -> Result<Vec<String>, Refused>;
}

type Write = (String, Option<String>);

/// Holds refused writes in memory and retries them, in order, with each later one. The order
/// matters: a text is only overwritten or removed once its copy has been stored.
pub(super) struct PatientStore {
    store: Box<dyn Store>,
    waiting: Vec<Write>,
    /// After a failed read nothing is written: it might replace something that we could not see.
    blind: bool,
    /// During a transaction, what each write replaced.
    replaced: Option<Vec<Write>>,
}

impl PatientStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, waiting: Vec::new(), blind: false, replaced: None }
    }

    pub fn is_saved(&self) -> bool {
        self.waiting.is_empty() && !self.blind
    }

    pub fn get(&mut self, key: &str) -> Option<String> {
        if let Some((_, text)) = self.waiting.iter().find(|(waiting, _)| waiting == key) {
            return text.clone();
        }
        let text = self.store.get(key);
        self.blind |= text.is_err();
        text.ok()?
    }

    pub fn set(&mut self, key: &str, text: Option<String>) {
        if self.replaced.is_some() {
            let before = (key.to_owned(), self.get(key));
            self.replaced.get_or_insert_default().push(before);
        }
        self.waiting.retain(|(waiting, _)| waiting != key);
        self.waiting.push((key.to_owned(), text));
        self.retry();
    }

    /// Removes a key ahead of any waiting writes, which may then find room.
    pub fn remove_now(&mut self, key: &str) {
        self.waiting.retain(|(waiting, _)| waiting != key);
        self.waiting.insert(0, (key.to_owned(), None));
        self.retry();
    }

    fn retry(&mut self) {
        while let Some((key, text)) = self.waiting.first()
            && !self.blind
            && self.store.set(key, text.as_deref()).is_ok()
        {
            self.waiting.remove(0);
        }
    }

    /// The keys that start with `prefix`.
    pub fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys().unwrap_or_default();
        for (waiting, text) in &self.waiting {
            keys.retain(|key| key != waiting);
            if text.is_some() {
                keys.push(waiting.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Starts noting writes, so that they can be taken back. Call it only while all is saved.
    pub fn begin(&mut self) {
        self.replaced = Some(Vec::new());
    }

    pub fn commit(&mut self) {
        self.replaced = None;
    }

    pub fn roll_back(&mut self) {
        self.waiting.clear();
        let mut replaced = self.replaced.take().unwrap_or_default();
        while let Some((key, text)) = replaced.pop() {
            self.set(&key, text);
        }
    }
}
