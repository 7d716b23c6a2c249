//! No mutation of a save, link, position or import panics or alters what is stored.

use crate::common::hostile::{Parser, Samples};

fn survives(parser: Parser) {
    let samples = Samples::new();
    let accepted = (0..2000).filter(|&seed| samples.attack(parser, seed)).count();
    // Both outcomes must be common, or the mutations are not reaching the code that matters.
    assert!((100..1900).contains(&accepted), "{accepted} of 2000 were accepted");
}

#[test]
fn damaged_saves() {
    survives(Parser::Save);
}

#[test]
fn damaged_links() {
    survives(Parser::Link);
}

#[test]
fn damaged_positions() {
    survives(Parser::Position);
}

#[test]
fn damaged_imports() {
    survives(Parser::Import);
}

#[test]
fn damaged_files_of_other_programs() {
    survives(Parser::Outside);
}
