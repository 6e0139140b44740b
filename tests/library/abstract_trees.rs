//! Trees of numbers, the rule for ties, the table and deepening, against searches written here.

use serde_json::Value as Json;
use tictactree::textbook::tree::{Extent, NodeId, NodeKind, Tree};
use tictactree::textbook::{
    self, AbstractTree, Algorithm, Bound, Edit, Feature, Guess, MoveOrder, Options, Problem, Score,
    Ties, TreeFault, Vertex, Weights,
};
use tictactree::{Control, GameState, Limits, Mark, Rules, Variant};

use crate::support::rules;

pub const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

pub fn tree(text: &str) -> AbstractTree {
    text.parse().unwrap()
}

pub fn search(algorithm: Algorithm, problem: impl Into<Problem>, options: Options) -> Tree {
    Tree::record(algorithm, problem, options, Extent::FULL, Limits::new(), &Control::new())
}

/// An uneven tree with few different numbers, so that ties are common.
pub fn random_lists(rng: &mut fastrand::Rng, depth: usize) -> Json {
    let child = |rng: &mut fastrand::Rng| match depth > 1 && rng.u8(..5) > 0 {
        true => random_lists(rng, depth - 1),
        false => rng.i32(-3..=3).into(),
    };
    (0..rng.usize(1..=3)).map(|_| child(rng)).collect()
}

fn random_position(rules: Rules, marks: usize, rng: &mut fastrand::Rng) -> GameState {
    let mut state = GameState::new(rules);
    for _ in 0..marks {
        let cell = rng.choice(state.legal_cells().collect::<Vec<_>>());
        cell.inspect(|&cell| state.apply(cell.into()).unwrap());
    }
    state
}

/// Alpha-beta as a course would write it. It notes for each leaf whether it was looked at.
pub fn reference(
    node: &Json,
    maximises: bool,
    mut window: (f64, f64),
    ties: Ties,
    seen: &mut Vec<bool>,
) -> f64 {
    fn skip(node: &Json, seen: &mut Vec<bool>) {
        match node.as_array() {
            Some(children) => children.iter().for_each(|child| skip(child, seen)),
            None => seen.push(false),
        }
    }
    let Some(children) = node.as_array() else {
        seen.push(true);
        return node.as_f64().unwrap();
    };
    let mut best = if maximises { f64::MIN } else { f64::MAX };
    for child in children {
        if window.0 > window.1 || window.0 == window.1 && ties == Ties::Cut {
            skip(child, seen);
            continue;
        }
        let score = reference(child, !maximises, window, ties, seen);
        best = if maximises { best.max(score) } else { best.min(score) };
        window = if maximises {
            (window.0.max(score), window.1)
        } else {
            (window.0, window.1.min(score))
        };
    }
    best
}

#[test]
fn any_tree_is_searched_as_a_course_would_search_it() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let lists = random_lists(&mut rng, 5);
        let (first, ties) = (Mark::BOTH[round % 2], Ties::ALL[round / 2 % 2]);
        let mut seen = Vec::new();
        let score = reference(&lists, first == Mark::X, (f64::MIN, f64::MAX), ties, &mut seen);
        let pruned: Vec<usize> = (0..seen.len()).filter(|&leaf| !seen[leaf]).collect();

        let given = tree(&lists.to_string()).with_first(first);
        assert_eq!(given.to_string(), lists.to_string());
        let options = Options::new().with_ties(ties);
        let found = search(Algorithm::AlphaBeta, given.clone(), options);
        assert_eq!(found.answer().score.unwrap().points(), Some(score), "{lists}");
        assert_eq!(found.pruned_leaves(), pruned, "{lists} {first} {ties}");
        assert_eq!(found.ids().len(), given.vertices().len());

        let whole = search(Algorithm::Minimax, given.clone(), options);
        assert_eq!((whole.answer().score, whole.pruned_leaves()), (found.answer().score, vec![]));
        for &order in MoveOrder::ALL {
            let ordered = search(Algorithm::AlphaBeta, given.clone(), options.with_order(order));
            assert_eq!(ordered.answer().score, found.answer().score);
        }
    }
}

