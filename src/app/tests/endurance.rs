//! Seeded random messages through the real plugins and the overlay. `ENDURANCE_ACTIONS` sets how many.

use std::collections::HashSet;
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::{Messages, Without, World};
use tictactree::formats::{Collection, RecordFormat};
use tictactree::game::{NodeId, Player, TimeControl};
use tictactree::rules::Choice;
use tictactree::textbook::{Algorithm, Edit, MoveOrder, Options};
use tictactree::{Cell, Computer, GameState, Level, Mark, Match, Move, Rule, Rules, Variant};

use super::{Rig, window};
use crate::app::board::{BoardView, CursorRequest, Erased, Figure, Shape};
use crate::app::games::{ExplorerRequest, OpenRequest};
use crate::app::lab::{
    CameraMove, Example, Kind, Page, Recipe, ShowPage, Subject, SubjectRequest, TimingRequest,
    TreeRequest, Twin,
};
use crate::app::learn::{LearnRequest, Solving, Source};
use crate::app::options::ShowHelp;
use crate::app::play::GameRequest;
use crate::app::services::clipboard::Pasted;
use crate::app::services::screen::{Focus, Screen, Show, ShowStudy, StudyPage};
use crate::app::services::settings::{ChangeSettings, Settings};
use crate::app::services::storage::{Disk, Folders};
use crate::app::session::SaveRequest;
use crate::app::session::hint::{AskForHint, Hinting};
use crate::app::session::live::computer::MoveNow;
use crate::app::session::live::{FirstMove, MatchSettings, Opening, Setup};
use crate::app::session::{self, Live, Pen, PlayRequest, Session, Studied, StudyRequest};
use crate::app::study::editor::{Change, Editor, EditorRequest, Purpose};
use crate::app::study::{
    Aim, Analysing, AskForReview, EngineRequest, KeepAttempt, MoveValues, NotesRequest, Reviews,
    SecondTry,
};

struct Monkey(fastrand::Rng);

/// Every line of the match, from its start to each of its moves.
fn lines(game: &Match) -> Vec<(NodeId, Vec<Move>)> {
    let mut found = vec![(game.node_after(0), Vec::new())];
    let mut next = 0;
    while let Some(&(node, _)) = found.get(next) {
        let line_to = |&child| (child, game.turns_to(child).map(|turn| turn.played).collect());
        found.extend(game.children(node).iter().map(line_to));
        next += 1;
    }
    found
}

fn moves_of_lines(game: &Match) -> HashSet<Vec<Move>> {
    lines(game).into_iter().map(|(_, moves)| moves).collect()
}

impl Monkey {
    fn pick<Item>(&mut self, items: impl IntoIterator<Item = Item>) -> Item {
        let mut items: Vec<Item> = items.into_iter().collect();
        items.swap_remove(self.0.usize(..items.len()))
    }

    fn rules(&mut self) -> Rules {
        let board = self.pick(["3x3k3", "3x3k3", "4x4k3", "5x5k4", "7x4k4", "15x15k5", "22x3k8"]);
        let rule = *self.pick(Rule::ALL);
        board.parse::<Rules>().unwrap().with_rule(rule).unwrap_or(Rules::usual(rule))
    }

    fn pasted(&mut self) -> Pasted {
        let mut game = Match::new(self.rules());
        for _ in 0..self.0.usize(..14) {
            let played = self.pick(game.rules().cells().map(Move::Place).chain([Move::Pass]));
            let _may_be_illegal = game.play(played);
        }
        let file = game.to_text(RecordFormat::Sgf).unwrap();
        Pasted(self.pick([&file, &file, &file, "b2 a1", "x../.o./...", "(;B[", "?"]).into())
    }

