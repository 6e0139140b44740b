//! Where a review says that a game was lost.

use tictactree::game::{Cause, Defeat, Flaw, Grade, OpeningRule, Seat};
use tictactree::rules::{Choice, Ending, Foul, GameResult};
use tictactree::support::language::{Language, Messages, Phrase};
use tictactree::{
    Cell, Control, GameState, Level, Limits, Mark, Match, Move, Review, Rule, Rules, Searcher,
    Value, Variant,
};

use crate::match_support::{fixture, play, played, read, sgf};
use crate::support::*;

fn review(game: &Match, nodes: u64) -> Review {
    let (end, mut searcher) = (game.main_end(), Searcher::new());
    let moves = game.gradable_moves(end);
    let Some(first) = game.main_line().iter().position(|it| Some(it) == moves.first()) else {
        return Review::default();
    };
    let cells: Vec<_> = moves.iter().filter_map(|&it| game.turn(it)?.played.cell()).collect();
    let start = game.state_at(game.node_after(first));
    let review = searcher.review(&start, &cells, Limits::new().with_nodes(nodes)).unwrap();
    review.with_given_moves(game.ungraded_among(end))
}

fn defeat(game: &Match) -> Defeat {
    game.defeat(game.main_end(), &review(game, 60_000)).unwrap()
}

fn english(sentences: impl IntoIterator<Item = Phrase>) -> String {
    let messages = Messages::new(Language::En);
    sentences.into_iter().map(|it| messages.say(it)).collect::<Vec<_>>().join(" ")
}

fn resigned(mut game: Match, loser: Mark) -> Match {
    game.declare(GameResult::win(loser.opponent(), Ending::Resignation));
    game
}

fn swap2(moves: &str) -> Match {
    let mut game = Match::new(Rules::GOMOKU);
    game.set_opening_rule(OpeningRule::Swap2);
    play(&mut game, moves);
    game
}

#[test]
fn each_way_to_lose_is_named() {
    let mut given = game(Rules::CLASSIC, "a3 b3 b2 c1 a1 a2 c3");
    given.set_given_moves(2);
    let mut set_up = Match::starting_at(position("xo./.../..."));
    play(&mut set_up, "b2 c1 a1 a2 c3");
    for (game, cause, number) in [
        (game(Rules::CLASSIC, "a3 b2 c1 a1 c3 b3 c2"), Cause::Move, 4),
        (given, Cause::Opening, 2),
        (set_up, Cause::SetUp, 0),
        (game(rules("4x4k3"), "b2 c3 c2 a2 d2"), Cause::Start, 0),
        (game(Rules::CLASSIC, "b2 pass a1 c3 c1 b1 a3"), Cause::BeforePass, 2),
        (swap2("h8 a1 i8 keep a3 j8 a5 k8 g8 l8"), Cause::Colour, 3),
        (swap2("h8 a1 i8 swap a3 j8 a5 k8 g8 l8"), Cause::UnevenOpening, 3),
        (resigned(swap2("h8 a1 i8 keep"), Mark::O), Cause::Opening, 3),
        (read(fixture("losing-offer.sgf")), Cause::Offer, 5),
        (resigned(game(Rules::CLASSIC, "b2 a1"), Mark::X), Cause::OffBoard, 2),
        (resigned(game(Rules::CLASSIC, "a1 b1"), Mark::X), Cause::OffBoard, 2),
        (resigned(Match::new(Rules::CLASSIC), Mark::X), Cause::OffBoard, 0),
    ] {
        let defeat = defeat(&game);
        assert_eq!((defeat.cause, game.number_of(defeat.node)), (cause, number), "{}", sgf(&game));
    }
    let winning = resigned(game(Rules::CLASSIC, "a1 b1"), Mark::X);
    assert_eq!(
        english(defeat(&winning).describe(&winning)),
        "Off the board: X resigned after move 2. X had a forced win then."
    );
}

