//! What each move in the shown position is worth.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::analysis::Assessment;
use tictactree::{Cell, GameState, Limits, Searcher, Value};

use super::engine::Analysing;
use super::line::{Line, Worth};
use crate::app::board::Pointing;
use crate::app::services::jobs::{Jobs, on_spare_cores};
use crate::app::services::screen::{Screen, shows_live, shows_studied};
use crate::app::services::settings::ChangeSettings;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::{BackgroundQuery, Mode, PlayRequest, Shown};
use crate::app::theme::palette::Palette;

pub const VALUES: Shortcut = Shortcut::new(Stroke::plain('V'), "do-values");
pub const NUMBERS: Shortcut = Shortcut::new(Stroke::plain('O'), "do-numbers");
const ANALYSIS_TIME: Duration = Duration::from_secs(3);
/// Beyond these, only proven moves are shown.
const ESTIMATED_MOVES: usize = 9;

pub fn plugin(app: &mut App) {
    app.init_resource::<MoveValues>().init_resource::<WholeLine>();
    app.add_systems(Update, (analyse, finish_pointed_line).chain().in_set(Stage::Follow));
    app.bind_if(shows_studied, VALUES, toggle_values());
    app.bind_if(shows_live, VALUES, PlayRequest::ToggleValues).bind(NUMBERS, toggle_numbers(false));
    app.bind_if(|world| world.resource::<Palette>().has_stones, NUMBERS, toggle_numbers(true));
}

pub fn toggle_values() -> ChangeSettings {
    ChangeSettings::by(|settings| settings.move_values ^= true)
}

pub fn toggle_numbers(of_stones: bool) -> ChangeSettings {
    ChangeSettings::by(move |settings| match of_stones {
        true => settings.stone_numbers ^= true,
        false => settings.move_numbers ^= true,
    })
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct MoveValues(BackgroundQuery<GameState, Vec<Line>>);

impl MoveValues {
    pub fn rated(&self) -> &[Line] {
        self.finding.as_deref().unwrap_or_default()
    }
}

/// The line to the end of the game, for a proven move that is pointed at and came without one.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct WholeLine(BackgroundQuery<(GameState, Line), Vec<Cell>>);

fn finish_pointed_line(
    mut whole: ResMut<WholeLine>,
    values: Res<MoveValues>,
    pointing: Res<Pointing>,
    shown: Shown,
    jobs: Jobs,
) {
    let state = shown.game().state();
    let pointed = values
        .rated()
        .iter()
        .find(|line| Some(line.cell()) == pointing.hovered.or(pointing.cursor));
    let is_cut_short = |line: &&Line| {
        matches!(line.worth.value(), Value::Win | Value::Loss) && !state.is_ended_by(&line.cells)
    };
    whole.follow(pointed.filter(is_cut_short).map(|line| (state.clone(), line.clone())));
    whole.pursue(&shown, &jobs, |(state, line), control, report| {
        if let Worth::Proven(value, plies) = line.worth {
            let proven = Assessment::proven(line.cell(), value, plies);
            let whole =
                Searcher::new().with_control(control).winning_line(&state, &proven, Limits::new());
            whole.into_iter().for_each(|whole| report(whole.line));
        }
    });
}

fn analyse(
    mut values: ResMut<MoveValues>,
    shown: Shown,
    analysing: Res<Analysing>,
    screen: Res<State<Screen>>,
    jobs: Jobs,
    mut to_live: MessageWriter<PlayRequest>,
) {
    // The values would give away the answer to a second try.
    let is_wanted =
        shown.wants_values() && shown.mode() != Mode::Retrying && shown.mover().is_some();
    let has_engine = analysing.is_on && *screen.get() == Screen::Study;
    let is_wanted = is_wanted && screen.shows_match() && !has_engine;
    if is_wanted && shown.is_rating_at_risk() {
        to_live.write(PlayRequest::NoteHelp);
    }
    values.follow(is_wanted.then(|| shown.game().state().clone()));
    values.pursue(&shown, &jobs, |state, control, report| {
        let limits = on_spare_cores().with_time(ANALYSIS_TIME);
        Searcher::new().with_control(control).analyse(
            &state,
            ESTIMATED_MOVES,
            limits,
            |analysis| {
                report(
                    analysis
                        .lines
                        .iter()
                        .chain(&analysis.others)
                        .cloned()
                        .map(Line::from)
                        .collect(),
                );
            },
        );
    });
}
