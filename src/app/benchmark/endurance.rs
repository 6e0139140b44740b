//! Computers play each other on every board, to show whether anything piles up.

use std::time::Duration;

use bevy::ecs::entity::Entities;
use bevy::prelude::*;
use tictactree::game::Player;
use tictactree::{Computer, Level, Mark, Rules};

use crate::app::services::redraw::Redraw;
use crate::app::services::stage::Stage;
use crate::app::session::{Live, PlayRequest};

const LENGTH: Duration = Duration::from_secs(20 * 60);
/// A finished board stays this long, by when its animations and sounds are over.
const REST: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, seat_computers)
        .add_systems(Update, start_next_game.in_set(Stage::Present));
}

fn seat_computers(mut requests: MessageWriter<PlayRequest>) {
    for (mark, level) in [(Mark::X, Level::Hard), (Mark::O, Level::Master)] {
        requests.write(PlayRequest::SetPlayer(mark, Player::Computer(Computer::Level(level))));
    }
}

/// Reports after each 3×3 game, so that the board holds about the same every time.
fn start_next_game(
    live: Res<Live>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    entities: &Entities,
    mut games: Local<usize>,
    mut ended: Local<Option<Duration>>,
    mut requests: MessageWriter<PlayRequest>,
    mut exit: MessageWriter<AppExit>,
) {
    if live.game().result().is_none() {
        return *ended = None;
    }
    let rested = time.elapsed() - *ended.get_or_insert(time.elapsed());
    if rested < REST {
        return redraw.within(REST - rested);
    }
    *games += 1;
    if live.game().rules() == Rules::CLASSIC {
        let (seconds, entities) = (time.elapsed().as_secs(), entities.count_spawned());
        println!("{seconds} s, {} games, {entities} entities{}", *games, process_status());
        if time.elapsed() > LENGTH {
            exit.write(AppExit::Success);
        }
    }
    requests.write(PlayRequest::SetRules(Rules::PRESETS[*games % Rules::PRESETS.len()]));
}

/// Resident memory and threads, on systems that tell as Linux does.
fn process_status() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let wanted =
        status.lines().filter(|line| line.starts_with("VmRSS") || line.starts_with("Threads"));
    wanted
        .map(|line| format!(", {}", line.split_whitespace().collect::<Vec<_>>().join(" ")))
        .collect()
}