    fn play_request(&mut self, live: &Live) -> PlayRequest {
        use PlayRequest::*;
        let request = match self.0.u8(..26) {
            0..5 => self.pick([Undo, Redo]),
            5..8 => Step(self.0.isize(-3..4)),
            8..11 => SetOpponent(Computer::Level(*self.pick(Level::ALL))),
            11..13 => {
                let player = self.pick(Player::all().chain([Player::Human; 5]));
                SetPlayer(self.pick(Mark::BOTH), player)
            }
            13 => SetNames([self.pick(["", "Ann"]).into(), self.pick(["", "Bo"]).into()]),
            14 => SetRules(self.rules()),
            15 | 16 => self.pick([NewGame, SwapSides]),
            17 => Study,
            18 => Place(self.pick(Rules::GOMOKU.cells())),
            19 => self.pick([SeatTwoPeople, SetScore(Default::default()), ToggleValues]),
            20 | 21 => {
                let rules = self.pick([Rules::GOMOKU, Rules::RENJU, live.setup().rules]);
                let hour = TimeControl::new(Duration::from_secs(3600), Duration::ZERO);
                let (opening, clock) =
                    (self.pick(Opening::all(rules)), self.0.bool().then_some(hour));
                let settings = MatchSettings { opening, clock, ..MatchSettings::default() };
                let setup = Setup { rules, settings, is_matched: self.0.bool(), ..live.setup() };
                let starter = FirstMove::Always(self.pick(Mark::BOTH));
                Configure(setup.with_first_move(self.pick([starter, FirstMove::InTurn])))
            }
            22 => Choose(*self.pick(Choice::ALL)),
            23 => Resign,
            _ => self.pick([TogglePause, PlayOn]),
        };
        if self.0.bool() { request.confirmed() } else { request }
    }

    fn study_request(&mut self, game: &Match) -> StudyRequest {
        use StudyRequest::*;
        let edits = [session::Edit::Promote, session::Edit::Delete, session::Edit::Undo];
        match self.0.u8(..8) {
            0 | 1 => Step(self.0.isize(-3..4)),
            2 => Retry(self.0.usize(..6)),
            3 => GoTo(self.pick(lines(game)).0),
            4 => self.pick([Rejoin, Undo]),
            _ => Edit(self.pick(edits)),
        }
    }

    fn use_lab(&mut self, world: &mut World) {
        let depth = Some(self.0.usize(1..4));
        let options = Options::new().with_order(*self.pick(MoveOrder::ALL)).with_depth(depth);
        let algorithm = *self.pick(Algorithm::ALL);
        let recipe = Recipe {
            algorithm,
            options: options.with_table(self.0.bool()).with_negamax(self.0.bool()),
            deepens: self.0.bool(),
        };
        let on_subject = [
            SubjectRequest::UseGame,
            SubjectRequest::UseExample(self.pick(Example::all())),
            SubjectRequest::Cycle(
                self.pick(world.resource::<Subject>().board.state.rules().cells()),
            ),
            SubjectRequest::SetRecipe(recipe),
            SubjectRequest::SetTwin(self.0.bool().then(|| self.pick(Twin::ALL))),
            SubjectRequest::SetKind(self.pick([Kind::Position, Kind::Abstract])),
            SubjectRequest::Select(self.pick(world.resource::<Subject>().tree.vertices())),
            SubjectRequest::Edit(self.pick([
                Edit::AddChild,
                Edit::Remove,
                Edit::MoveLeft,
                Edit::ToggleChance,
            ])),
        ];
        let looks = [CameraMove::Zoom(self.0.bool()), CameraMove::Pan(3, -1), CameraMove::Fit];
        let on_tree = [
            TreeRequest::Step(self.0.isize(-40..400)),
            TreeRequest::NextCut,
            TreeRequest::TogglePlay,
            TreeRequest::Open(None),
            TreeRequest::ShowLevels(self.0.usize(1..10)),
            TreeRequest::Look(self.pick(looks)),
        ];
        match self.0.u8(..8) {
            0 => {
                _ = world.write_message(ShowPage(self.pick([
                    Page::Tree,
                    Page::Tree,
                    Page::Practice,
                    Page::Timing,
                ])))
            }
            1 => {
                _ = world.write_message(self.pick([TimingRequest::RunTable, TimingRequest::Cancel]))
            }
            2..4 => _ = world.write_message(self.pick(on_subject)),
            _ => _ = world.write_message(self.pick(on_tree)),
        }
    }