#[test]
fn a_game_can_slip_away_in_small_steps() {
    let game = resigned(played(Rules::GOMOKU, "a1 a3 c1 c3 e1 e3 g1 g3 i1 i3 k1 k3"), Mark::X);
    let mut review = review(&game, 100);
    let estimate = |share: f32| serde_json::from_value(share.into()).unwrap();
    for (index, it) in review.moves.iter_mut().enumerate() {
        let of_x = |ply: usize| estimate(0.5 - 0.075 * ply.div_ceil(2) as f32);
        (it.estimate_before, it.estimate_after) = (of_x(index), of_x(index + 1));
        if it.mark == Mark::O {
            (it.estimate_before, it.estimate_after) =
                (of_x(index).flipped(), of_x(index).flipped());
        }
        (it.value_before, it.value_after) = Default::default();
        (it.grade, it.better) = (Grade::Good, None);
    }
    let defeat = game.defeat(game.main_end(), &review).unwrap();
    assert_eq!(
        (defeat.cause, game.number_of(defeat.since), game.number_of(defeat.node)),
        (Cause::SmallSteps, 1, 11)
    );
}

#[test]
fn a_foul_is_named_whether_it_is_played_or_forced() {
    let threes = "f8 a1 g8 a3 h9 a5 h10 a7";
    // White's four from d4 to g7 can be blocked only at h8.
    let forced = "f8 d4 g8 e5 h9 f6 c3 a15 h10 g7";
    for (moves, kind, is_played, is_forced) in [
        (format!("{threes} h8"), Foul::DoubleThree, true, false),
        ("e8 a1 f8 a3 g8 a5 h9 a7 h10 a9 h11 a11 h8".into(), Foul::DoubleFour, true, false),
        ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8".into(), Foul::Overline, true, false),
        (format!("{forced} h8"), Foul::DoubleThree, true, true),
        (format!("{forced} o1 h8"), Foul::DoubleThree, false, true),
    ] {
        let game = game(Rules::RENJU, &moves);
        let defeat = defeat(&game);
        let foul = defeat.foul.unwrap();
        assert_eq!(
            (foul.cell, foul.foul, foul.is_played, foul.is_forced),
            (cell("h8"), kind, is_played, is_forced)
        );
        let words = english(defeat.describe(&game));
        assert!(words.contains("h8") && words.contains(&kind.name().replace('-', " ")), "{words}");
    }
    let before = game(Rules::RENJU, "f8 d4 g8 e5 h9 f6 c3 a15");
    let mistake = review(&game(Rules::RENJU, forced), 60_000).moves.remove(8);
    assert_eq!(
        english(mistake.describe_flaw(before.state())),
        "h10 allows a four at g7. In the end Black’s only defence is h8, a forbidden double three."
    );
}

#[test]
fn a_foul_that_the_release_stored_as_another_flaw_opens_as_a_foul() {
    let mut game = game(Rules::RENJU, "f8 a1 g8 a3 h9 a5 h10 a7 h8");
    game.keep_review(game.main_end(), &review(&game, 60_000));
    let stored = sgf(&game).replace(" foul]", " allowed-forced-win]");
    assert_ne!(stored, sgf(&game));
    let opened = read(stored);
    assert_eq!(opened.grade(opened.main_end()).unwrap().flaw, Some(Flaw::Foul));
}

#[test]
fn a_game_that_the_release_graded_names_where_it_was_lost() {
    let mut lost = 0;
    let home = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/release_0_1/home/games");
    for file in std::fs::read_dir(home).unwrap() {
        let game = read(std::fs::read(file.unwrap().path()).unwrap());
        let (end, winner) = (game.main_end(), game.result().and_then(GameResult::winner));
        if let (Some(kept), Some(winner)) = (game.kept_review(end), winner) {
            assert_eq!(game.defeat(end, &kept).unwrap().loser, winner.opponent());
            lost += 1;
        }
    }
    assert!(lost > 0);
}

