use egui_kittest::kittest::Queryable;
use tictactree::Rules;
use tictactree::game::{Character, Idea};
use tictactree::puzzles::{Aim, Lesson, Theme};
use tictactree::support::Language;

use super::{attempt, is_solved, miss, open, solve};
use crate::app::board::BoardView;
use crate::app::learn::attempt::Item;
use crate::app::learn::offer::Offer;
use crate::app::learn::{LearnRequest, Progress, Source};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::PlayRequest;
use crate::app::session::hint::{Advice, HintDepth};
use crate::app::tests::{Rig, cell, press, window};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::localization::Localization;
use crate::app::theme::names;

#[test]
fn a_lesson_is_offered_once_played_to_its_end_and_leads_to_the_game() {
    let window = &mut window("", 360.0, 640.0);
    assert!(window.query_by_label("How to play").is_none());
    open(window.state_mut(), Source::Lesson);
    window.state_mut().send(Show(Screen::Play));
    window.state_mut().send(PlayRequest::SetRules(Rules::ULTIMATE));
    press(window, "How to play");
    let lesson = Lesson::introducing(Rules::ULTIMATE).unwrap();
    for (place, step) in lesson.steps.iter().enumerate() {
        // It leaves no step that is not done.
        window.state_mut().send(LearnRequest::Next);
        window.run_steps(2);
        assert_eq!(attempt(window.state()).item, Item::Lesson(lesson, place));
        window.get_by_label(&step.say);
        if let Some(wrong) = &step.wrong {
            miss(window.state_mut());
            window.run_steps(2);
            window.get_by_label(wrong);
            press(window, "Try again");
        }
        solve(window.state_mut());
        window.run_steps(2);
        window.get_by_label(&step.right);
    }
    press(window, "Play it");
    let rig = window.state_mut();
    assert_eq!((rig.screen(), rig.get::<Progress>().has_done(lesson)), (Screen::Play, true));

    for (rules, is_offered) in
        [(Rules::GRAVITY, true), (Rules::ULTIMATE, false), (Rules::GRAVITY, false)]
    {
        rig.send(PlayRequest::SetRules(rules).confirmed());
        assert_eq!(rig.get::<Offer>().0.is_some(), is_offered);
        rig.play("d1");
        rig.run_frames();
    }
}

#[test]
fn a_foul_is_found_without_its_cross_and_the_step_outlasts_a_restart_and_a_link() {
    let is_search = |lesson: &'static Lesson| {
        Some((lesson, lesson.steps.iter().rposition(|it| it.step.aim == Aim::FindFoul)?))
    };
    let (lesson, place) = Lesson::bundled().iter().find_map(is_search).unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(home.path(), "");
    open(&mut rig, Source::Lesson);
    rig.send(LearnRequest::OpenLesson(lesson, place));
    let link = rig.share();
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    open(&mut rig, Source::Lesson);
    miss(&mut rig);
    let view = rig.get::<BoardView>();
    assert!(view.hides_fouls && view.state == lesson.steps[place].step.start);
    rig.send(LearnRequest::ShowSolution);
    rig.until(is_solved);
    rig.app.update();
    assert!(!rig.get::<BoardView>().hides_fouls);

    let mut other = Rig::new(&link);
    other.until(|rig| rig.screen() == Screen::Learn);
    other.run_frames();
    assert_eq!(attempt(&other).item, Item::Lesson(lesson, 0));
}

#[test]
fn every_game_has_its_lesson_and_every_lesson_its_russian() {
    assert!(Preset::ALL.iter().all(|preset| Lesson::introducing(preset.rules()).is_some()));
    let mut keys = Vec::new();
    for Lesson { id, steps, .. } in Lesson::bundled() {
        keys.push(format!("learn-{id}"));
        for (number, step) in (1..).zip(steps) {
            let parts = ["say", "right"].into_iter().chain(step.wrong.as_ref().map(|_| "wrong"));
            keys.extend(parts.map(|part| format!("learn-{id}-{number}-{part}")));
        }
    }
    let translated_in = |language: &Language| {
        let file = format!("{}/assets/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
        let file = std::fs::read_to_string(file).unwrap();
        let all = file.lines().filter_map(|line| line.split(" =").next());
        all.filter(|key| key.starts_with("learn-")).map(String::from).collect::<Vec<_>>()
    };
    for key in Language::ALL.iter().flat_map(translated_in) {
        assert!(keys.contains(&key), "no lesson has {key}");
    }
    assert_eq!(translated_in(&Language::Ru), keys);
}

#[test]
fn every_idea_theme_and_character_has_its_words() {
    for text in Language::ALL.iter().copied().map(Localization::new) {
        let mut advice =
            Advice::new(&tictactree::GameState::new(Rules::CLASSIC), &[cell("b2")]).unwrap();
        let mut phrases = Vec::new();
        for &idea in Idea::ALL {
            advice.tactic.as_mut().unwrap().idea = idea;
            phrases.extend([
                idea.describe_effect(),
                advice.describe(HintDepth::Idea),
                advice.describe(HintDepth::Move),
            ]);
        }
        phrases.extend(Theme::ALL.iter().map(|theme| format!("puzzle-theme-{theme}").into()));
        phrases.extend(Character::ALL.iter().map(|&it| names::style(it, Rules::GRAVITY)));
        assert!(
            phrases
                .into_iter()
                .all(|phrase| text.has(&phrase.key) && !text.say(phrase).contains('{'))
        );
    }
}
