//! The one error type: a sentence that a player can read and a page can translate.

use std::fmt::{self, Display};

/// Why something was refused.
///
/// The English template doubles as the key in the page's language files, so its wording and the
/// values that fill `{0}`, `{1}`… are kept apart.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem(Box<Sentence>);

/// What sort of thing went wrong, for a caller to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument, a link or a typed text makes no sense.
    Invalid,
    /// A stored text or a file is damaged or cut short.
    Damaged,
    /// Only a later release can read it.
    Newer,
    /// It is past a stated limit.
    TooLarge,
    /// What was asked for is no longer there.
    Missing,
    /// Storage cannot be read or written.
    Storage,
}

// Boxed because a small error shrinks every function that returns one, and so the download.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(rename = "Problem"))]
struct Sentence {
    kind: ErrorKind,
    template: &'static str,
    values: Vec<String>,
}

/// The result of anything that can be refused.
pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub(crate) fn new(kind: ErrorKind, template: &'static str, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self(Box::new(Sentence { kind, template, values }))
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The sentence with its `{0}` placeholders unfilled.
    pub fn template(&self) -> &'static str {
        self.0.template
    }

    /// What fills the placeholders, in order.
    pub fn values(&self) -> &[String] {
        &self.0.values
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.0.template.chars();
        while let Some(letter) = letters.next() {
            if letter == '{' {
                let index = letters.next().and_then(|digit| digit.to_digit(10));
                letters.next();
                let value = index.and_then(|index| self.0.values.get(index as usize));
                out.write_str(value.map_or("", String::as_str))?;
            } else {
                fmt::Write::write_char(out, letter)?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}

/// Builds a [`Problem`], of the kind `Invalid` unless another comes first. The language tests find
/// every sentence by this macro's name.
macro_rules! problem {
    ($kind:ident: $template:literal $(, $value:expr)* $(,)?) => {
        $crate::Problem::new($crate::ErrorKind::$kind, $template, &[$(&$value),*])
    };
    ($($sentence:tt)*) => {
        $crate::problem::problem!(Invalid: $($sentence)*)
    };
}
pub(crate) use problem;

/// The start of a player's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.chars();
    let mut start: String = letters.by_ref().take(20).collect();
    if letters.next().is_some() {
        start.push('…');
    }
    start
}