/// Careless play near the last move, with passes and fouls, until it ends or someone gives up.
/// In half of the games both sides play well after the opening, which so keeps its weight.
fn careless_game(rules: Rules, opening: Option<OpeningRule>, rng: &mut fastrand::Rng) -> Match {
    let mut game = match rules.rule().is_in_a_row() && opening.is_none() && rng.u8(..4) == 0 {
        true => Match::starting_at(random_set_up(rules, rules.cells().count() - 4, rng)),
        false => Match::new(rules),
    };
    assert!(opening.is_none_or(|rule| game.set_opening_rule(rule)));
    let (mut last, length) = (rules.centre(), rng.usize(..70));
    let is_keen = rng.bool();
    while game.result().is_none() && game.ply() < length {
        if is_keen && game.opening_step().is_none() && game.ply() > 1 {
            let (master, limits) = (Level::Master.into(), Limits::new().with_nodes(300));
            let best = game.state().choose(master, Some(0), limits, &Control::new()).best;
            game.play(best.unwrap().into()).unwrap();
            continue;
        }
        let mut cells: Vec<Cell> = game.state().free_cells().collect();
        cells.sort_by_cached_key(|it| {
            it.row().abs_diff(last.row()).max(it.column().abs_diff(last.column())) + rng.usize(..2)
        });
        let mut choices = [Choice::Swap, Choice::Keep, Choice::AddTwo, Choice::OfferTen];
        rng.shuffle(&mut choices);
        let choices = choices.map(Move::Choose).into_iter().chain([Move::Announce(rng.u8(1..=3))]);
        let choices = choices.filter(|_| game.opening_step().is_some());
        let withdraws = rng.u8(..8) == 0;
        let step = game.opening_step();
        let placements = cells
            .iter()
            .filter_map(|&it| step.as_ref().map_or(Some(it.into()), |step| step.move_at(it)))
            .filter(|it| withdraws || !matches!(it, Move::Withdraw(_)));
        let pass = (rng.u8(..40) == 0).then_some(Move::Pass);
        let moves: Vec<Move> = pass.into_iter().chain(choices).chain(placements).collect();
        let played = moves.into_iter().find(|&it| game.play(it).is_ok()).unwrap();
        last = played.cell().unwrap_or(last);
    }
    if opening.is_none() && rng.u8(..4) == 0 {
        game.set_given_moves(rng.usize(..6));
    }
    if game.result().is_none() {
        let ending = [Ending::Resignation, Ending::Time][rng.usize(..2)];
        game.declare(GameResult::win(Mark::BOTH[rng.usize(..2)], ending));
    }
    game
}

/// Checks the cause against the record and the graph, without the library's own reasoning.
fn check(game: &Match, review: &Review, defeat: Defeat) {
    let (end, loser) = (game.main_end(), defeat.loser);
    let nodes = game.gradable_moves(end);
    let shares: Vec<f32> = review.prospects(loser).iter().map(|it| it.1.share()).collect();
    let at = nodes.iter().position(|&it| it == defeat.node).map_or(0, |index| index + 1);
    let stays_poor = || shares[at..].iter().all(|&share| share < 0.35);
    let chooser = || {
        let choices = game.seated_turns_to(end).filter(|it| matches!(it.1.played, Move::Choose(_)));
        choices.last().map(|it| it.0)
    };
    let seat: Seat = game.seat_at(end, loser);
    let ends_badly = shares.last().is_some_and(|&share| share < 0.2);
    assert_eq!(defeat.cause != Cause::OffBoard, ends_badly);
    assert!(
        match defeat.cause {
            Cause::OffBoard => game.state().outcome().is_none() && defeat.value != Value::Loss,
            Cause::Move => {
                let blamed = &review.moves[at - 1];
                blamed.mark == loser
                    && blamed.grade >= Grade::Inaccuracy
                    && defeat.slip == Some(at - 1)
                    && shares[at..].iter().all(|&share| share < shares[at - 1])
            }
            Cause::Offer => {
                let mut before = game.clone();
                before.go_to(defeat.node);
                before.seek(before.ply() - 1);
                let wanted = before.opening_step().and_then(|step| step.offers_wanted());
                at == 1 && Some(game.offers_before(defeat.node).len()) == wanted && shares[1] < 0.45
            }
            Cause::Colour => stays_poor() && chooser() == Some(seat),
            Cause::UnevenOpening => stays_poor() && chooser() == Some(seat.other()),
            Cause::Opening => stays_poor() && game.given_moves() > 0,
            Cause::SetUp => stays_poor() && game.start().marks().count() > 0,
            Cause::Start => stays_poor() && *game.start() == GameState::new(game.rules()),
            Cause::BeforePass =>
                stays_poor() && game.turn(defeat.node).unwrap().played == Move::Pass,
            Cause::SmallSteps => {
                let since = nodes.iter().position(|&it| it == defeat.since).unwrap();
                stays_poor()
                    && since + 1 < at
                    && review.moves[since..at]
                        .iter()
                        .all(|it| it.mark != loser || it.grade < Grade::Blunder)
            }
            _ => false,
        },
        "{defeat:?} {shares:?}\n{}",
        sgf(game)
    );
    if game.state().result().is_some_and(|it| it.ending == Ending::Foul) {
        assert!(defeat.foul.is_some(), "{}", sgf(game));
    }
}

