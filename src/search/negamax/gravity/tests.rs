use super::openings::{MAX_MARKS, VALUES, entries};
use super::{can_prove, stored_value};
use crate::game::Value;
use crate::rules::{Cell, GameState, Mark, Rule, Rules, Searchable, Variant, with_game};
use crate::search::negamax::root::Root;
use crate::search::negamax::score::Score;
use crate::search::negamax::search::Search;
use crate::search::negamax::table::{TO_THE_END, TranspositionTable};
use crate::search::{Control, Limits};

/// Play in which nobody takes a win. Now and then a side passes, as it may in a set-up.
fn undecided(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Option<GameState> {
    let mut state = GameState::new(rules);
    while state.free_count() > free {
        let is_quiet = |&cell: &Cell| state.after(cell).outcome().is_none();
        state = state.after(rng.choice(state.legal_cells().filter(is_quiet).collect::<Vec<_>>())?);
        if rng.u8(..20) == 0 {
            state = GameState::set_up(rules, state.marks(), state.turn().opponent()).ok()?;
        }
    }
    Some(state)
}

/// The general search knows none of the prover's rules.
fn compare(game: &impl Searchable, limits: Limits) {
    let (control, table) = (Control::new(), &mut TranspositionTable::new(limits));
    let mut search = Search::new(game, table, limits, &control);
    let (mut root, mut best) = (Root::new(&mut search, None), Score::LOWEST);
    let mut expected = Vec::new();
    for mut it in root.moves.clone() {
        let score = search.score_of(it.cell, TO_THE_END, Score::LOWEST, Score::HIGHEST).unwrap();
        search.prove_move(&mut it, true).unwrap();
        assert_eq!((it.proven.lower, it.proven.upper), (score, score), "{}", it.cell);
        best = best.max(score);
        expected.push((it.cell, score));
    }
    *search.table = TranspositionTable::new(limits);
    search.prove(&mut root, true).unwrap();
    assert_eq!((root.proven().lower, root.proven().upper), (best, best));
    assert!(expected.contains(&(root.best().cell, best)));
}

#[test]
fn every_distance_agrees_with_the_general_search_on_boards_of_each_kind() {
    let rounds = std::env::var("SOLVER_CASES").map_or(30, |count| count.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(1);
    for board in ["7x6k4", "6x5k4", "4x7k4", "8x7k4", "9x7k4", "12x3k4", "7x5k5", "5x4k3", "8x8k6"]
    {
        let rules = Rules::parse(board, Rule::Gravity).unwrap();
        assert!(can_prove(rules));
        for round in 0..rounds {
            let free = rng.usize(8..20).min(rules.area() - 2);
            let state =
                std::iter::repeat_with(|| undecided(rules, free, &mut rng)).flatten().next();
            // A tiny table is overwritten all the time.
            let limits = Limits::new().with_memory([1 << 13, 1 << 24][round % 2]);
            with_game!(&state.unwrap().0, _position => unreachable!(), game => compare(game, limits));
        }
    }
}

#[test]
fn several_threads_find_the_same_distances() {
    let mut rng = fastrand::Rng::with_seed(2);
    let states = std::iter::repeat_with(|| undecided(Rules::GRAVITY, 26, &mut rng)).flatten();
    for state in states.take(8) {
        let limits = Limits::new().with_threads(3);
        with_game!(&state.0, _position => unreachable!(), game => compare(game, limits));
    }
}

/// The position that an entry stands for, with X to move.
fn position_of(entry: u32) -> GameState {
    let (mut owners, heights) = (entry >> 2, entry >> (2 + MAX_MARKS));
    let columns = format!("{heights:0width$b}", width = heights.count_ones() as usize + 6);
    let mut marks = Vec::new();
    for (column, height) in (0..7).rev().zip(columns.rsplit('0').map(str::len)) {
        for row in 0..height {
            marks.push((Cell::at(column, row), if owners & 1 == 1 { Mark::X } else { Mark::O }));
            owners >>= 1;
        }
    }
    GameState::set_up(Rules::GRAVITY, marks, Mark::X).unwrap()
}

#[test]
fn a_sample_of_the_stored_openings_is_proven_again() {
    assert!(
        entries().is_sorted_by_key(|&it| u32::from_le_bytes(it))
            && size_of_val(entries()) < 1_000_000
    );
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        let entry = u32::from_le_bytes(*rng.choice(entries()).unwrap());
        let (state, stored) = (position_of(entry), VALUES[entry as usize & 3]);
        let found = with_game!(&state.0, _position => Value::Unknown, game => stored_value(game));
        let proven = crate::solve(&state, crate::Goal::VALUE, Limits::new(), &Control::new()).value;
        assert_eq!((found, proven), (stored, stored), "{state}");
    }
}
