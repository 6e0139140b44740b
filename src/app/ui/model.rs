//! The state that panels draw from, and their way of sending actions.

use std::cell::RefCell;
use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::ai::Ai;
use crate::app::jobs::Jobs;
use crate::app::lab::{Experiment, TreeLab};
use crate::app::notices::Notices;
use crate::app::palette::Palette;
use crate::app::screen::Screen;
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::shortcuts::Shortcut;
use crate::app::storage::{Archive, Storage};
use crate::app::study::Study;
use crate::app::words::{Phrase, Words};

#[derive(SystemParam)]
pub struct State<'w> {
    pub session: Res<'w, Session>,
    pub screen: Res<'w, Screen>,
    pub settings: Res<'w, Settings>,
    pub ai: Res<'w, Ai>,
    pub study: Res<'w, Study>,
    pub lab: Res<'w, TreeLab>,
    pub experiment: Res<'w, Experiment>,
    pub archive: Res<'w, Archive>,
    pub storage: Res<'w, Storage>,
    pub notices: Res<'w, Notices>,
    pub jobs: Res<'w, Jobs>,
    pub words: Res<'w, Words>,
    colours: Res<'w, Palette>,
}

pub struct Model<'a> {
    state: &'a State<'a>,
    pub palette: &'a Palette,
    actions: RefCell<Vec<Action>>,
}

impl<'a> Deref for Model<'a> {
    type Target = State<'a>;

    fn deref(&self) -> &State<'a> {
        self.state
    }
}

impl<'a> Model<'a> {
    pub fn new(state: &'a State<'a>) -> Self {
        Self { state, palette: &state.colours, actions: RefCell::default() }
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.words.say(phrase)
    }

    /// What a shortcut does, and its keys.
    pub fn tip(&self, shortcut: Shortcut) -> String {
        format!("{}  ({})", self.say(shortcut.description()), shortcut.stroke().label())
    }

    pub fn send(&self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    pub fn take_actions(&self) -> Vec<Action> {
        self.actions.take()
    }
}