#[test]
fn every_lost_game_names_where_and_so_does_its_file() {
    let under = |board: &str, rule| rules(board).with_rule(rule).unwrap();
    let small = [Rules::CLASSIC, Rules::MISERE, Rules::VANISHING, Rules::GRAVITY, Rules::ULTIMATE];
    let in_a_row = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact];
    let free = small
        .into_iter()
        .chain(["4x4k3", "5x5k4"].map(rules))
        .chain(in_a_row.map(|it| under("11x11k5", it)));
    let opened = OpeningRule::ALL.iter().flat_map(|&opening| {
        let fitting = [Rules::GOMOKU, Rules::RENJU].into_iter().filter(move |&it| opening.fits(it));
        fitting.map(move |rules| (rules, Some(opening)))
    });
    let kinds: Vec<_> = free.map(|rules| (rules, None)).chain(opened).collect();
    let languages = Vec::from_iter(Language::ALL.iter().copied().map(Messages::new));
    let mut causes = std::collections::BTreeSet::new();
    for (seed, (rules, opening)) in (0..).zip(kinds.repeat(12)) {
        let mut game = careless_game(rules, opening, &mut fastrand::Rng::with_seed(seed));
        let (end, review) = (game.main_end(), review(&game, 1_500));
        let defeat = game.defeat(end, &review);
        let loser = game.result().and_then(GameResult::winner).map(Mark::opponent);
        assert_eq!(defeat.map(|it| it.loser), loser, "seed {seed}");
        let Some(defeat) = defeat else { continue };
        check(&game, &review, defeat);
        causes.insert(defeat.cause);

        let mut sentences = defeat.describe(&game);
        for (node, reviewed) in game.gradable_moves(end).into_iter().zip(&review.moves) {
            let ply = game.line().iter().position(|&it| it == node).unwrap();
            let state = game.state_at(game.node_after(ply));
            let (flaw, better) = (reviewed.describe_flaw(&state), reviewed.describe_better(&state));
            if let Some(cell) = reviewed.better {
                assert!(languages[0].say(flaw[0].clone()).contains(&reviewed.cell.to_string()));
                assert!(languages[0].say(better.clone().unwrap()).contains(&cell.to_string()));
            }
            sentences.extend(flaw.into_iter().chain(better));
        }
        for (messages, sentence) in
            languages.iter().flat_map(|it| sentences.iter().map(move |sentence| (it, sentence)))
        {
            assert!(messages.has(&sentence.key) && !messages.say(sentence.clone()).contains('$'));
        }

        game.keep_review(end, &review);
        let opened = read(sgf(&game));
        let kept = opened.kept_review(opened.main_end()).unwrap_or_default();
        let again = opened.defeat(opened.main_end(), &kept).unwrap();
        assert_eq!(again.describe(&opened), defeat.describe(&game), "{}", sgf(&game));
    }
    assert!(causes.len() >= 8, "{causes:?}");
}
