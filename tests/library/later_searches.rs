//! Expectimax, Monte Carlo tree search, negamax, and the leaves and names that courses use.

use tictactree::game::Player;
use tictactree::rules::Outcome;
use tictactree::support::Language;
use tictactree::teaching::experiment::duel;
use tictactree::textbook::tree::{NodeId, Obstacle, Role, StepKind, Tree};
use tictactree::textbook::{self, AbstractTree, Algorithm, Edit, Options, TreeFault, Vertex};
use tictactree::{Computer, Control, GameState, Limits, Mark, Rules, Value, Variant};

use crate::abstract_trees::{TEXTBOOK, search, tree};

fn score(search: &Tree) -> String {
    search.answer().score.unwrap().to_string()
}

fn expected(text: &str) -> Tree {
    search(Algorithm::Expectimax, tree(text), Options::new())
}

fn after(state: &GameState, cell: tictactree::Cell) -> GameState {
    let mut next = state.clone();
    next.apply(cell.into()).unwrap();
    next
}

#[test]
fn a_chance_node_is_worth_its_average_and_takes_no_turn() {
    for (text, value) in [
        ("chance[1/2: 8, 1/3: 24, 1/6: -12]", "+10"),
        ("Chance [50%:8 0.25:24 .25:-12]", "+7"),
        // Below MAX the list is MIN's, and below the root's chance it is MAX's.
        ("[chance[8, 24, [1, 2]]]", "+11"),
        ("chance[8, 24, [1, 4]]", "+12"),
        ("[chance[chance[[1, 9], 3], 4]]", "+3"),
        ("[chance[1, 0, 0], chance[0: -inf, 1: 0.3]]", "+0.333"),
        ("[chance[inf, 1], 5]", "+∞"),
        (TEXTBOOK, "+3"),
    ] {
        assert_eq!(score(&expected(text)), value, "{text}");
        assert_eq!(tree(&tree(text).to_string()), tree(text), "{text}");
    }
    let thirds = expected("[chance[1, 0, 0], chance[1/6: 1, 1/6: 1, 2/3: 0]]");
    assert_eq!(
        (thirds.answer().score.unwrap().points(), thirds.best_name().unwrap()),
        (Some(1.0 / 3.0), "B".into())
    );
    assert_eq!(
        [0, 1, 2].map(|depth| thirds.level(depth)),
        [Some(Role::Max), Some(Role::Chance), None]
    );
    let obstacle = Obstacle::NoAverage { node: "B".into() };
    assert_eq!(expected("[chance[inf, 1, -inf], 2]").obstacle(), Some(&obstacle));
}

#[test]
fn faulty_odds_and_names_are_named() {
    for (text, fault) in [
        ("chance[1/2: 1, 1/3: 2]", TreeFault::OddsSum("0.833333333".into())),
        ("chance[1/2: 1, 2]", TreeFault::MissingOdds),
        ("chance[3/2: 1]", TreeFault::Odds("3/2".into())),
        ("chance[1/0: 1]", TreeFault::Odds("1/0".into())),
        ("chance[-0.5: 1, 1.5: 2]", TreeFault::Odds("-0.5".into())),
        ("[1/2: 1, 1/2: 2]", TreeFault::OddsOfAChoice),
        ("chance[1:]", TreeFault::MissingLeaf),
        ("[chance, 2]", TreeFault::NoList),
        ("[<b>=1]", TreeFault::Name("<b>".into())),
        ("[a=b=1]", TreeFault::MissingLeaf),
    ] {
        assert_eq!(text.parse::<AbstractTree>().unwrap_err().fault, fault, "{text}");
    }
}

