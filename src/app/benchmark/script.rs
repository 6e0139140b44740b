//! What the benchmark of actions does: the work of each tab, on small and on large inputs.

use std::path::Path;

use bevy::prelude::*;
use tictactree::formats::RecordFormat;
use tictactree::game::Player;
use tictactree::textbook::Algorithm;
use tictactree::{Computer, GameState, Level, Mark, Match, Rules, Variant};

use crate::app::games::{DiagramRequest, Drawing, OpenRequest};
use crate::app::lab::{
    CameraMove, Finding, HomeworkRequest, LessonRequest, Page, PracticeRequest, Recipe,
    ShareRequest, ShowPage, Subject, SubjectRequest, TimingRequest, TreeRequest,
};
use crate::app::learn::{self, LearnRequest};
use crate::app::services::screen::{Screen, Show, ShowStudy, StudyPage};
use crate::app::services::settings::{BoardLook, ChangeSettings, Theme};
use crate::app::session::hint::AskForHint;
use crate::app::session::{Live, PlayRequest, Source, StudyRequest};
use crate::app::study::editor::EditorRequest;
use crate::app::study::{Aim, AskForReview, EngineRequest};

pub struct Action {
    pub name: String,
    pub perform: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

struct Script<'a> {
    folder: &'a Path,
    /// What the next actions are done to.
    subject: String,
    actions: Vec<Action>,
}

/// Files are read and written in `folder`.
pub fn actions(folder: &Path) -> Vec<Action> {
    let mut script = Script { folder, subject: String::new(), actions: Vec::new() };
    let largest = Rules::new(Rules::MAX_SIDE, Rules::MAX_SIDE, Rules::MAX_K).expect("the limits");
    for rules in [Rules::CLASSIC, Rules::GRAVITY, Rules::ULTIMATE, Rules::RENJU, largest] {
        script.play(rules);
    }
    for (rules, moves) in [(Rules::CLASSIC, 4), (Rules::GOMOKU, 45), (largest, 300)] {
        script.study(random_game(rules, moves, 1));
    }
    script.database(150);
    script.database(150_000);
    script.puzzles();
    script.lab(Rules::CLASSIC, Algorithm::AlphaBeta);
    script.lab(Rules::CLASSIC, Algorithm::Minimax);
    script.lab(Rules::GOMOKU, Algorithm::AlphaBeta);
    script.teaching();
    script.actions
}

fn random_game(rules: Rules, moves: usize, seed: u64) -> Match {
    let (mut game, mut rng) = (Match::new(rules), fastrand::Rng::with_seed(seed));
    for _ in 0..moves {
        let Some(cell) = rng.choice(Vec::from_iter(game.state().legal_cells())) else { break };
        game.play(cell.into()).expect("a legal move");
    }
    game
}

