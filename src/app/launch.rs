//! The command line, and the state that the game starts in.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use tempfile::TempDir;
use tictactree::game::{EngineName, Player};
use tictactree::players::Program;
use tictactree::support::Language;
use tictactree::textbook::{AbstractTree, Problem};
use tictactree::{GameState, Mark, Rule, Rules};

use super::benchmark::Benchmark;
use super::games::OpenRequest;
use super::lab::SubjectRequest;
use super::services::notices::{Notice, Topic};
use super::services::phrase::phrase;
use super::services::screen::{Screen, Show};
use super::services::settings::system_language;
use super::services::storage::{Folders, load_settings};
use super::table::engines::AddEngine;
use super::table::keeping::{Wishes, open_table};
use super::theme::localization::Localization;

/// Tic-tac-toe against a computer, from 3×3 up to gomoku
#[derive(Parser, Default)]
#[command(name = "tictactree", version)]
pub struct Flags {
    /// A game file to open: SGF, psq, rec, lib, XML, sav, PlayOK's text or a list of moves
    #[arg(conflicts_with_all = ["board", "exact", "rule", "position"])]
    pub file: Option<PathBuf>,
    /// Start a game on this board: width, height and line length, as in 15x15k5
    #[arg(long, value_name = "WxHkK")]
    pub board: Option<Rules>,
    /// Only exactly k in a row wins
    #[arg(long)]
    pub exact: bool,
    /// The game: freestyle, standard, renju, caro, caro-exact, misere, gravity, vanishing or ultimate
    #[arg(long, conflicts_with = "exact")]
    pub rule: Option<Rule>,
    /// Open the lab on this position, as in o.x/x../xoo, or on an abstract tree, as in [[3,12],[2,4]]
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// The side to move in --position, which may then have any counts; o also puts MIN at a tree's root
    #[arg(long, value_name = "x|o", requires = "position", ignore_case = true, value_parser = ["x", "o"], hide_possible_values = true)]
    pub turn: Option<String>,
    /// Who plays X: human, beginner, easy, medium, hard, master, a rating such as 1200, minimax, alpha-beta, or engine:PATH for another program
    #[arg(long, value_name = "PLAYER", value_parser = seating)]
    pub x: Option<Seating>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER", value_parser = seating)]
    pub o: Option<Seating>,
    /// Repeat the computer's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The language [default: the system's]
    #[arg(long)]
    pub lang: Option<Language>,
    /// Measure the window, print the figures, and exit
    #[arg(long, hide = true)]
    pub benchmark: Option<Benchmark>,
    /// Print the man page
    #[arg(long, hide = true)]
    pub manual: bool,
}

#[derive(Clone)]
pub struct Seating {
    /// A program sits under its file's name until it has given its own.
    player: Player,
    program: Option<Program>,
}

fn seating(text: &str) -> Result<Seating, Box<dyn Error + Send + Sync>> {
    let Some(program) = Program::named_in(text).transpose()? else {
        return Ok(Seating { player: text.parse()?, program: None });
    };
    let name =
        EngineName::new(&format!("{}…", program.file_stem())).ok_or("its file has no name")?;
    Ok(Seating { player: Player::External(name), program: Some(program) })
}

impl Flags {
    /// The flags, or the exit status if they have been answered without a window.
    pub fn read() -> Result<Self, ExitCode> {
        let flags = Self::parse();
        if let Some(Err(error)) =
            flags.board.zip(flags.rule).map(|(board, rule)| board.with_rule(rule))
        {
            Self::command().error(ErrorKind::ArgumentConflict, error).exit();
        }
        if let Err(error) = flags.problem() {
            Self::command().error(ErrorKind::InvalidValue, format!("--position: {error}")).exit();
        }
        if !flags.manual {
            return Ok(flags);
        }
        let page = clap_mangen::Man::new(Self::command()).section("6");
        Err(page.render(&mut std::io::stdout()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
    }

    fn chosen_rule(&self) -> Option<Rule> {
        self.rule.or(self.exact.then_some(Rule::Standard))
    }

    /// What `--position` describes, with the board, the rule and the turn.
    fn problem(&self) -> Result<Option<Problem>, Box<dyn Error>> {
        let Some(text) = &self.position else { return Ok(None) };
        let turn = self
            .turn
            .as_ref()
            .map(|it| if it.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O });
        if text.trim_start().starts_with(['[', '(', '{']) {
            return Ok(Some(
                text.parse::<AbstractTree>()?.with_first(turn.unwrap_or(Mark::X)).into(),
            ));
        }
        let rule = self.chosen_rule().unwrap_or(Rule::Freestyle);
        let rules = match self.board {
            Some(board) => board.with_rule(rule)?,
            None => GameState::implied_rules(text, rule)?,
        };
        let state = turn.map_or_else(
            || GameState::parse(text, rules),
            |turn| GameState::parse_with_turn(text, rules, turn),
        );
        Ok(Some(state?.into()))
    }

    /// Where files are kept. A benchmark gets a scratch folder, which lasts as long as its handle.
    pub fn folders(&self) -> (Option<Folders>, Option<TempDir>) {
        if self.benchmark.is_none() {
            return (Folders::usual(), None);
        }
        let scratch = tempfile::tempdir().ok();
        (scratch.as_ref().map(|scratch| Folders::in_one(scratch.path())), scratch)
    }

    /// Reads the stored files into `app`, and overrides them where the flags say so.
    pub fn apply(&self, app: &mut App, folders: Option<Folders>) {
        let world = app.world_mut();
        match folders {
            Some(folders) => world.insert_resource(folders),
            None => _ = world.write_message(Notice::Problem(Topic::Other, phrase("no-home"))),
        }
        let language = self.lang.or(load_settings(world).language).unwrap_or_else(system_language);
        world.insert_resource(Localization::new(language));
        if let Some(file) = &self.file {
            world.write_message(OpenRequest::File(file.clone()));
        }
        if let Ok(Some(problem)) = self.problem() {
            world.write_message(Show(Screen::Lab));
            world.write_message(SubjectRequest::Open(Box::new(problem)));
        }
        let seatings = [self.x.as_ref(), self.o.as_ref()];
        for (mark, seating) in Mark::BOTH.into_iter().zip(seatings) {
            if let Some(program) = seating.and_then(|it| it.program.as_ref()) {
                world.write_message(AddEngine { path: program.path().into(), plays: Some(mark) });
            }
        }
        // With a position, the board and the rule are the lab's, and the game is left alone.
        let wishes = Wishes {
            board: self.board.filter(|_| self.position.is_none()),
            rule: self.chosen_rule().filter(|_| self.position.is_none()),
            players: seatings.map(|seating| seating.map(|it| it.player)),
            seed: self.seed,
            opens_file: self.file.is_some(),
        };
        open_table(app, &wishes);
    }
}
