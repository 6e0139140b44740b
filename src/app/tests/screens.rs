//! Every screen, in every language. A missing message or argument panics in a test build.

use bevy::prelude::Message;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use tictactree::support::Language;
use tictactree::{Rules, Variant};

use super::{Rig, Window, cell, wait, window};
use crate::app::games::{
    Archive, DiagramRequest, Drawing, Explorer, ExplorerRequest, OpenRequest, Opening,
};
use crate::app::lab::{
    Drill, Example, Experiment, HomeworkRequest, Kind, LessonRequest, Page, PracticeRequest,
    ProjectorRequest, ShowPage, Subject, SubjectRequest, TimingRequest, TreeLab, TreeRequest,
};
use crate::app::learn::{LearnRequest, Source};
use crate::app::options::ShowHelp;
use crate::app::play::{Draft, GameRequest, ShowLadder};
use crate::app::services::clipboard::Pasted;
use crate::app::services::screen::{Screen, Show, ShowStudy, StudyPage};
use crate::app::services::settings::ChangeSettings;
use crate::app::session::SaveRequest;
use crate::app::session::hint::{AskForHint, Hinting};
use crate::app::session::{Pen, PlayRequest, StudyRequest};
use crate::app::study::editor::EditorRequest;
use crate::app::study::{
    Aim, Analysing, AskForReview, EngineRequest, MoveValues, NotesRequest, Reviews,
};
use crate::app::theme::catalogue::Preset;

fn show_when(window: &mut Window, message: impl Message, is_ready: fn(&Rig) -> bool) {
    window.state_mut().send(message);
    wait(window, is_ready);
    for button in window.query_all_by_role(Role::Button) {
        let label = button.accesskit_node().label();
        assert!(label.is_some_and(|label| !label.is_empty()), "{button:?}");
    }
}

fn show(window: &mut Window, message: impl Message) {
    show_when(window, message, |_| true);
}

fn show_study(window: &mut Window) {
    let has_lines = |rig: &Rig| !rig.get::<Analysing>().lines().is_empty();
    show_when(window, EngineRequest::Start(Aim::Lines(5)), has_lines);
    show(window, EngineRequest::Start(Aim::Proof));
    show(window, EngineRequest::Toggle);
    show(window, ShowStudy(StudyPage::Notes));
    show(window, NotesRequest::TakePen(Pen::Label));
    show_when(window, ShowStudy(StudyPage::Games), |rig| {
        rig.get::<Explorer>().search.finding.is_some()
    });
    show_when(window, DiagramRequest::Open, |rig| rig.get::<Drawing>().current_picture().is_some());
    show(window, DiagramRequest::Close);
    show(window, EditorRequest::Open);
    show(window, ShowStudy(StudyPage::Review));
}

