//! Links to puzzles and lessons.

use bevy::prelude::*;
use tictactree::Puzzle;
use tictactree::formats::{Link, LinkError, LinkKind};
use tictactree::puzzles::Lesson;
use tictactree::tasks::searches::ProvePuzzle;

use super::attempt::Item;
use super::solving::{LearnRequest, Solving, game_of};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::links::{OpenLink, hand_out, is_shared, refusal};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::screen::Screen;
use crate::app::services::stage::Stage;

/// In place of a puzzle's line, a link can hold this and a lesson's id.
const LESSON: &str = "lesson ";

pub fn plugin(app: &mut App) {
    let share = share.run_if(is_shared(|screen| screen == Screen::Learn));
    app.add_systems(Update, (share, open).in_set(Stage::Request));
}

fn share(solving: Res<Solving>, mut commands: Commands) {
    let link = solving.attempt().and_then(|attempt| match &attempt.item {
        Item::Puzzle(puzzle) => Some(Link::new(LinkKind::Puzzle, puzzle.to_string())),
        Item::Lesson(lesson, _) => {
            Some(Link::new(LinkKind::Puzzle, format!("{LESSON}{}", lesson.id)))
        }
        Item::Problem(_) => game_of(attempt, &[]).map(|game| Link::to_game(&game)),
    });
    link.into_iter().for_each(|link| hand_out(link, &mut commands));
}

fn open(
    mut links: MessageReader<OpenLink>,
    mut proving: Local<Option<Job<Option<Puzzle>>>>,
    jobs: Jobs,
    mut commands: Commands,
) {
    for OpenLink(link) in links.read().filter(|it| it.0.kind() == LinkKind::Puzzle) {
        let text = String::from_utf8_lossy(link.content());
        match (text.strip_prefix(LESSON).map(Lesson::named), text.parse()) {
            (Some(Some(lesson)), _) => {
                LearnRequest::OpenLesson(lesson, 0).send_from_elsewhere(&mut commands)
            }
            (Some(None), _) => {
                _ = commands.write_message(Notice::Problem(Topic::Link, "lesson-unknown".into()))
            }
            (None, Ok(puzzle)) => *proving = Some(jobs.run(ProvePuzzle { puzzle })),
            (None, Err(_)) => _ = commands.write_message(refusal(&LinkError::Damaged)),
        }
    }
    match finish(&mut proving) {
        Some(Ok(Some(puzzle))) => {
            LearnRequest::OpenLinked(Box::new(puzzle)).send_from_elsewhere(&mut commands)
        }
        Some(Ok(None)) => {
            _ = commands.write_message(Notice::Problem(Topic::Link, "puzzle-unproven".into()))
        }
        _ => {}
    }
}