#[test]
fn a_tie_cuts_by_default_and_on_request_does_not() {
    let pruned =
        |options| search(Algorithm::AlphaBeta, tree("[[3,5],[3,9]]"), options).pruned_leaves();
    assert_eq!(pruned(Options::new()), [3]);
    assert!(pruned(Options::new().with_ties(Ties::Search)).is_empty());
}

#[test]
fn a_tree_is_read_as_people_type_it() {
    for text in [
        "\u{feff} [ [3, 12, 8],\r\n  [2, 4, 6],\r\n  [14, 5, 2], ]\n",
        "((3 12 8) (2 4 6) (14 5 2))",
        "[(3, 12, 8), (2, 4, 6), (14, 5, 2)]",
        "{{+3,12.0,8},{2,4,6},{14,5,2}}",
        "[[3,\u{a0}12,\t8][2,4,6][14,5,2]]",
    ] {
        assert_eq!(tree(text), tree(TEXTBOOK), "{text}");
    }
    assert_eq!(tree("[−1, -0.25, .5, -0, 999999.999]").to_string(), "[-1,-0.25,0.5,0,999999.999]");
}

#[test]
fn a_malformed_or_oversized_tree_is_refused_at_its_place() {
    let number = |word: &str| TreeFault::Number(word.into());
    let deep = "[".repeat(1_000_000);
    let wide = format!("[{}]", "1,".repeat(1_000_000));
    for (text, line, column, fault) in [
        ("", 1, 1, TreeFault::NoList),
        (" 3,4", 1, 2, TreeFault::NoList),
        ("[[3,12],[2,4]", 1, 1, TreeFault::Unclosed),
        ("[[3,12],\n [2,4)]", 2, 6, TreeFault::WrongBracket(']')),
        ("[[3],[]]", 1, 6, TreeFault::EmptyList),
        ("[3,,4]", 1, 4, TreeFault::MissingLeaf),
        ("[−3,1O]", 1, 5, number("1O")),
        ("[1,000]", 1, 4, number("000")),
        ("[1,5; 2,5]", 1, 4, number("5;")),
        ("[0.0001]", 1, 2, number("0.0001")),
        ("[1000000]", 1, 2, number("1000000")),
        ("[inf,-]", 1, 6, number("-")),
        ("[3,12],[2,4]", 1, 7, TreeFault::Trailing),
        ("[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]", 1, 3, TreeFault::Vectors("(1,2,6)".into())),
        (&deep, 1, 33, TreeFault::TooDeep(32)),
        (&wide, 1, 200_000, TreeFault::TooLarge(100_000)),
    ] {
        let error = text.parse::<AbstractTree>().unwrap_err();
        assert_eq!((error.line, error.column, error.fault), (line, column, fault), "{:.20}", text);
    }
}

#[test]
fn edits_change_one_node_and_follow_it() {
    let start = tree("[[3,12],[2],7]");
    let seven = Score::parse("-7.5").unwrap();
    for (name, edit, expected) in [
        ("E", Edit::SetLeaf(seven), Some(("[[-7.5,12],[2],7]", "E"))),
        ("B", Edit::SetLeaf(seven), None),
        ("C", Edit::AddChild, Some(("[[3,12],[2,0],7]", "C"))),
        ("D", Edit::AddChild, Some(("[[3,12],[2],[7]]", "D"))),
        ("B", Edit::Remove, Some(("[[2],7]", "A"))),
        ("G", Edit::Remove, Some(("[[3,12],2,7]", "C"))),
        ("A", Edit::Remove, None),
        ("B", Edit::MoveRight, Some(("[[2],[3,12],7]", "C"))),
        ("F", Edit::MoveLeft, Some(("[[12,3],[2],7]", "E"))),
        ("B", Edit::MoveLeft, None),
        ("G", Edit::MoveLeft, None),
    ] {
        let vertex = start.vertices().find(|it| it.to_string() == name).unwrap();
        let edited =
            start.edited(vertex, edit).map(|(tree, at)| (tree.to_string(), at.to_string()));
        assert_eq!(edited, expected.map(|(tree, at)| (tree.into(), at.into())), "{name} {edit:?}");
    }
    let lone = tree("[5]");
    assert!(!lone.allows(lone.children(Vertex::ROOT).next().unwrap(), Edit::Remove));
    let names: Vec<_> = tree(&format!("[{}]", "0,".repeat(702))).vertices().collect();
    assert_eq!([25, 26, 701, 702].map(|at| names[at].to_string()), ["Z", "AA", "ZZ", "AAA"]);
}

