//! Short messages over the board.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::phrase::Phrase;
use super::queue::MessageQueue;
use super::redraw::Redraw;
use super::screen::Screen;
use super::stage::Stage;

const NEWS_TIME: Duration = Duration::from_secs(4);
const UNDO_TIME: Duration = Duration::from_secs(10);
const MAX_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<Notice>();
    let leave_screen = |mut notices: ResMut<Notices>| {
        notices.solve(Topic::Reading);
        notices.0.retain(|shown| shown.undo.is_none());
    };
    let leave_screen = leave_screen.run_if(state_changed::<Screen>);
    app.add_systems(Update, (leave_screen, receive, expire).chain().in_set(Stage::Present));
}

/// What a notice is about. A success ends the problems of its topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Opening or pasting. Its problems also end when another tab is opened.
    Reading,
    /// What could not be read of the file that is open.
    OpenFile,
    Link,
    Saving,
    Autosave,
    StudyAutosave,
    GameList,
    Settings,
    /// With its file's name.
    Journal(&'static str),
    Opponent,
    /// Problems that only the player can dismiss.
    Other,
}

/// Sends the message that takes back what a notice tells of.
pub type Undo = Arc<dyn Fn(&MessageQueue) + Send + Sync>;

#[derive(Message, Clone)]
pub enum Notice {
    /// Goes by itself.
    News(Phrase),
    /// News with an Undo button. It also goes when another tab is opened.
    Undoable(Phrase, Undo),
    /// What that button would take back has been, or no longer can be.
    Undone,
    /// Stays until it is dismissed or solved.
    Problem(Topic, Phrase),
    Solved(Topic),
    Dismissed(Phrase),
}

impl Notice {
    pub fn undoable(news: impl Into<Phrase>, undo: impl Message + Clone) -> Self {
        Self::Undoable(news.into(), Arc::new(move |queue| queue.send(undo.clone())))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifetime {
    Until(Instant),
    UntilSolved(Topic),
}

pub struct Shown {
    pub phrase: Phrase,
    pub undo: Option<Undo>,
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

    fn add(&mut self, phrase: Phrase, undo: Option<Undo>, lifetime: Lifetime) {
        self.0.retain(|shown| shown.phrase != phrase && shown.is_problem());
        self.0.push(Shown { phrase, undo, lifetime });
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
    }
}

fn receive(mut arriving: MessageReader<Notice>, mut notices: ResMut<Notices>, redraw: Res<Redraw>) {
    for notice in arriving.read().cloned() {
        match notice {
            Notice::News(phrase) => {
                notices.add(phrase, None, Lifetime::Until(Instant::now() + NEWS_TIME))
            }
            Notice::Problem(topic, phrase) => {
                notices.add(phrase, None, Lifetime::UntilSolved(topic))
            }
            Notice::Undoable(phrase, undo) => {
                notices.add(phrase, Some(undo), Lifetime::Until(Instant::now() + UNDO_TIME))
            }
            Notice::Undone => notices.0.retain(|shown| shown.undo.is_none()),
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
