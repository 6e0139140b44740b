//! What each move in the shown position is worth.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Label};
use tictactree::analysis::{Analysis, Assessment};
use tictactree::tasks::searches::{RateMoves, WinningLine};
use tictactree::{Cell, GameState, Value, Variant};

use super::engine::Analysing;
use super::line::{Line, Worth};
use crate::app::board::Pointing;
use crate::app::services::jobs::{Jobs, on_spare_cores, perform, run};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, shows_live, shows_studied};
use crate::app::services::settings::ChangeSettings;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::session::{BackgroundQuery, Mode, PlayRequest, Shown};
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;
use crate::app::theme::palette::Palette;
use crate::app::theme::widgets::{Bubbles, Placement};

pub const VALUES: Shortcut = Shortcut::new(Stroke::plain('V'), "do-values");
pub const NUMBERS: Shortcut = Shortcut::new(Stroke::plain('O'), "do-numbers");
const ANALYSIS_TIME: Duration = Duration::from_secs(3);
/// More proven losses than this are left unmarked, and summed up in a line.
const MOST_LOSSES: usize = 12;
/// With more legal moves than this, only the best few dozen are marked.
const ALL_MARKED: usize = 81;
const BEST_MARKED: usize = 40;
/// With more marked moves than this, only the best few are framed.
const ALL_FRAMED: usize = 25;
const BEST_FRAMED: usize = 6;
/// A move has at most this many mirror images.
const IMAGES: usize = 7;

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

/// The moves that are worth marking on the board, the best first.
#[derive(Clone, Debug)]
pub struct Survey {
    pub marked: Vec<Line>,
    /// How many of them stand out.
    pub framed: usize,
    /// All moves that are not marked are proven to lose.
    pub others_lose: bool,
}

impl Survey {
    fn of(analysis: &Analysis, legal: usize) -> Self {
        let mut moves: Vec<Line> =
            analysis.lines.iter().chain(&analysis.others).cloned().map(Line::from).collect();
        let holding = moves.iter().take_while(|it| it.worth.value() != Value::Loss).count();
        // Mirror images follow each other, and are not parted.
        let with_equals = |count: usize| match moves.get(count - 1..) {
            Some([last, rest @ ..]) => {
                count + rest.iter().take(IMAGES).take_while(|it| it.worth == last.worth).count()
            }
            _ => moves.len(),
        };
        let most = if legal > ALL_MARKED { with_equals(BEST_MARKED) } else { moves.len() };
        let marked = match holding {
            _ if moves.len() - holding <= MOST_LOSSES => most,
            // The longest defences.
            0 => with_equals(1),
            _ => holding.min(most),
        };
        let framed = if marked > ALL_FRAMED { with_equals(BEST_FRAMED) } else { marked };
        let others_lose = moves.len() == legal && (holding..legal).contains(&marked);
        moves.truncate(marked);
        Self { marked: moves, framed, others_lose }
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct MoveValues(BackgroundQuery<GameState, Survey>);

impl MoveValues {
    pub fn rated(&self) -> &[Line] {
        self.finding.as_ref().map_or(&[], |survey| &survey.marked)
    }
}

/// Says that the unmarked moves lose.
pub fn sum_up_values(InMut(bubbles): InMut<Bubbles>, cx: UiContext, values: Res<MoveValues>) {
    let Some((survey, state)) = values.finding.as_ref().zip(values.subject()) else { return };
    let Some(best) = survey.marked.first().filter(|_| survey.others_lose) else { return };
    let summary = match best.worth.value() {
        Value::Loss => phrase("values-all-lose"),
        _ => phrase("values-few-hold").count("count", survey.marked.len()),
    };
    let grid = Grid::of_board(bubbles.room, state.rules());
    let highest = survey.marked.iter().map(Line::cell).max_by_key(|cell| cell.row());
    let placement =
        Placement { keep_clear: highest.map(|it| grid.square(it)), lets_clicks_through: true };
    bubbles.show(&cx, Id::new("values"), placement, |ui| {
        ui.add(Label::new(cx.say(summary)).wrap());
    });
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
    let pointed = values.rated().iter().find(|line| {
        Some(line.cell()) == pointing.hovered.or(pointing.cursor).and_then(|it| state.target(it))
    });
    let is_cut_short = |line: &&Line| {
        matches!(line.worth.value(), Value::Win | Value::Loss) && !state.is_ended_by(&line.cells)
    };
    whole.follow(pointed.filter(is_cut_short).map(|line| (state.clone(), line.clone())));
    whole.pursue(&shown, &jobs, async |(state, line), control, report| {
        if let Worth::Proven(value, plies) = line.worth {
            let proven = Assessment::proven(line.cell(), value, plies);
            let whole = run(WinningLine { state, proven }, control).await;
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
    values.pursue(&shown, &jobs, async |state, control, report| {
        let limits = on_spare_cores().with_time(ANALYSIS_TIME);
        let legal = state.legal_cells().count();
        let report = &mut |analysis| report(Survey::of(&analysis, legal));
        perform(RateMoves { state, limits }, &default(), control, report).await;
    });
}