#[test]
fn a_table_hit_repeats_an_earlier_node_and_its_bound_is_true() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut hits = 0;
    for round in 0..60 {
        let position = random_position(Rules::CLASSIC, 3, &mut rng);
        let options = Options::new().with_ties(Ties::ALL[round % 2]);
        let found = search(Algorithm::AlphaBeta, position.clone(), options.with_table(true));
        assert_eq!(found.answer().score, textbook::minimax(&position, options).score);
        for id in found.ids() {
            let state = found.state_at(id).unwrap();
            let truth = textbook::minimax(&state, options).score.unwrap();
            match found.node(id).result() {
                Some((score, Bound::Exact)) => assert_eq!(score, truth),
                Some((score, Bound::Lower)) => assert!(score <= truth),
                Some((score, Bound::Upper)) => assert!(score >= truth),
                None => {}
            }
            if found.node(id).kind() == NodeKind::Repeat {
                let earlier = found.node(id).repeats().unwrap();
                assert!(earlier < id && found.node(earlier).kind() == NodeKind::Branch);
                assert_eq!(found.state_at(earlier).unwrap().to_string(), state.to_string());
                hits += 1;
            }
        }
    }
    assert!(hits > 100, "{hits}");
}

#[test]
fn each_pass_goes_a_ply_deeper_and_tries_the_last_best_move_first() {
    let mut rng = fastrand::Rng::with_seed(3);
    for depth in [Some(3), None].into_iter().cycle().take(30) {
        let position = random_position(Rules::CLASSIC, 2, &mut rng);
        let options = Options::new().with_depth(depth);

        let passes = Tree::record_passes(
            Algorithm::AlphaBeta,
            &position,
            options,
            Extent::FULL,
            Limits::new(),
            &Control::new(),
        );
        for (depth, pair) in (2..).zip(passes.windows(2)) {
            let first = pair[1].children(NodeId::ROOT).next().unwrap();
            assert_eq!(
                (pair[1].options().depth, pair[1].node(first).cell()),
                (Some(depth), pair[0].answer().best)
            );
        }
        assert_eq!(
            passes.last().unwrap().answer().score,
            textbook::alpha_beta(&position, options).score
        );
    }
}

#[test]
fn a_guess_is_the_balance_of_the_lines_that_it_lists() {
    let guess = Guess::of(&"x../.o./...".parse().unwrap(), Weights::USUAL).unwrap();
    assert_eq!((guess.lines.len(), guess.total(Mark::X), guess.total(Mark::O)), (5, 2, 3));
    let mut rng = fastrand::Rng::with_seed(4);
    for board in [rules("3x3k3"), rules("6x5k4"), rules("7x7k4").with_exact(true)] {
        for _ in 0..50 {
            let weights = Feature::ALL
                .into_iter()
                .fold(Weights::USUAL, |all, it| all.with(it, rng.i16(-3..9)));
            let guess = Guess::of(&random_position(board, 4, &mut rng), weights).unwrap();
            let balance = guess.total(Mark::X) - guess.total(Mark::O);
            assert!(balance.abs() > 50 || guess.score.points() == Some(balance as f64 / 100.0));
        }
    }
}
