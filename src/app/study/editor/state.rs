//! The editor's draft, its history, and the ways in and out.

use bevy::prelude::*;
use tictactree::formats::Link;
use tictactree::game::Origin;
use tictactree::{GameState, Match, Rules, Variant};

use super::draft::{Change, Draft, Tool};
use crate::app::board::CellClicked;
use crate::app::services::clipboard::Pasted;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::links::{hand_out, is_shared};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, Show, shows_match};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::keys::{REDO, UNDO};
use crate::app::session::{GameId, PlayRequest, Shown, Source, StudyRequest};
use crate::app::study::engine::{ANALYSE, Aim, EngineRequest};

pub const EDIT: Shortcut = Shortcut::new(Stroke::plain('E'), "do-edit");

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>().add_message::<EditorRequest>().add_observer(pass_click);
    let is_open = |world: &World| Screen::of(world) == Screen::Editor;
    app.bind_if(shows_match, EDIT, EditorRequest::Open).bind_if(is_open, EDIT, Show(Screen::Study));
    app.bind_if(is_open, UNDO, EditorRequest::Undo).bind_if(is_open, REDO, EditorRequest::Redo);
    app.bind_if(is_open, ANALYSE, EditorRequest::Use(Purpose::Analyse));
    app.add_systems(Update, (take_pastes, obey).chain().in_set(Stage::Request));
    app.add_systems(
        Update,
        share.run_if(is_shared(|it| it == Screen::Editor)).in_set(Stage::Request),
    );
}

