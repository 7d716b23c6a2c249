//! The 2048 coach against the plain rules.

use tilebox::Direction::{self, Down, Left, Right};
use tilebox::twenty48::coach::{
    Bitboard, Budget, Coach, Grade, Reason, Review, RowMoves, Search, Weights, risk,
};
use tilebox::twenty48::{Board, Transcript, Twenty48, tile_value};
use tilebox::{History, Rng, Seed};

fn board(text: &str) -> Board {
    Board::parse(text).unwrap()
}

fn bits(board: &Board) -> Bitboard {
    Bitboard(board.ranks().iter().rfold(0, |bits, &rank| bits << 4 | u64::from(rank)))
}

fn played(size: usize, seed: u64, most_moves: usize, random_percent: u32) -> History<Twenty48> {
    let (mut coach, mut rng) = (Coach::default(), Rng::new(Seed(seed)));
    let mut game = History::new(Twenty48::dealt(size, false, Seed(seed)).unwrap());
    while !game.is_over() && game.cursor() < most_moves {
        let best = coach.best_move(&game.position().board, false, Budget(3000)).unwrap();
        game.play(if rng.below(100) < random_percent { rng.below(4) as u16 } else { best as u16 })
            .unwrap();
    }
    game
}

fn reviewed(game: &History<Twenty48>) -> Review {
    let mut review = Review::new(&Transcript::of(game).unwrap(), false).unwrap();
    assert_eq!(review.advance(&mut Coach::default(), usize::MAX), 1.0);
    review
}

#[test]
fn the_move_tables_match_the_rules_on_every_row_and_column() {
    for row in 0..=u16::MAX {
        let line = [0, 4, 8, 12].map(|shift| tile_value((row >> shift & 15) as u8));
        for (first, step) in [(0, 1), (usize::from(row % 4) * 4, 1), (usize::from(row % 4), 4)] {
            let mut values = [0; 16];
            (0..4).for_each(|place| values[first + place * step] = line[place]);
            let board = Board::from_values(&values).unwrap();
            for way in Direction::ALL {
                match board.slid(way) {
                    Some(after) if after.top_rank() > 15 => {
                        assert_eq!(Bitboard::pack(&board), None)
                    }
                    after => assert_eq!(
                        RowMoves::shared().slid(bits(&board), way),
                        after.as_ref().map(bits)
                    ),
                }
            }
        }
    }
}

/// Expectimax straight from its definition, on the plain board.
fn brute_force(
    after: &Board,
    depth: u32,
    four_odds: f64,
    leaf: &dyn Fn(&Board) -> f64,
    dead: f64,
) -> f64 {
    if depth == 0 {
        return leaf(after).max(dead);
    }
    let mut sum = 0.0;
    for cell in after.empty_cells() {
        for (tile, odds) in [(2, 1.0 - four_odds), (4, four_odds)] {
            let mut values = after.values();
            values[cell] = tile;
            let moves = Direction::ALL
                .into_iter()
                .filter_map(|way| Board::from_values(&values).unwrap().slid(way));
            sum += odds
                * moves
                    .map(|next| brute_force(&next, depth - 1, four_odds, leaf, dead))
                    .fold(dead, f64::max);
        }
    }
    sum / after.empty_cells().count() as f64
}