    fn study(&mut self, world: &mut World) {
        use StudyPage::*;
        let change = [
            Change::Turn,
            Change::Clear,
            Change::SetTurn(self.pick(Mark::BOTH)),
            Change::SetRules(self.rules()),
        ];
        let in_editor = [
            EditorRequest::Open,
            EditorRequest::Undo,
            EditorRequest::Change(self.pick(change)),
            EditorRequest::Use(self.pick([Purpose::Prove, Purpose::Analyse, Purpose::Play])),
        ];
        let to_engine =
            [EngineRequest::Toggle, EngineRequest::Start(Aim::Lines(self.0.usize(1..6)))];
        match self.0.u8(..8) {
            0..2 => _ = world.write_message(ShowStudy(self.pick([Review, Engine, Notes, Games]))),
            2 => _ = world.write_message(self.pick(to_engine)),
            3 => _ = world.write_message(NotesRequest::TakePen(self.pick([Pen::Move, Pen::Label]))),
            4 => _ = world.write_message(ExplorerRequest::UseOwnGames(self.0.bool())),

            _ => _ = world.write_message(self.pick(in_editor)),
        }
    }

    fn puzzle_request(&mut self) -> LearnRequest {
        use LearnRequest::*;
        let source = self.pick(Source::ALL);
        self.pick([SetSource(source), ShowProgress, Next, Hint, ShowSolution, TryAgain, Study])
    }

    fn act(&mut self, world: &mut World) {
        use Screen::*;
        let (live, game) =
            (world.resource::<Live>().clone(), world.resource::<Studied>().game().clone());
        let rules = world.resource::<BoardView>().state.rules();
        let is_live = *world.resource::<Focus>() == Focus::Live;
        let settings = Settings {
            move_values: self.0.bool(),
            move_numbers: self.0.bool(),
            reduced_motion: self.0.bool(),
            ..Settings::default()
        };
        let (columns, rows) = (self.0.isize(-1..2), self.0.isize(-1..2));
        let screens = [Play, Play, Play, Learn, Study, Study, Lab, Lab, Games, Options];
        match self.0.u8(..88) {
            0..28 => _ = world.write_message(CursorRequest::PressAt(self.pick(rules.cells()))),
            28..48 if is_live => _ = world.write_message(self.play_request(&live)),
            28..48 => _ = world.write_message(self.study_request(&game)),
            48 => _ = world.write_message(GameRequest::Change(self.rules())),
            49 => _ = world.write_message(self.pasted()),
            50 => _ = world.write_message(AskForHint),
            51 => _ = world.write_message(MoveNow),
            52 => _ = world.write_message(AskForReview),
            53 => _ = world.write_message(KeepAttempt),
            54..59 => _ = world.write_message(Show(self.pick(screens))),
            59 => _ = world.write_message(ChangeSettings::by(move |it| *it = settings)),
            60 => _ = world.write_message(CursorRequest::Move { columns, rows }),
            61 => _ = world.write_message(ShowHelp(self.0.u8(..4) == 0)),
            62 => _ = world.write_message(OpenRequest::Choose),
            63 => _ = world.write_message(SaveRequest::InPlace),
            64..68 => _ = world.write_message(self.puzzle_request()),
            68..80 => self.study(world),
            _ => self.use_lab(world),
        }
    }
}

fn check_jobs(rig: &Rig) {
    let is_playable = |cell| rig.game().state().is_playable(cell);

    let values = rig.get::<MoveValues>();
    let reviews = rig.get::<Reviews>();
    assert_eq!(rig.search().is_some(), rig.live().computer_to_move().is_some());
    assert!(rig.search().is_none() || (values.job.is_none() && reviews.current.job.is_none()));
    assert!(rig.get::<Hinting>().hint.iter().all(|hint| is_playable(hint.advice.cell)));
    let mut lines = values.rated().iter().chain(rig.get::<Analysing>().lines());
    assert!(lines.all(|line| is_playable(line.cell())));
    for (ply, turn) in rig.game().turns_to(rig.game().node_after(usize::MAX)).enumerate() {
        assert!(
            reviews.move_after(ply).is_none_or(|graded| Move::Place(graded.cell) == turn.played)
        );
    }
}

