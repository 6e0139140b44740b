//! One game between two contestants.

use tictactree::game::Origin;
use tictactree::players::{ExternalEngine, Opponent, OpponentError};
use tictactree::rules::{Ending, GameResult, Outcome};
use tictactree::{Control, Mark, Match, Move, Variant};

use super::contestant::{Contestant, Own};
use crate::inputs::LimitFlags;

/// A contestant, and what it is called.
#[derive(Clone)]
pub struct Entrant {
    pub contestant: Contestant,
    pub name: String,
}

#[derive(clap::Args)]
pub struct PlayFlags {
    /// Show what other programs print, on standard error
    #[arg(long)]
    messages: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

pub struct Finished {
    /// The opening's moves are marked as given.
    pub game: Match,
    pub outcome: Outcome,
    /// The side that lost by its program's fault, and that fault.
    pub forfeit: Option<(Mark, String)>,
}

enum Seated {
    Own(Own),
    /// Each game has a process of its own, so nothing carries over.
    Engine(Box<ExternalEngine>),
}

/// `entrants` have X and O. `None` if the game was interrupted.
pub fn play(
    opening: &Match,
    entrants: [&Entrant; 2],
    flags: &PlayFlags,
    rng: &mut fastrand::Rng,
    control: &Control,
) -> Option<Finished> {
    let mut seats = entrants.map(|entrant| match &entrant.contestant {
        Contestant::Own(own) => Seated::Own(*own),
        Contestant::Engine(engine) => {
            Seated::Engine(engine.engine(&entrant.name, flags.messages).into())
        }
    });
    let mut moves: Vec<Move> = opening.turns_to(opening.cursor()).map(|turn| turn.played).collect();
    let mut game = opening.clone();
    let (outcome, forfeit) = loop {
        if let Some(outcome) = game.state().outcome() {
            break (outcome, None);
        }
        let mover = game.state().turn();
        let chosen = match &mut seats[mover.index()] {
            Seated::Own(own) => Ok(own.choose(game.state(), &flags.limits, rng, control)?.into()),
            Seated::Engine(engine) => {
                engine.choose(&game, flags.limits.limits(), control).map(|it| it.played)
            }
        };
        match chosen {
            _ if control.is_stopped() => return None,
            Ok(played) => moves.push(played),
            Err(error) => {
                concede(&mut game, mover, &entrants[mover.index()].name, &error);
                break (Outcome::Win(mover.opponent()), Some((mover, error.to_string())));
            }
        }
        // Unlike `play`, this goes on on a dead board, as other programs expect.
        game = Match::from_moves(opening.start().clone(), &moves).ok()?;
    };
    game.set_given_moves(opening.ply());
    game.set_origin(Origin::File);
    game.details_mut().names = entrants.map(|entrant| Some(entrant.name.clone()));
    Some(Finished { game, outcome, forfeit })
}

fn concede(game: &mut Match, loser: Mark, name: &str, error: &OpponentError) {
    let ending = match error {
        OpponentError::Forfeit(forfeit) => forfeit.ending(),
        _ => Ending::Foul,
    };
    game.declare(GameResult::win(loser.opponent(), ending));
    game.notes_mut(game.cursor()).set_comment(&format!("{name} forfeited: {error}"));
}
