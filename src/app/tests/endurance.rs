//! Seeded random actions through the real plugins and the overlay. `ENDURANCE_ACTIONS` sets how many.

use std::collections::HashSet;

use tictactree::textbook::{Algorithm, MoveOrder, Options};
use tictactree::{Cell, Game, Level, Mark, Player, Record, Rules};

use super::panels::window;
use super::rig::Rig;
use crate::app::action::Action;
use crate::app::ai::Ai;
use crate::app::lab::{Example, ExperimentAction, Move, TreeAction, TreeLab};
use crate::app::screen::{Dialog, Tab};
use crate::app::session::Source;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::study::Study;
use crate::app::view::{Figure, Shown};

struct Monkey(fastrand::Rng);

impl Monkey {
    fn pick<Item>(&mut self, items: impl IntoIterator<Item = Item>) -> Item {
        let mut items: Vec<Item> = items.into_iter().collect();
        items.swap_remove(self.0.usize(..items.len()))
    }

    fn rules(&mut self) -> Rules {
        let board = self.pick(["3x3k3", "3x3k3", "4x4k3", "5x5k4", "7x4k4", "15x15k5", "22x3k8"]);
        board.parse::<Rules>().unwrap().with_exact(self.0.bool())
    }

    fn source(&mut self) -> Source {
        let mut game = Game::new(self.rules());
        for _ in 0..self.0.usize(..14) {
            let _may_be_illegal = game.play(self.pick(game.rules().cells()));
        }
        Source::single(Record::new(&game))
    }

    fn tree_action(&mut self, rig: &Rig) -> TreeAction {
        let options = Options::new()
            .with_order(*self.pick(MoveOrder::ALL))
            .with_depth(Some(self.0.usize(1..4)));
        let choices = [
            TreeAction::UseGame,
            TreeAction::UseExample(self.pick(Example::ALL)),
            TreeAction::Cycle(self.pick(rig.get::<TreeLab>().position.rules().cells())),
            TreeAction::SetAlgorithm(*self.pick(Algorithm::ALL)),
            TreeAction::SetOptions(options),
            TreeAction::Step(self.0.isize(-40..400)),
            TreeAction::NextCut,
            TreeAction::TogglePlay,
            TreeAction::ToggleFold(None),
            TreeAction::ShowLevels(self.0.usize(1..10)),
            TreeAction::Look(self.pick([
                Move::Zoom(true),
                Move::Zoom(false),
                Move::Pan(3, -1),
                Move::Fit,
            ])),
        ];
        self.pick(choices)
    }

    fn action(&mut self, rig: &Rig) -> Action {
        let rules = rig.session().game.rules();
        match self.0.u8(..64) {
            0..24 => Action::Place(self.pick(rules.cells())),
            24 => Action::Place(self.pick(Rules::GOMOKU.cells())),
            25..30 => self.pick([Action::Undo, Action::Redo]),
            30..33 => Action::Step(self.0.isize(-3..4)),
            33..36 => Action::SetLevel(*self.pick(Level::ALL)),
            36..39 => Action::SetPlayer(
                self.pick(Mark::BOTH),
                self.pick(Player::all().chain([Player::Human; 5])),
            ),
            39 => Action::SetRules(self.rules()),
            40 => Action::AskForRules(self.rules()),
            41 => Action::Load(self.source()),
            42 => Action::Paste(self.pick(["b2 a1", "x../.o./...", "(;B[", "?"]).into()),
            43 => self.pick([Action::NewGame, Action::SwapSides]),
            44..48 => self.pick([
                Action::Hint,
                Action::MoveNow,
                Action::TogglePause,
                Action::Review,
                Action::KeepAttempt,
            ]),
            48 => {
                let choices = [
                    Action::Retry(self.0.usize(..6)),
                    Action::Rejoin,
                    Action::Branch(self.pick(rules.cells())),
                ];
                self.pick(choices)
            }
            49..53 => Action::Show(self.pick([
                Tab::Play,
                Tab::Review,
                Tab::Tree,
                Tab::Tree,
                Tab::Experiment,
                Tab::Games,
                Tab::Settings,
            ])),
            53 => Action::Configure(Settings {
                move_values: self.0.bool(),
                move_numbers: self.0.bool(),
                reduced_motion: self.0.bool(),
                ..Settings::default()
            }),
            54 => Action::MoveCursor(self.0.isize(-1..2), self.0.isize(-1..2)),
            55 => Action::Ask(self.pick([None, None, Some(Dialog::Help), Some(Dialog::Open)])),
            56 => Action::Experiment(
                self.pick([ExperimentAction::RunTable, ExperimentAction::Cancel]),
            ),
            _ => Action::Tree(self.tree_action(rig)),
        }
    }
}

fn check_invariants(rig: &mut Rig) {
    let mut figures = rig.app.world_mut().query::<&Shown>();
    let (session, ai, study) = (rig.session(), rig.get::<Ai>(), rig.get::<Study>());
    let position = session.game.position();
    assert_eq!(*position, session.game.position_at(session.game.ply()));
    assert_eq!(ai.search.is_some(), session.computer_to_move().is_some());
    assert!(ai.search.is_none() || (study.analysis.job.is_none() && study.review.job.is_none()));
    assert!(ai.hint.iter().all(|hint| position.check(hint.cell).is_ok()));
    assert!(
        study.analysis.finding.iter().flatten().all(|rated| position.check(rated.cell).is_ok())
    );
    assert!(
        study.review.finding.iter().all(|review| review
            .moves
            .iter()
            .map(|it| &it.cell)
            .eq(session.game.moves()))
    );

    let mark = |shown: &Shown| match shown.figure {
        Figure::Mark(cell, mark) if shown.left.is_none() => Some((cell, mark)),
        _ => None,
    };
    let drawn: Vec<(Cell, Mark)> = figures.iter(rig.app.world()).filter_map(mark).collect();
    let attempt = session.retry.and_then(|retry| retry.attempt).map(|cell| (cell, position.turn()));
    let expected: HashSet<_> = position.marks().chain(attempt).collect();
    assert_eq!((drawn.len(), drawn.into_iter().collect()), (expected.len(), expected));
}

#[test]
fn random_actions_keep_every_invariant() {
    let count = std::env::var("ENDURANCE_ACTIONS").map_or(600, |count| count.parse().unwrap());
    let (mut window, mut monkey) =
        (window("--seed 1", 800.0, 600.0), Monkey(fastrand::Rng::with_seed(1)));
    for number in 0..count {
        let action = monkey.action(window.state());
        window.state_mut().app.world_mut().write_message(action);
        window.step();
        check_invariants(window.state_mut());
        if number % 50 == 0 {
            let storage = window.state().get::<Storage>();
            storage.flush();
            let saved =
                Record::open(&storage.folders.as_ref().unwrap().data.join("autosave.sgf")).unwrap();
            assert_eq!(saved[0].game(), window.state().session().game, "after {number} actions");
        }
    }
}