fn check_board(rig: &mut Rig) {
    let mut figures = rig.app.world_mut().query_filtered::<&Figure, Without<Erased>>();
    let mark = |figure: &Figure| match *figure {
        Figure::On(cell, Shape::Mark(mark) | Shape::Faded(mark)) => Some((cell, mark)),
        _ => None,
    };
    let drawn: Vec<(Cell, Mark)> = figures.iter(rig.app.world()).filter_map(mark).collect();
    let (state, attempt) = match rig.screen() {
        Screen::Learn => (
            rig.get::<Solving>().attempt().map_or(GameState::new(Rules::CLASSIC), |it| it.state()),
            None,
        ),
        Screen::Editor => {
            let expected: HashSet<_> = rig.get::<Editor>().draft.marks.iter().copied().collect();
            return assert_eq!(HashSet::from_iter(drawn), expected);
        }
        Screen::Lab => return,
        _ => (rig.game().state().clone(), rig.get::<SecondTry>().attempt()),
    };
    let attempt = attempt.map(|cell| (cell, state.turn()));
    let expected: HashSet<_> = state.marks().chain(attempt).collect();
    assert_eq!((drawn.len(), drawn.into_iter().collect()), (expected.len(), expected));
}

fn check_autosave(rig: &mut Rig) {
    rig.get::<Disk>().flush();
    let folders = rig.get::<Folders>();
    let studied =
        Some((folders.study(1), rig.studied().game())).filter(|_| !rig.studied().is_blank());
    for (path, game) in studied.into_iter().chain([(folders.autosave(1), rig.live().game())]) {
        let saved = Collection::open(&path).unwrap().game(0).unwrap();
        assert_eq!(moves_of_lines(&saved), moves_of_lines(game));
        assert_eq!((saved.state(), saved.result()), (game.state(), game.result()));
        assert_eq!((saved.origin(), saved.lineup()), (game.origin(), game.lineup()));
    }
}

#[test]
fn random_actions_keep_every_invariant() {
    let count = std::env::var("ENDURANCE_ACTIONS").map_or(600, |count| count.parse().unwrap());
    let mut window = window("--seed 1", 800.0, 600.0);
    let mut monkey = Monkey(fastrand::Rng::with_seed(1));
    let remember = |rig: &Rig| {
        let boards: [&Session; 2] = [rig.live(), rig.studied()];
        boards.map(|it| (it.game_id(), it.game().result(), moves_of_lines(it.game())))
    };
    let mut requests = MessageCursor::default();
    for number in 0..count {
        let before = remember(window.state());
        let could_undo_edit = window.state().studied().allows(session::Edit::Undo);
        monkey.act(window.state_mut().app.world_mut());
        window.step();
        let rig = window.state_mut();
        // Only an edit of the tree, or its undoing, may take a move away or change the result.
        let is_edit = |request: &&StudyRequest| {
            matches!(request, StudyRequest::Edit(_))
                || (could_undo_edit && matches!(request, StudyRequest::Undo))
        };
        let edits = requests.read(rig.get::<Messages<StudyRequest>>()).filter(is_edit).count();
        for ((before, now), edits) in before.into_iter().zip(remember(rig)).zip([0, edits]) {
            let ((game, result, lines), (game_now, result_now, lines_now)) = (before, now);
            if game == game_now && edits == 0 {
                assert!(lines.is_subset(&lines_now), "action {number} lost a move");
                let is_kept = result.is_none() || result == result_now;
                assert!(is_kept, "action {number} changed the result");
            }
        }
        check_jobs(rig);
        check_board(rig);
        if number % 25 == 0 {
            check_autosave(rig);
        }
    }
}