impl Script<'_> {
    /// A message that depends on what has happened by then.
    fn send_with<Sent: Message>(
        &mut self,
        name: &str,
        message: impl FnOnce(&World) -> Option<Sent> + Send + Sync + 'static,
    ) {
        let perform = Box::new(|world: &mut World| _ = world.write_message_batch(message(world)));
        self.actions.push(Action { name: format!("{}: {name}", self.subject), perform });
    }

    fn send(&mut self, name: &str, message: impl Message) {
        self.send_with(name, |_| Some(message));
    }

    fn play(&mut self, rules: Rules) {
        self.subject = format!("Play, {rules} {}", rules.rule());
        let master = Player::Computer(Computer::Level(Level::Master));
        self.send("choose the game", PlayRequest::SetRules(rules).confirmed());
        self.send("sit down", PlayRequest::SetPlayer(Mark::X, Player::Human).confirmed());
        self.send("choose Master", PlayRequest::SetPlayer(Mark::O, master).confirmed());
        self.send_with("a move and the reply", |world| {
            let cells = Vec::from_iter(world.resource::<Live>().game().state().legal_cells());
            cells.get(cells.len() / 2).copied().map(PlayRequest::Place)
        });
        self.send("a hint", AskForHint);
        self.send("show the values", PlayRequest::ToggleValues);
        self.send("hide them", PlayRequest::ToggleValues);
        self.send("undo", PlayRequest::Undo.confirmed());
    }

    fn study(&mut self, game: Match) {
        self.subject = format!("Study, {} moves on {}", game.ply(), game.rules());
        self.send("open", StudyRequest::load(game, Source::Copy));
        self.send("to the start", StudyRequest::Seek(0));
        self.send("to the end", StudyRequest::Seek(usize::MAX));
        self.send("a step back", StudyRequest::Step(-1));
        self.send("pencil", ChangeSettings::by(|it| it.look = BoardLook::Paper));
        self.send("dark", ChangeSettings::by(|it| it.theme = Theme::Dark));
        self.send("a diagram", DiagramRequest::Open);
        for format in ["png", "gif"] {
            let path = self.folder.join("board").with_extension(format);
            self.send_with(&format!("save it as {format}"), |world| {
                let subject = world.resource::<Drawing>().subject.clone()?;
                Some(DiagramRequest::SaveTo(path, Box::new(subject)))
            });
        }
        self.send("close it", DiagramRequest::Close);
        let plain = ChangeSettings::by(|it| (it.look, it.theme) = (BoardLook::Clean, Theme::Light));
        self.send("clean and light", plain);
        self.send("analyse", EngineRequest::Start(Aim::Lines(5)));
        self.send("stop", EngineRequest::Toggle);
        self.send("the editor", EditorRequest::Open);
        self.send("leave it", ShowStudy(StudyPage::Review));
        self.send("review", AskForReview);
        self.send("clear the board", StudyRequest::load(Match::new(Rules::CLASSIC), Source::Copy));
    }

    fn database(&mut self, games: usize) {
        self.subject = format!("Games, {games} of SGF");
        let game = |seed| random_game(Rules::GOMOKU, 55, seed).to_text(RecordFormat::Sgf);
        let some: String = (0..150).flat_map(game).collect();
        let path = self.folder.join(format!("{games}.sgf"));
        std::fs::write(&path, some.repeat(games / 150)).expect("a scratch folder");
        self.send("the tab", Show(Screen::Games));
        self.send("open", OpenRequest::File(path));
        self.send("pick the last", OpenRequest::Pick(games - 1));
        self.send("explore", ShowStudy(StudyPage::Games));
        self.send("from the start", StudyRequest::Seek(0));
        self.send("the notes", ShowStudy(StudyPage::Notes));
    }

    fn puzzles(&mut self) {
        self.subject = "Learn".into();
        self.send("the tab", Show(Screen::Learn));
        self.send("training", LearnRequest::SetSource(learn::Source::Training));
        self.send("a hint", LearnRequest::Hint);
        self.send("the solution", LearnRequest::ShowSolution);
        self.send("the next", LearnRequest::Next);
    }

    fn lab(&mut self, rules: Rules, algorithm: Algorithm) {
        self.subject = format!("Lab, {algorithm} on {rules}");
        self.send("the tab", Show(Screen::Lab));
        self.send("the empty board", SubjectRequest::Open(Box::new(GameState::new(rules).into())));
        self.send_with("choose the search", move |world| {
            let recipe = Recipe { algorithm, ..world.resource::<Subject>().recipe };
            Some(SubjectRequest::SetRecipe(recipe))
        });
        self.send("to the start", TreeRequest::Seek(0));
        self.send("the next cut", TreeRequest::NextCut);
        self.send("to the end", TreeRequest::Seek(usize::MAX));
        self.send("show nine levels", TreeRequest::ShowLevels(9));
        self.send("fit", TreeRequest::Look(CameraMove::Fit));
        self.send("zoom", TreeRequest::Look(CameraMove::Zoom(true)));
        self.send("export", ShareRequest::Export(Finding::Tree, self.folder.join("tree.svg")));
    }

    fn teaching(&mut self) {
        self.subject = "Lab".into();
        self.send("the paper's lesson", LessonRequest::OpenPaper);
        self.send("its next slide", LessonRequest::Turn(1));
        self.send("close it", LessonRequest::Close);
        self.send("practice", ShowPage(Page::Practice));
        self.send("its solution", PracticeRequest::ShowSolution(true));
        self.send("homework", HomeworkRequest::Open);
        self.send("print it", HomeworkRequest::Print(self.folder.join("homework.pdf")));
        self.send("timing", ShowPage(Page::Timing));
        self.send("a sweep", TimingRequest::RunSweep);
        self.send("cancel it", TimingRequest::Cancel);
    }
}