#[test]
fn shallow_search_matches_a_brute_force() {
    let (game, mut search) = (played(4, 3, 2000, 15), Search::new(Weights::TUNED));
    for (moves, depth) in
        (0..game.cursor()).rev().step_by(7).take(36).zip([3, 2, 1, 2].into_iter().cycle())
    {
        let (board, four_odds) =
            (game.position_at(moves).board, if moves % 3 == 0 { 0.0 } else { 0.1 });
        let found = search.exhaustive(bits(&board), four_odds, depth);
        let leaf =
            |leaf: &Board| f64::from(search.evaluate(bits(leaf)) - search.evaluate(bits(&board)));
        let dead = search.losing_value(bits(&board));
        for (way, found) in Direction::ALL.into_iter().zip(found) {
            let expected =
                board.slid(way).map(|after| brute_force(&after, depth, four_odds, &leaf, dead));
            assert_eq!(found.is_some(), expected.is_some());
            assert!(
                (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-5 * -dead,
                "{found:?} {expected:?}"
            );
        }
    }
}

#[test]
fn the_pruned_search_gives_up_next_to_nothing() {
    let (game, mut search) = (played(4, 3, 2000, 15), Search::new(Weights::TUNED));
    let best = |values: [Option<f64>; 4]| {
        let possible = (0..4).filter_map(|way| Some((way, values[way]?)));
        possible.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    };
    // What it gives up by the measure of a full search, and what an average move would.
    let (mut lost, mut at_stake) = (0.0, 0.0);
    for moves in (0..game.cursor()).rev().step_by(3).take(80) {
        let board = bits(&game.position_at(moves).board);
        let (pruned, full) = (search.within(board, 0.1, 20_000), search.exhaustive(board, 0.1, 4));
        assert_eq!(pruned.map(|it| it.is_some()), full.map(|it| it.is_some()));
        let shortfalls: Vec<_> = full.iter().flatten().map(|value| best(full).1 - value).collect();
        lost += best(full).1 - full[best(pruned).0].unwrap();
        at_stake += shortfalls.iter().sum::<f64>() / shortfalls.len() as f64;
    }
    assert!(lost < 0.03 * at_stake, "{lost} of {at_stake}");
}

#[test]
fn without_its_networks_the_coach_still_makes_4096() {
    let tops = [1, 2, 3].map(|seed| played(4, seed, 2200, 0).position().board.top_rank());
    assert!(tops.iter().filter(|&&rank| rank == 12).count() >= 2, "{tops:?}");
}

#[test]
fn answers_do_not_depend_on_earlier_questions() {
    let (game, mut used) = (played(4, 5, 300, 0), Coach::default());
    let merits = |coach: &mut Coach, moves| {
        let opinions = coach.compare(&game.position_at(moves).board, false, Budget::FAST);
        opinions.iter().map(|opinion| (opinion.direction, opinion.merit)).collect::<Vec<_>>()
    };
    for moves in 290..296 {
        assert_eq!(merits(&mut used, moves), merits(&mut Coach::default(), moves));
    }
}

#[test]
fn a_stuck_board_has_no_move_and_huge_tiles_get_a_sound_one() {
    let best = |text| Coach::default().best_move(&board(text), false, Budget::FAST);
    assert_eq!(best("2,4,2/4,2,4/2,4,2"), None);
    assert_eq!(best("65536,65536,8,4/4,8,16,32/8,16,32,64/4,2,8,16"), Some(Left));
    assert_eq!(
        best("4,2,8,16/8,16,32,64/4,8,16,32/4,8,32768,32768")
            .map(|way| way == Right || way == Down),
        Some(true)
    );
    // Down would end the game whichever tile came.
    assert_eq!(best("2,4,8,16/256,128,64,32/512,1024,2048,4096/2,131072,2,0"), Some(Right));
}

#[test]
fn other_sizes_are_played_far_better_than_at_random() {
    let score = |size, random| {
        (0..4).map(|seed| played(size, seed, 900, random).position().score).sum::<u64>()
    };
    assert!(score(3, 0) > 5 * score(3, 100));
    assert!(!played(5, 1, 2000, 0).is_over() && played(5, 1, 2000, 100).is_over());
}

#[test]
fn the_risk_is_exact_and_follows_the_odds_of_a_four() {
    let only_a_two_fits = board("2,0,8/16,32,64/8,16,32");
    assert_eq!((risk(&only_a_two_fits, false), risk(&only_a_two_fits, true)), (0.1, 0.0));
    let only_a_four_fits = board("4,0,8/16,32,64/8,16,32");
    assert_eq!((risk(&only_a_four_fits, false), risk(&only_a_four_fits, true)), (0.9, 1.0));
    assert_eq!(risk(&board("4,0,0/16,32,64/8,16,32"), false), 0.0);
}

#[test]
fn reasons_name_what_happened() {
    let reason = |text, played, better| Reason::between(&board(text), played, better, false);
    assert_eq!(
        reason("8,512,64,4/2,0,0,0/4,0,0,0/0,2,0,0", Down, Right),
        Reason::Edge { tile: 512 }
    );
    assert_eq!(
        reason("512,64,8,0/2,0,4,0/0,0,0,0/0,0,0,0", Down, Left),
        Reason::Corner { tile: 512 }
    );
    assert_eq!(
        reason("512,64,64,2/16,8,4,0/8,0,0,0/2,0,0,0", Down, Left),
        Reason::Merge { tile: 64 }
    );
    let risky = "2,4,8,16/256,128,64,32/512,1024,2048,4096/2,8192,2,0";
    assert_eq!(reason(risky, Down, Right), Reason::Risk { played: 1.0, better: 0.1 });
}

#[test]
fn a_review_ranks_players_and_blames_only_real_choices() {
    let games = [0, 15, 100].map(|random| played(4, 2, 600, random));
    let reviews = games.each_ref().map(reviewed);
    let [good, middling, poor] = reviews.each_ref().map(Review::report);
    assert!(good.accuracy > middling.accuracy + 0.1 && middling.accuracy > poor.accuracy + 0.1);
    assert!(
        (1..=5).contains(&poor.moments.len())
            && poor.health[0] > 0.4
            && poor.health.last() < Some(&0.2)
    );
    for (game, review) in games.iter().zip(&reviews) {
        for fault in review.faults() {
            assert_eq!(game.log()[fault.index], fault.played as u16);
            assert!(
                fault.better != fault.played
                    && game.position_at(fault.index).board.slid(fault.better).is_some()
            );
            assert!(fault.better_health > fault.played_health);
        }
    }
}

#[test]
fn a_ruinous_move_is_blamed_even_beside_huge_tiles() {
    for corner in [256, 1 << 20] {
        // Down loses whichever tile comes; Left merges the 64s.
        let trap = board(&format!("{corner},128,64,64/16,32,8,16/8,4,32,8/4,2,4,0"));
        let grade = |way: Direction| {
            let mut game = History::new(Twenty48::entered(trap, false, Seed(1)));
            assert!(game.play(way as u16).unwrap());
            reviewed(&game).report().moments.first().map(|moment| moment.grade)
        };
        assert_eq!(grade(Left), None);
        assert_eq!(grade(Down), Some(Grade::Blunder));
    }
}
