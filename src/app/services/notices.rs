//! Short messages over the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::phrase::Phrase;
use super::redraw::Redraw;
use super::screen::Screen;
use super::stage::Stage;

const NEWS_TIME: Duration = Duration::from_secs(4);
const MAX_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<Notice>();
    let leave_screen = (|mut notices: ResMut<Notices>| notices.solve(Topic::Reading))
        .run_if(state_changed::<Screen>);
    app.add_systems(Update, (leave_screen, receive, expire).chain().in_set(Stage::Present));
}

/// What a notice is about. A success ends the problems of its topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Opening or pasting. Its problems also end when another tab is opened.
    Reading,
    /// What could not be read of the file that is open.
    OpenFile,
    Saving,
    Autosave,
    GameList,
    Settings,
    /// With its file's name.
    Journal(&'static str),
    Opponent,
    /// Problems that only the player can dismiss.
    Other,
}

#[derive(Message, Clone, Debug)]
pub enum Notice {
    /// Goes by itself.
    News(Phrase),
    /// Stays until it is dismissed or solved.
    Problem(Topic, Phrase),
    Solved(Topic),
    Dismissed(Phrase),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifetime {
    Until(Instant),
    UntilSolved(Topic),
}

pub struct Shown {
    pub phrase: Phrase,
    lifetime: Lifetime,
}

impl Shown {
    pub fn is_problem(&self) -> bool {
        matches!(self.lifetime, Lifetime::UntilSolved(_))
    }
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Shown>);

impl Notices {
    pub fn shown(&self) -> &[Shown] {
        &self.0
    }

    fn solve(&mut self, topic: Topic) {
        self.0.retain(|shown| shown.lifetime != Lifetime::UntilSolved(topic));
    }

    fn add(&mut self, phrase: Phrase, lifetime: Lifetime) {
        self.0.retain(|shown| shown.phrase != phrase && shown.is_problem());
        self.0.push(Shown { phrase, lifetime });
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
    }
}

fn receive(mut arriving: MessageReader<Notice>, mut notices: ResMut<Notices>, redraw: Res<Redraw>) {
    for notice in arriving.read().cloned() {
        match notice {
            Notice::News(phrase) => {
                notices.add(phrase, Lifetime::Until(Instant::now() + NEWS_TIME))
            }
            Notice::Problem(topic, phrase) => notices.add(phrase, Lifetime::UntilSolved(topic)),
            Notice::Solved(topic) => notices.solve(topic),
            Notice::Dismissed(phrase) => notices.0.retain(|shown| shown.phrase != phrase),
        }
        redraw.now();
    }
}

fn expire(mut notices: ResMut<Notices>, redraw: Res<Redraw>) {
    let now = Instant::now();
    notices.0.retain(|shown| match shown.lifetime {
        Lifetime::Until(end) => {
            redraw.within(end.saturating_duration_since(now));
            end > now
        }
        Lifetime::UntilSolved(_) => true,
    });
}
