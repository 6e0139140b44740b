use tictactree::textbook::tree::{Extent, NodeId, NodeKind, NodeState, StepKind, Tree};
use tictactree::textbook::{self, Algorithm, Bound, MoveOrder, Options, Scoring};
use tictactree::{Control, GameState, Limits};

use crate::support::*;

fn record(algorithm: Algorithm, position: &GameState, options: Options, extent: Extent) -> Tree {
    Tree::record(algorithm, position, options, extent, Limits::new(), &Control::new())
}

#[test]
fn the_papers_example_has_ten_nodes_with_its_scores() {
    let tree = record(Algorithm::Minimax, &position("o.x/x../xoo"), Options::new(), Extent::FULL);
    let label = |id| {
        format!(
            "{} {}",
            tree.node(id).cell().map_or("root".into(), |cell| cell.to_string()),
            tree.node(id).result().unwrap().0
        )
    };
    let labels: Vec<String> = tree.ids().map(label).collect();
    assert_eq!(
        labels,
        [
            "root +1", "b3 −1", "b2 −1", "c2 +1", "b2 +1", "b2 +1", "c2 −1", "b3 +1", "b2 +1",
            "b2 −1"
        ]
    );
    assert_eq!(tree.chosen_line().into_iter().map(label).collect::<Vec<_>>(), ["root +1", "b2 +1"]);
}

#[test]
fn recording_changes_nothing_and_every_shown_bound_is_true() {
    let mut bounds = 0;
    for (index, position) in
        random_positions(&["3x3k3", "4x3k3", "4x4k4"], 7, 36).iter().enumerate()
    {
        let depth = [None, Some(4)][index / 18];
        let options = Options::new()
            .with_order(MoveOrder::ALL[index / 3 % 3])
            .with_scoring(Scoring::ALL[index % 2])
            .with_depth(depth);
        for (&algorithm, cap) in
            Algorithm::ALL.iter().filter(|it| it.is_minimax()).flat_map(|algorithm| {
                [(algorithm, Extent::FULL), (algorithm, Extent::FULL.with_nodes(25))]
            })
        {
            let (tree, plain) = (
                record(algorithm, position, options, cap),
                textbook::run(algorithm, position, options, Limits::new(), &Control::new()),
            );
            assert_eq!(
                (tree.answer().score, tree.answer().best, tree.answer().nodes),
                (plain.score, plain.best, plain.nodes)
            );
            let visited: Vec<NodeId> =
                tree.ids().filter(|&id| tree.node(id).kind() != NodeKind::Pruned).collect();
            assert_eq!(visited.len() as u64 == plain.nodes, !tree.is_truncated());
            assert_eq!(
                visited.len(),
                tree.steps().iter().filter(|step| step.kind == StepKind::Enter).count()
            );

            for id in visited.into_iter().filter(|&id| tree.node(id).kind() == NodeKind::Branch) {
                let left = options.with_depth(depth.map(|depth| depth - tree.node(id).depth()));
                let (value, (shown, bound)) = (
                    textbook::minimax(&tree.state_at(id).unwrap(), left).score.unwrap(),
                    tree.node(id).result().unwrap(),
                );
                let holds = match bound {
                    Bound::Exact => value == shown,
                    Bound::Lower => value >= shown,
                    Bound::Upper => value <= shown,
                };
                assert!(
                    holds,
                    "{:?} is {value}, shown as {bound:?} {shown}",
                    tree.state_at(id).unwrap()
                );
                bounds += usize::from(bound != Bound::Exact);
            }
        }
    }
    assert!(bounds > 500);
}

#[test]
fn pruned_moves_stay_in_the_tree_with_the_window_that_cut_them() {
    let tree = record(Algorithm::AlphaBeta, &position("x../.o./..x"), Options::new(), Extent::FULL);
    for id in tree.ids() {
        let node = tree.node(id);
        match node.kind() {
            NodeKind::Branch => {
                assert_eq!(tree.children(id).count(), tree.state_at(id).unwrap().free_count())
            }
            NodeKind::Pruned => {
                assert!(node.window().alpha >= node.window().beta);
                assert_eq!(tree.steps()[node.first_step()].kind, StepKind::Cut);
                assert_eq!(
                    [node.first_step() - 1, node.first_step()].map(|step| tree.state(id, step)),
                    [NodeState::Ahead, NodeState::Pruned]
                );
            }
            _ => assert_eq!(tree.descendants(id), 0),
        }
    }
}

#[cfg(feature = "render")]
mod pictures {
    use tictactree::Rules;
    use tictactree::render::tree::{Layout, Scene, TreeFormat};
    use tictactree::support::Language;
    use tictactree::textbook::Problem;

    use super::*;
    use crate::abstract_trees::{TEXTBOOK, search, tree};

