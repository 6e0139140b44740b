//! The moves that a database's games made in a position.

use tictactree::formats::{Catalogue, Collection, GamesFromHere, Summary};
use tictactree::rules::Symmetry;
use tictactree::{Cell, Control, GameState, Match, Rules, Variant};

use crate::match_support::played;
use crate::support::{cell, rules};

fn random_match(rules: Rules, rng: &mut fastrand::Rng) -> Match {
    let mut game = Match::new(rules);
    while game.result().is_none() {
        let cells: Vec<Cell> = game.state().legal_cells().collect();
        game.play(rng.choice(cells).unwrap().into()).unwrap();
    }
    game
}

#[test]
fn transposed_and_mirrored_games_count_with_their_results_for_the_mover() {
    let file = b"(;RE[B+];B[hh];W[hg];B[jf];W[ig])(;RE[W+];B[ff];W[hg];B[hh];W[gg])(;RE[0];B[hh];W[hg];B[jf])(;RU[Renju];B[hh];W[hg];B[jf])(;B[hh];W[hg];B[aa])";
    let catalogue = Catalogue::new(&Collection::parse(file).unwrap(), &Control::new());
    let found =
        GamesFromHere::find(played(Rules::GOMOKU, "h8 h9 j10").state(), catalogue.summaries());
    let rows =
        found.moves.iter().map(|it| (it.cell, it.games.len(), it.standing.wins, it.standing.draws));
    assert_eq!(rows.collect::<Vec<_>>(), [(Some(cell("i9")), 2, 1, 0), (None, 1, 0, 1)]);
    assert_eq!(found.under_other_rules, 1);
}

#[test]
fn it_finds_the_same_games_as_replaying_each_under_every_symmetry() {
    let mut rng = fastrand::Rng::with_seed(2);
    for rules in [Rules::CLASSIC, rules("4x3k3"), Rules::MISERE] {
        let games: Vec<Match> = (0..150).map(|_| random_match(rules, &mut rng)).collect();
        let catalogue: Catalogue = games.iter().map(Summary::of).collect();
        for (ply, asked) in (0..5).cycle().zip(&games[..20]) {
            let here = asked.state_at(asked.node_after(ply));
            let is_image = |state: GameState| {
                let fits = |it: Symmetry| {
                    state.marks().all(|(cell, mark)| here.mark_at(it.apply(cell)) == Some(mark))
                };
                Symmetry::all(rules).any(fits)
            };
            let expected = (0..games.len())
                .filter(|&it| is_image(games[it].state_at(games[it].node_after(ply))));
            let found = GamesFromHere::find(&here, catalogue.summaries()).moves;
            let mut indices: Vec<usize> =
                found.iter().flat_map(|it| &it.games).map(|it| it.game).collect();
            indices.sort();
            assert_eq!(indices, expected.collect::<Vec<_>>());
            assert!(found.iter().filter_map(|it| it.cell).all(|cell| here.is_playable(cell)));
        }
    }
}

#[test]
fn a_game_of_any_kind_passes_through_each_of_its_own_positions() {
    let mut rng = fastrand::Rng::with_seed(4);
    for rules in [Rules::GRAVITY, Rules::VANISHING, Rules::ULTIMATE] {
        let game = random_match(rules, &mut rng);
        let summary = Summary::of(&game);
        for ply in 0..game.ply() {
            let here = game.state_at(game.node_after(ply));
            let found = GamesFromHere::find(&here, [(0, &summary)]).moves;
            assert!(found[0].cell.is_some_and(|cell| here.is_playable(cell)), "{here:?}");
        }
    }
}