#[test]
fn an_edit_keeps_names_and_leaves_odds_that_add_up() {
    let start = tree("Top=chance[1/4: x, 3/4: Far=[1, inf]]");
    let edited = |edit| start.edited(Vertex::ROOT, edit).unwrap().0.to_string();
    assert_eq!(edited(Edit::AddChild), "Top=chance[x,Far=[1,inf],0]");
    assert_eq!(edited(Edit::ToggleChance), "Top=[x,Far=[1,inf]]");
    let named = tree("[C[1, 2], Лево: [3]]");
    assert_eq!(
        named.vertices().take(4).map(|it| named.name(it)).collect::<Vec<_>>(),
        ["A", "C", "Лево", "D"]
    );
    assert_eq!(
        tree("[C=[1], [2]]").vertices().nth(2).map(|it| tree("[C=[1], [2]]").name(it)).unwrap(),
        "C′"
    );
}

#[test]
fn infinite_leaves_are_searched_and_unknown_ones_only_if_they_are_cut() {
    let pruning = |text| search(Algorithm::AlphaBeta, tree(text), Options::new());
    assert_eq!(pruning("[∞, 4, 5]").pruned_leaves(), [1, 2]);
    for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta] {
        let lost = search(algorithm, tree("[[-inf, 3], -Infinity]"), Options::new());
        assert_eq!((score(&lost), lost.best_name()), ("−∞".into(), Some("B".into())));
    }
    let spared = pruning("[[3,12,8],[2,x,?],[14,5,2]]");
    assert_eq!(
        (score(&spared), spared.pruned_leaves(), spared.obstacle()),
        ("+3".into(), vec![4, 5], None)
    );

    let stopped = pruning("[[3,12,8],[4,x,1],[14,5,2]]");
    assert_eq!(
        stopped.obstacle(),
        Some(&Obstacle::Unknown { node: "I".into(), symbol: "x".into() })
    );
    assert_eq!(
        (stopped.answer().score, stopped.best_move(), stopped.pruned_leaves()),
        (None, None, vec![])
    );
    assert_eq!(stopped.ids().filter(|&id| stopped.node(id).result().is_some()).count(), 5);
    assert!(search(Algorithm::Mcts, tree("[[1, x]]"), Options::new()).obstacle().is_some());
}

#[test]
fn negamax_is_the_same_search_from_the_side_to_move() {
    let [plain, negamax] = [false, true]
        .map(|it| search(Algorithm::AlphaBeta, tree(TEXTBOOK), Options::new().with_negamax(it)));
    assert_eq!(plain.steps(), negamax.steps());
    let cut = negamax.children(NodeId::ROOT).nth(1).unwrap();
    let told = |tree: &Tree| {
        let notation = tree.notation(cut, Language::En);
        [
            notation.bounded(tree.node(cut).result().unwrap()),
            notation.window(tree.node(cut).window()),
        ]
    };
    assert_eq!(
        (told(&plain), told(&negamax)),
        (["≤ 2", "α=3  β=+∞"].map(String::from), ["≥ −2", "α=−∞  β=−3"].map(String::from))
    );
}

/// X's mean result against random replies, when `choose` gives its moves.
fn mean(
    state: &GameState,
    side: Mark,
    choose: &dyn Fn(&GameState) -> Vec<tictactree::Cell>,
) -> f64 {
    let below = |cell| mean(&after(state, cell), side, choose);
    match state.result().map(|it| it.outcome) {
        Some(Outcome::Win(winner)) => {
            if winner == side {
                1.0
            } else {
                -1.0
            }
        }
        Some(Outcome::Draw) => 0.0,
        None if state.turn() == side => choose(state).into_iter().map(below).fold(-1.0, f64::max),
        None => state.legal_cells().map(below).sum::<f64>() / state.legal_cells().count() as f64,
    }
}