    fn export(tree: &Tree, format: TreeFormat) -> String {
        let mut text = Vec::new();
        tree.export(format, None, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn the_whole_classic_tree_fits_and_is_laid_out_without_overlap() {
        let tree = record(
            Algorithm::Minimax,
            &GameState::new(Rules::CLASSIC),
            Options::new(),
            Extent::FULL,
        );
        assert_eq!((tree.ids().len(), tree.is_truncated()), (549_946, false));
        let layout = Layout::new(&tree, &|_| false);
        assert_eq!((layout.columns(), layout.levels()), (255_168, 10));
        let spans: Vec<_> = tree.children(NodeId::ROOT).map(|id| layout.span(id)).collect();
        assert!(spans.windows(2).all(|pair| pair[0].end == pair[1].start));
        assert_eq!(Layout::new(&tree, &|id| tree.node(id).depth() == 2).columns(), 72);
    }

    #[test]
    fn a_stopped_search_has_no_score_and_still_exports() {
        let limits = Limits::new().with_nodes(1_000);
        let tree = Tree::record(
            Algorithm::AlphaBeta,
            GameState::new(rules("4x4k4")),
            Options::new(),
            Extent::FULL,
            limits,
            &Control::new(),
        );
        assert_eq!((tree.answer().score, tree.node(NodeId::ROOT).result()), (None, None));
        assert!(TreeFormat::ALL.iter().all(|&format| export(&tree, format).contains("finished")));
    }

    #[test]
    fn the_three_formats_hold_every_node() {
        let tree =
            record(Algorithm::AlphaBeta, &position("o.x/x../xoo"), Options::new(), Extent::FULL);
        let json: serde_json::Value =
            serde_json::from_str(&export(&tree, TreeFormat::Json)).unwrap();
        assert_eq!(
            (json["tree"].as_array().unwrap().len(), &json["best"]),
            (tree.ids().len(), &"b2".into())
        );
        assert_eq!(export(&tree, TreeFormat::Dot).matches("->").count(), tree.ids().len() - 1);
        let svg = export(&tree, TreeFormat::Svg);
        assert_eq!(svg.matches("translate(").count(), tree.ids().len());
        assert!(
            svg.contains(">cut<") && svg.contains("≤ +1") && svg.trim_end().ends_with("</svg>")
        );
    }

    #[test]
    fn recording_some_levels_gives_the_top_of_the_whole_tree() {
        let position = GameState::new(Rules::CLASSIC);
        let [whole, top] =
            [Extent::FULL, Extent::FULL.with_levels(2).with_nodes(100)].map(|extent| {
                let mut json = Vec::new();
                let tree = record(Algorithm::AlphaBeta, &position, Options::new(), extent);
                tree.export(TreeFormat::Json, Some(2), &mut json).unwrap();
                let mut document: serde_json::Value = serde_json::from_slice(&json).unwrap();
                for node in document["tree"].as_array_mut().unwrap() {
                    (node["id"], node["parent"]) = Default::default();
                }
                document
            });
        assert_eq!(top, whole);
    }

    fn picture(tree: &Tree, step: usize, format: TreeFormat, language: Language) -> String {
        let layout = &Layout::thinned(tree, &|_| false, &|id| {
            tree.has_many_moves(id).then(|| tree.main_moves(id))
        });
        let mut out = Vec::new();
        let scene = Scene { tree, layout, step, is_numbered: false };
        scene.export(format, language, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_picture_of_an_early_step_gives_no_cut_and_no_result_away() {
        let position: GameState = "xx./oox/...".parse().unwrap();
        for problem in [Problem::from(position), tree(TEXTBOOK).into()] {
            let found = search(Algorithm::AlphaBeta, problem, Options::new());
            for format in [TreeFormat::Svg, TreeFormat::Dot] {
                let [first, last] =
                    [0, usize::MAX].map(|step| picture(&found, step, format, Language::En));
                assert!(last.contains("dash") && last.contains("best move"));
                assert!(!first.contains("dash") && !first.contains("best move"), "{first}");
                assert!(first.contains("step 1 of"));
            }
        }
    }

    #[test]
    fn a_large_board_shows_a_few_moves_and_always_the_chosen_ones() {
        let found =
            search(Algorithm::AlphaBeta, gomoku("h8 i9 j8"), Options::new().with_depth(Some(2)));
        let layout = Layout::thinned(&found, &|_| false, &|id| {
            found.has_many_moves(id).then(|| found.main_moves(id))
        });
        assert!(found.ids().len() > 40_000 && layout.columns() <= 16, "{}", layout.columns());
        assert!(found.chosen_line().iter().all(|&id| layout.shows(id)));
        let shown = found.children(NodeId::ROOT).filter(|&id| layout.shows(id)).count();
        assert_eq!(shown + layout.left_out(NodeId::ROOT).unwrap().0, 222);
    }

    #[test]
    fn a_russian_picture_has_decimal_commas() {
        let position: GameState = "x../.o./..x".parse().unwrap();
        let found = search(Algorithm::AlphaBeta, position, Options::new().with_depth(Some(1)));
        let svg = picture(&found, usize::MAX, TreeFormat::Svg, Language::Ru);
        let words: String = svg.split('>').filter_map(|rest| rest.split('<').next()).collect();
        assert!(
            words.contains("лучший ход") && words.contains("0,0") && !words.contains("0.0"),
            "{words}"
        );
    }
}
