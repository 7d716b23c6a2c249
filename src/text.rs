//! Splitting text at an ASCII mark. `str`'s own searchers, and the messages for slicing it wrongly,
//! would add some 4 KB to the first load.

/// The text before the first `mark` and the text after it.
pub(crate) fn cut(text: &str, mark: u8) -> Option<(&str, &str)> {
    let place = text.bytes().position(|byte| byte == mark)?;
    Some((text.get(..place)?, text.get(place + 1..)?))
}

/// The pieces between marks. A mark at the very end adds no empty piece.
pub(crate) fn pieces(mut text: &str, mark: u8) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = cut(text, mark).or((!text.is_empty()).then_some((text, "")))?;
        Some(piece)
    })
}

/// The text after `prefix`, if it starts so.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| *start == prefix).map(|(_, rest)| rest)
}
