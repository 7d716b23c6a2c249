//! Positions as people type and paste them.

use tilebox::{slide, twenty48};

#[test]
fn every_common_way_of_writing_a_board_gives_the_same_one() {
    for text in [
        "2,0,0/0,4,0/0,0,16",
        "2,0,0/0,4,0/0,0,16/",
        "2 0 0\n0 4 0\n0 0 16",
        "\u{feff}2, 0, 0\r\n\r\n0, 4, 0\r\n0, 0, 16\r\n\r\n",
        "2 . .\r. 4 .\r- - 16",
        "2\t\t\n\t4\t\n\t\t16\n",
        "2,,\n,4,\n,,16",
        "2,0,0,\n0,4,0,\n0,0,16",
        "2;0;0\n0;4;0\n0;0;16",
        "2 0 0;\n0 4 0;\n0 0 16;",
        "2,0,0;\n0,4,0;\n0,0,16;",
        "2,0,0; 0,4,0; 0,0,16",
        "2;0;0/0;4;0/0;0;16",
        "2/0/0\n0/4/0\n0/0/16",
        "[[2, 0, 0], [0, 4, 0], [0, 0, 16]]",
        "[\n  [2,0,0],\n  [0,4,0],\n  [0,0,16]\n]",
        "[2 0 0; 0 4 0; 0 0 16]",
        "(2,0,0)(0,4,0)(0,0,16)",
        "\"2\",\"\",\"\"\n\"\",\"4\",\"\"\n\"\",\"\",\"16\"",
        "| 2 | . | . |\n|---|---|---|\n| . | 4 | . |\n| . | . | 16 |",
        "２，０，０／０，４，０／０，０，１６",
        "2\u{a0}0\u{a0}0\n0 4 0\n0 0 16",
        "2,0,0,0,4,0,0,0,16",
        "2.0,0.0,0.0\n0.0,4.0,0.0\n0.0,0.0,16.0",
    ] {
        assert_eq!(
            twenty48::Board::parse(text).map(|board| board.values()),
            Ok(vec![2, 0, 0, 0, 4, 0, 0, 0, 16]),
            "{text:?}"
        );
    }
}

#[test]
fn a_blank_last_field_is_the_blank_and_a_trailing_mark_is_not() {
    for text in ["1,2,3\n4,5,", "1,2,3,\n4,5,0,", "1\t2\t3\n4\t5\t", "01 02 03\n04 05 _"] {
        assert_eq!(slide::Board::parse(text), slide::Board::solved(2, 3), "{text:?}");
    }
}

#[test]
fn anything_doubtful_is_refused_with_the_row_and_the_cause() {
    for (text, message) in [
        (" \n ", "The position is empty."),
        ("2,0,0/0,4/0,0,16", "Row 2 needs 3 cells, as there are 3 rows, but has 2."),
        ("2,0,0/0,4,0/0,0,3", "Row 3: 3 is not a tile. Tiles are 2, 4, 8, 16…"),
        ("1,0,0/0,0,0/0,0,0", "Row 1: 1 is not a tile. Tiles are 2, 4, 8, 16…"),
        ("2,0,0/0,-4,0/0,0,0", "Row 2: “-4” is not a tile number."),
        ("2,0,0/0,2.5,0/0,0,0", "Row 2: “2.5” is not a tile number."),
        ("2,0,0/0,2.000,0/0,0,0", "Row 2: “2.000” is not a tile number."),
        ("2,0,0/0,<b>,0/0,0,0", "Row 2: “<b>” is not a tile number."),
        ("2 0 0\n0 2,048 0\n0 0 0", "Row 2 needs 3 cells, as there are 3 rows, but has 4."),
        ("2,0,0/0,0,0/0,0,2199023255552", "Row 3: the largest tile allowed is 1099511627776."),
        ("2,0,0,0,4", "Put each row on a line of its own, or a / between rows."),
        ("2,0/0,0", "A board has 3 to 8 rows, not 2."),
        (&"2,".repeat(6000), "The position is too long. It can be at most 10000 characters."),
    ] {
        assert_eq!(twenty48::Board::parse(text).unwrap_err().to_string(), message);
    }
}