fn share(editor: Res<Editor>, mut commands: Commands) {
    match editor.state() {
        Ok(state) => hand_out(Link::to_game(&Match::starting_at(state)), &mut commands),
        Err(cause) => {
            _ = commands.write_message(Notice::Problem(
                Topic::Reading,
                phrase("cannot-share").nest("cause", cause),
            ))
        }
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub enum EditorRequest {
    /// With the position on the board.
    Open,
    TakeTool(Tool),
    Change(Change),
    Undo,
    Redo,
    Use(Purpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Prove,
    Analyse,
    Play,
}

#[derive(Resource)]
pub struct Editor {
    pub draft: Draft,
    pub tool: Tool,
    pub earlier: Vec<Draft>,
    pub later: Vec<Draft>,
    pub pasting: Option<Job<Result<Draft, Phrase>>>,
    /// The position that it was last opened with.
    opened: Option<GameState>,
    /// A draft from the last run, until the editor is opened.
    pub left: Option<Draft>,
    /// The draft as it was opened or last used, which is nothing to keep.
    settled: Option<Draft>,
    /// The game that it was last opened from.
    source: GameId,
}

impl Default for Editor {
    fn default() -> Self {
        let draft = Draft::new(Rules::CLASSIC, Vec::new(), None);
        Self {
            draft,
            tool: default(),
            earlier: Vec::new(),
            later: Vec::new(),
            pasting: None,
            opened: None,
            left: None,
            settled: None,
            source: default(),
        }
    }
}

impl Editor {
    fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
            self.later.clear();
        }
    }

    /// A draft that was left is still there, unless the game has moved on. Then undo brings it back.
    fn open(&mut self, state: &GameState) {
        match self.opened.replace(state.clone()) {
            None => self.draft = Draft::of(state),
            Some(before) if before != *state => self.replace(Draft::of(state)),
            Some(_) => return,
        }
        self.settled = Some(self.draft.clone());
        self.left.take().into_iter().for_each(|left| self.replace(left));
    }

    pub fn unfinished(&self) -> Option<&Draft> {
        let is_changed = self.settled.as_ref().is_some_and(|settled| *settled != self.draft);
        self.left.as_ref().or(is_changed.then_some(&self.draft))
    }

    /// Marks alone leave out the ages in vanishing and the next board in ultimate, so a position
    /// that has not been changed is kept as it came.
    pub fn state(&self) -> Result<GameState, Phrase> {
        let unchanged = self.opened.clone().filter(|opened| Draft::of(opened) == self.draft);
        unchanged.map_or_else(|| self.draft.state().map_err(|error| error.explain()), Ok)
    }
}

fn pass_click(
    click: On<CellClicked>,
    editor: Res<Editor>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<EditorRequest>,
) {
    if *screen.get() == Screen::Editor {
        requests.write(EditorRequest::Change(Change::Click(click.cell, editor.tool)));
    }
}

/// A diagram is taken as it is drawn, so that a faulty one can be put right.
fn read(text: &str, usual: Rules) -> Result<Draft, Phrase> {
    if let Some(Ok(diagram)) = pasted::diagram_in(text) {
        let rules = diagram.rules(usual).map_err(|error| error.explain())?;
        return Ok(Draft::new(rules, diagram.marks().into(), diagram.turn()));
    }
    let mut game = match pasted::read(text, usual)? {
        PastedGames::SetUp(game) => *game,
        PastedGames::File(games) => games.game(0).map_err(|error| error.explain())?,
    };
    game.go_to(game.main_end());
    Ok(Draft::of(game.state()))
}

fn take_pastes(
    mut pastes: MessageReader<Pasted>,
    mut editor: ResMut<Editor>,
    screen: Res<State<Screen>>,
    jobs: Jobs,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(Pasted(text)) =
        pastes.read().last().filter(|_| *screen.get() == Screen::Editor).cloned()
    {
        let rules = editor.draft.rules;
        editor.pasting = Some(jobs.start(async move |_| read(&text, rules)));
    }
    let Some(Ok(read)) = finish(&mut editor.pasting) else { return };
    notices.write(Notice::Solved(Topic::Reading));
    match read {
        Ok(draft) => editor.replace(draft),
        Err(cause) => {
            _ = notices
                .write(Notice::Problem(Topic::Reading, phrase("cannot-paste").nest("cause", cause)))
        }
    }
}

fn obey(
    mut requests: MessageReader<EditorRequest>,
    mut editor: ResMut<Editor>,
    shown: Shown,
    mut show: MessageWriter<Show>,
    mut to_study: MessageWriter<StudyRequest>,
    mut to_live: MessageWriter<PlayRequest>,
    mut to_engine: MessageWriter<EngineRequest>,
) {
    let editor = &mut *editor;
    for &request in requests.read() {
        match request {
            EditorRequest::Open => {
                editor.open(shown.game().state());
                editor.source = shown.game_id();
                show.write(Show(Screen::Editor));
            }
            EditorRequest::TakeTool(tool) => editor.tool = tool,
            EditorRequest::Change(change) => {
                if let Some(draft) = editor.draft.after(change) {
                    editor.replace(draft);
                }
            }
            EditorRequest::Undo => {
                let undone =
                    editor.earlier.pop().map(|draft| std::mem::replace(&mut editor.draft, draft));
                editor.later.extend(undone);
            }
            EditorRequest::Redo => {
                let redone =
                    editor.later.pop().map(|draft| std::mem::replace(&mut editor.draft, draft));
                editor.earlier.extend(redone);
            }
            EditorRequest::Use(purpose) => {
                let Some(state) = editor.state().ok().filter(|state| state.result().is_none())
                else {
                    continue;
                };
                if editor.source == shown.live.game_id()
                    && purpose != Purpose::Play
                    && shown.live.is_in_progress()
                {
                    to_live.write(PlayRequest::NoteHelp);
                }
                editor.settled = Some(editor.draft.clone());
                let mut game = Match::starting_at(state);
                game.set_origin(Origin::SetUp);
                match purpose {
                    Purpose::Play => _ = to_live.write(PlayRequest::PlayFrom(Box::new(game))),
                    _ => _ = to_study.write(StudyRequest::load(game, Source::Editor)),
                }
                to_engine.write_batch(match purpose {
                    Purpose::Prove => Some(EngineRequest::Start(Aim::Proof)),
                    Purpose::Analyse => Some(EngineRequest::Analyse),
                    Purpose::Play => None,
                });
            }
        }
    }
}