#[test]
fn expectimax_gets_the_most_from_a_random_opponent_and_proves_nothing() {
    let (player, control) = (Computer::Textbook(Algorithm::Expectimax, None), &Control::new());
    let chosen = |state: &GameState| {
        Vec::from_iter(state.choose(player, Some(1), Limits::new(), control).best)
    };
    let start = GameState::new(Rules::CLASSIC);
    // No player can win more than 191 games in 192 as X.
    assert!((mean(&start, Mark::X, &chosen) - 191.0 / 192.0).abs() < 1e-12);
    let reply: GameState = "x../.../...".parse().unwrap();
    let most = mean(&reply, Mark::O, &|state| state.legal_cells().collect());
    let answer =
        textbook::run(Algorithm::Expectimax, &reply, Options::new(), Limits::new(), control);
    assert!((answer.score.unwrap().points().unwrap() + most).abs() < 1e-9);
    assert!((mean(&reply, Mark::O, &chosen) - most).abs() < 1e-9 && answer.value == Value::Unknown);
    assert_eq!(chosen(&"xx./o../..o".parse().unwrap())[0].to_string(), "c3");
}

#[test]
fn each_round_selects_by_ucb_and_counts_one_visit() {
    let options = Options::new().with_playouts(300, 7);
    let mut searches = Vec::from(
        [Rules::CLASSIC, Rules::GRAVITY, Rules::VANISHING, Rules::RENJU]
            .map(|it| search(Algorithm::Mcts, GameState::new(it), options)),
    );
    searches.extend(
        [TEXTBOOK, "[chance[1/4: 1, 3/4: [0, 5]], 2]"]
            .map(|it| search(Algorithm::Mcts, tree(it), options)),
    );
    for found in searches {
        let visits = |id| found.tally(id, usize::MAX).visits;
        assert_eq!(
            (visits(NodeId::ROOT), found.children(NodeId::ROOT).map(visits).sum()),
            (300, 300)
        );
        assert_eq!(
            found.best_child(NodeId::ROOT).map(visits),
            found.children(NodeId::ROOT).map(visits).max()
        );
        assert_eq!(found.answer().value, Value::Unknown);
        for (at, step) in
            found.steps().iter().enumerate().filter(|it| it.1.kind == StepKind::Select)
        {
            let mut rivals = found.children(found.node(step.node).parent().unwrap());
            assert!(rivals.all(|it| found.ucb(it, at) <= found.ucb(step.node, at)));
        }
    }
}

#[test]
fn playouts_find_the_best_move_and_follow_the_odds() {
    let options = Options::new().with_playouts(5_000, 1);
    for (rows, best) in [("o.x/x../xoo", "b2"), ("xx./.o./...", "c3"), ("x../.../...", "b2")] {
        let state: GameState = rows.parse().unwrap();
        assert_eq!(search(Algorithm::Mcts, &state, options).best_name().unwrap(), best, "{rows}");
    }
    assert_eq!(search(Algorithm::Mcts, tree(TEXTBOOK), options).best_name().unwrap(), "B");
    let drawn = search(Algorithm::Mcts, tree("chance[0.9: 10, 0.1: 0]"), options);
    assert!((drawn.answer().score.unwrap().points().unwrap() - 9.0).abs() < 0.2);
}

#[test]
fn weights_decide_a_match_and_each_player_has_its_name() {
    let player = |name: &str| {
        let parsed: Player = name.parse().unwrap();
        assert_eq!(parsed.to_string(), name);
        let Player::Computer(computer) = parsed else { panic!("{name}") };
        computer
    };
    let result = |names: [&str; 2], rules| {
        let (mut last, limits) = (None, Limits::new().with_nodes(20_000));
        duel(names.map(player), rules, 10, limits, &Control::new(), &mut |it| last = Some(it));
        last.filter(|it| it.games() == 10).unwrap().score()
    };
    assert!(
        result(["alpha-beta:1:-1,-4,-16,-64,0,0", "alpha-beta:1"], "6x6k4".parse().unwrap()) < 0.2
    );
    assert!(result(["deepening", "mcts:10"], Rules::GRAVITY) > 0.8);
    assert!(result(["mcts", "expectimax:1"], Rules::ULTIMATE) > 0.0);
}
