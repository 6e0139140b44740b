use tictactree::support::Language;
use tictactree::support::language::Messages;
use tictactree::textbook::{Algorithm, Options};

use super::{ask, attempt, fill_in, has_tree, in_lab, view};
use crate::app::lab::duel::{Duel, DuelRequest};
use crate::app::lab::lessons::state::{Caption, Lessons};
use crate::app::lab::tree::narration::Narrator;
use crate::app::lab::{
    Example, Kind, LessonRequest, Page, Recipe, ShowPage, Subject, SubjectRequest,
};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::Rig;

#[test]
fn every_step_of_every_search_has_a_sentence_in_every_language() {
    let mut rig = in_lab("", Example::Paper);
    let stuck = ["[[3],[4,x]]", "chance[inf,-inf]", "chance[1,[2,3]]"]
        .map(|it| SubjectRequest::TypeTree(it.into()));
    let examples = [Example::Paper, Example::Horizon, Example::Unknown, Example::Chance];
    for subject in examples.map(SubjectRequest::UseExample).into_iter().chain(stuck) {
        ask(&mut rig, subject);
        for (&algorithm, negamax) in Algorithm::ALL.iter().flat_map(|it| [(it, false), (it, true)])
        {
            let options = rig.get::<Subject>().recipe.options.with_negamax(negamax);
            ask(&mut rig, SubjectRequest::SetRecipe(Recipe { algorithm, options, deepens: false }));
            rig.until(has_tree);
            assert_eq!(view(&rig).tree.algorithm(), rig.get::<Subject>().recipe.algorithm);
            for text in Language::ALL.iter().copied().map(Messages::new) {
                let narrator = Narrator::new(view(&rig), text.language);
                let said = (0..=view(&rig).last_step()).map(|step| text.say(narrator.step(step)));
                said.for_each(|it| {
                    assert!(it.ends_with(['.', '。']) && !it.contains("  "), "{it}")
                });
            }
        }
    }
}

#[test]
fn other_weights_change_the_move_and_play_a_match() {
    let mut rig = in_lab("", Example::Horizon);
    let usual = view(&rig).tree.best_name().unwrap();
    ask(&mut rig, SubjectRequest::UseExample(Example::Weights));
    rig.until(has_tree);
    assert_eq!([usual, view(&rig).tree.best_name().unwrap()], ["c3", "b3"]);
    ask(&mut rig, DuelRequest);
    rig.until(|rig| rig.get::<Duel>().job.is_none());
    assert_eq!(rig.get::<Duel>().played.unwrap().1.games(), 40);
}

#[test]
fn practice_opens_on_an_exercise_and_negamax_has_answers_of_its_own() {
    let mut rig = Rig::new("");
    ask(&mut rig, Show(Screen::Lab));
    ask(&mut rig, ShowPage(Page::Practice));
    rig.run_frames();
    assert_eq!(rig.get::<Subject>().kind, Kind::Abstract);
    let work = fill_in(&mut rig, "3");
    for (negamax, is_kept) in [(true, false), (false, true)] {
        let recipe = Recipe::PLAIN.with_options(Options::new().with_negamax(negamax));
        ask(&mut rig, SubjectRequest::SetRecipe(recipe));
        assert_eq!(attempt(&rig).work == work, is_kept);
    }
}

#[test]
fn a_copy_of_the_paper_is_edited_shared_and_put_back() {
    let mut rig = in_lab("", Example::Chance);
    ask(&mut rig, LessonRequest::CopyPaper);
    let lesson = |rig: &Rig| rig.get::<Lessons>().all[1].clone();
    let before = lesson(&rig);
    let edited = before.slides[1].id.clone();
    let caption = Caption {
        lesson: "-".into(),
        title: "Dice".into(),
        note: String::new(),
        edited,
        takes_tree: true,
    };
    rig.send_all([LessonRequest::SetCaption(caption), LessonRequest::Add]);
    assert_eq!(lesson(&rig).slides[1].exhibit.problem, Example::Chance.problem());

    let mut other = Rig::new(&rig.copied_by(LessonRequest::Share(1)));
    other.until(|rig| rig.get::<Lessons>().open.is_some());
    ask(&mut other, LessonRequest::Keep);
    let told = |rig: &Rig| {
        lesson(rig)
            .slides
            .into_iter()
            .map(|it| (it.title, it.scene, it.exhibit))
            .collect::<Vec<_>>()
    };
    assert_eq!(told(&other), told(&rig));

    let (undo, _) = rig.get::<Lessons>().undoable[0].clone();
    ask(&mut rig, undo);
    assert_eq!(lesson(&rig), before);
}

#[test]
fn an_examples_negamax_stays_with_its_tree() {
    let mut rig = in_lab("", Example::Negamax);
    for (kind, is_negamax) in [(Kind::Position, false), (Kind::Abstract, true)] {
        ask(&mut rig, SubjectRequest::SetKind(kind));
        let subject = rig.get::<Subject>();
        assert_eq!(
            (subject.recipe.options.negamax, subject.twin().is_some()),
            (is_negamax, is_negamax)
        );
    }
}