#[test]
fn every_screen_draws_in_every_language_with_a_name_for_every_button() {
    let sizes = [(360.0, 640.0), (640.0, 480.0), (1536.0, 864.0)];
    for (language, (width, height)) in Language::ALL.iter().zip(sizes.into_iter().cycle()) {
        let language = language.tag();
        let window = &mut window(&format!("--o human --lang {language}"), width, height);
        for name in ["a3", "b2", "c1", "a1"] {
            show(window, PlayRequest::Place(cell(name)));
        }
        show_when(window, AskForHint, |rig| rig.get::<Hinting>().hint.is_some());
        let annotate = ChangeSettings::by(|it| (it.move_values, it.move_numbers) = (true, true));
        show(window, annotate);
        show_when(window, PlayRequest::ToggleValues, |rig| {
            rig.get::<MoveValues>().finding.is_some()
        });
        show_when(window, AskForReview, |rig| rig.get::<Reviews>().current.finding.is_some());

        show_when(window, Show(Screen::Lab), |rig| !rig.get::<TreeLab>().is_recording());
        show(window, TreeRequest::Seek(0));
        (0..60).for_each(|_| show(window, TreeRequest::Step(1)));
        let is_recorded = |rig: &Rig| !rig.get::<TreeLab>().is_recording();
        let subjects = Example::all().into_iter().map(SubjectRequest::UseExample);
        for subject in subjects.chain([SubjectRequest::SetKind(Kind::Abstract)]) {
            show_when(window, subject, is_recorded);
            show(window, ProjectorRequest::Toggle);
            (0..4).for_each(|_| show(window, TreeRequest::NextCut));
            show(window, ProjectorRequest::Toggle);
        }
        show(window, SubjectRequest::TypeTree("[1,".into()));
        show(window, ShowPage(Page::Practice));
        for request in [
            PracticeRequest::AskInFull(true),
            PracticeRequest::GoOn,
            PracticeRequest::ShowSolution(true),
            PracticeRequest::SetDrill(Drill::StepByStep),
            PracticeRequest::Choose(0),
        ] {
            show(window, request);
        }
        show(window, HomeworkRequest::Open);
        show(window, HomeworkRequest::Close);
        show(window, LessonRequest::Browse(true));
        show_when(window, LessonRequest::OpenPaper, is_recorded);
        (0..6).for_each(|_| show(window, LessonRequest::Turn(1)));
        show(window, LessonRequest::Close);
        show_when(window, ShowPage(Page::Timing), |rig| {
            rig.get::<Experiment>().table.job.is_none()
        });
        show_when(window, TimingRequest::RunSweep, |rig| {
            rig.get::<Experiment>().sweep.rows.iter().any(|row| row.board.width() == 4)
        });
        show_when(window, TimingRequest::Cancel, |rig| rig.get::<Experiment>().sweep.job.is_none());

        show(window, Show(Screen::Study));
        for request in
            [StudyRequest::Retry(3), StudyRequest::Seek(1), StudyRequest::Place(cell("c3"))]
        {
            show(window, request);
        }
        show_study(window);
        show(window, GameRequest::Browse);
        show(window, GameRequest::Customise(Rules::GOMOKU));
        show(window, GameRequest::Change(Rules::GOMOKU));
        show(window, Draft(Some(window.state().live().setup())));
        show(window, Draft(None));
        show_when(window, Show(Screen::Games), |rig| !rig.get::<Archive>().games.is_empty());
        for result in ["B+R", "W+T", "B+F", "0", "W+"] {
            let game = Pasted(format!("(;RE[{result}];W[hh];B[];W[ii])"));
            show_when(window, game, |rig| rig.get::<Opening>().job.is_none());
            assert!(window.state().game().result().is_some(), "{result}");
            show(window, Show(Screen::Play));
        }
        let several = Pasted("(;B[aa])(;B[bb];W[bb])(;B[cc])".into());
        show_when(window, several, |rig| rig.get::<Opening>().offer.is_some());
        show(window, OpenRequest::CancelPick);
        show_when(window, ExplorerRequest::FromTheStart, |rig| {
            rig.get::<Explorer>().search.finding.is_some()
        });
        show(window, Show(Screen::Learn));
        for source in Source::ALL {
            show(window, LearnRequest::SetSource(source));
            [LearnRequest::Next, LearnRequest::Hint].into_iter().for_each(|it| show(window, it));
        }
        show(window, LearnRequest::ShowProgress);
        show(window, ShowLadder(true));
        show(window, ShowLadder(false));
        show(window, Show(Screen::Options));
        show(window, ShowHelp(true));
    }
}

#[test]
fn every_game_can_be_played_hinted_studied_searched_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (preset, language) in Preset::ALL.into_iter().zip(Language::ALL.iter().cycle()) {
        let language = language.tag();
        let window = &mut window(&format!("--o beginner --seed 1 --lang {language}"), 800.0, 600.0);
        show(window, GameRequest::Change(preset.rules()));
        show_when(window, AskForHint, |rig| rig.get::<Hinting>().hint.is_some());
        show(window, PlayRequest::Study);
        show_study(window);
        show(window, Show(Screen::Play));
        window.state_mut().play_badly();
        show_when(window, AskForReview, |rig| rig.get::<Reviews>().current.finding.is_some());
        show_when(window, Show(Screen::Lab), |rig| !rig.get::<TreeLab>().is_recording());
        assert_eq!(window.state().get::<Subject>().board.state.rules(), preset.rules());
        show(window, TreeRequest::Seek(0));
        (0..12).for_each(|_| show(window, TreeRequest::Step(1)));

        let rig = window.state_mut();
        let played = (rig.game().state().clone(), rig.game().result());
        let path = folder.path().join(format!("{preset:?}.sgf"));
        rig.answer_dialogs(Some(path.clone()));
        rig.send(SaveRequest::Choose);
        rig.settle();
        rig.send(PlayRequest::SetRules(Rules::CLASSIC));
        rig.open(&path);
        assert_eq!((rig.game().state().clone(), rig.game().result()), played, "{preset:?}");
        show_when(window, Show(Screen::Games), |rig| !rig.get::<Archive>().games.is_empty());
    }
}
