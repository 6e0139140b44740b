mod lessons;
mod puzzles;

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use tictactree::{Cell, Control, Verdict};

use super::attempt::{Attempt, Phase};
use super::{LearnRequest, Solving, Source};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::Rig;

fn open(rig: &mut Rig, source: Source) {
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    rig.send(Show(Screen::Learn));
    rig.send(LearnRequest::SetSource(source));
}

fn attempt(rig: &Rig) -> &Attempt {
    rig.get::<Solving>().attempt().unwrap()
}

fn is_solved(rig: &Rig) -> bool {
    attempt(rig).is_solved()
}

/// It does not wait for the reply to appear, and neither need the next click.
fn answer(rig: &mut Rig, cell: Cell) {
    rig.play(&cell.to_string());
    rig.until(|rig| !matches!(attempt(rig).phase, Phase::Judging(..)));
    rig.app.update();
}

fn click(rig: &mut Rig, cell: Cell) {
    answer(rig, cell);
    rig.until(|rig| !matches!(attempt(rig).phase, Phase::Answering(..)));
}

fn solve(rig: &mut Rig) {
    while !is_solved(rig) {
        let Attempt { step, played, phase, .. } = attempt(rig);
        let pending = if let Phase::Answering(right, reply) = *phase {
            vec![right, reply]
        } else {
            Vec::new()
        };
        let right = step.solution(&[&played[..], &pending].concat(), &Control::new()).unwrap()[0];
        answer(rig, right);
    }
    rig.app.update();
}

fn wrong_move(rig: &Rig) -> Cell {
    let step = &attempt(rig).step;
    let is_wrong = |&cell: &Cell| {
        matches!(step.judge(&[], cell, &Control::new()), Some(Verdict::Wrong { .. }))
    };
    step.choices(&step.start).into_iter().find(is_wrong).unwrap()
}

fn miss(rig: &mut Rig) {
    answer(rig, wrong_move(rig));
}
