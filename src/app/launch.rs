//! The command line, and the state that the game starts in.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use tempfile::TempDir;
use tictactree::flags::{EngineArg, PositionFlags, SeedFlag, link_in};
use tictactree::formats::Link;
use tictactree::friend::Invitation;
use tictactree::game::{EngineName, Player};
use tictactree::players::Program;
use tictactree::support::{Charset, Language};
use tictactree::textbook::Problem;
use tictactree::{Mark, Match};

use super::benchmark::Benchmark;
use super::games::OpenRequest;
use super::lab::SubjectRequest;
use super::platform::{self, IS_PROCESS, LinkFollowed};
use super::play::{JoinAtOnce, PrintInvitation, ShowInvitation};
use super::services::notices::{Notice, Topic};
use super::services::phrase::phrase;
use super::services::profiles::Profiles;
use super::services::screen::{Screen, Show};
use super::services::settings::system_language;
use super::services::storage::{Folders, load_settings};
use super::session::engines::AddEngine;
use super::session::live::FriendRequest;
use super::session::live::line::relay_setting;
use super::session::stored::{LaunchOptions, open_sessions};
use super::session::{PlayRequest, Source, StudyRequest, is_machine};
use super::theme::localization::Localization;

const STARTS: &str = "--board or --rule starts a game, and --moves opens one in Study. --position opens \
    the lab, also on an abstract tree such as [[3,12],[2,4]], where --turn o puts MIN at the root.";

/// Tic-tac-toe against a computer, from 3×3 up to gomoku
#[derive(Parser, Default)]
#[command(name = "tictactree", version, after_help = STARTS)]
pub struct Flags {
    /// A game file to open: SGF, psq, rec, lib, XML, sav, PlayOK's text or a list of moves. Or a link
    #[arg(conflicts_with_all = ["board", "position", "turn", "moves"])]
    pub file: Option<PathBuf>,
    /// The file's encoding, such as windows-1251 [default: the file's, or else a guess]
    #[arg(long, value_name = "NAME", requires = "file")]
    pub charset: Option<Charset>,
    #[command(flatten)]
    pub position: PositionFlags,
    /// Who plays X: human, beginner, easy, medium, hard, master, a rating such as 1200, minimax, alpha-beta, expectimax, mcts, deepening, or engine:PATH for another program
    #[arg(long, value_name = "PLAYER", value_parser = seating)]
    pub x: Option<Seating>,
    /// Who plays O
    #[arg(long, value_name = "PLAYER", value_parser = seating)]
    pub o: Option<Seating>,
    /// Start a game for a friend, with you as X, and print the invitation
    #[arg(long, conflicts_with_all = ["file", "position", "turn", "moves", "join"])]
    pub invite: bool,
    /// Join a friend's game, without asking again
    #[arg(long, value_name = "INVITATION", value_parser = invitation, conflicts_with_all = ["file", "board", "position", "turn", "moves", "x", "o"])]
    pub join: Option<Invitation>,
    #[command(flatten)]
    pub seed: SeedFlag,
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
    let Some(EngineArg { program, .. }) = EngineArg::parse(text).transpose()? else {
        return Ok(Seating { player: text.parse()?, program: None });
    };
    let name =
        EngineName::new(&format!("{}…", program.file_stem())).ok_or("its file has no name")?;
    Ok(Seating { player: Player::External(name), program: Some(program) })
}

fn invitation(text: &str) -> Result<Invitation, Box<dyn Error + Send + Sync>> {
    let link = Link::find(text).ok_or("that is no link of Tic-Tac-Tree's")??;
    Ok(Invitation::in_link(&link).ok_or("that link is no invitation; open it without --join")??)
}

/// What the flags of a position open.
enum Start {
    Lab(Box<Problem>),
    Study(Box<Match>),
}

impl Flags {
    /// The flags, or the exit status if they have been answered without a window.
    pub fn read() -> Result<Self, ExitCode> {
        if !IS_PROCESS {
            return Ok(Self { seed: SeedFlag { given: platform::seed_in_address() }, ..default() });
        }
        let flags = Self::parse();
        if let Err(error) = flags.start().and(flags.check_friend()) {
            Self::command().error(ErrorKind::InvalidValue, error).exit();
        }
        if !flags.manual {
            return Ok(flags);
        }
        let page = clap_mangen::Man::new(Self::command()).section("6");
        Err(page.render(&mut std::io::stdout()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
    }

    fn check_friend(&self) -> Result<(), Box<dyn Error>> {
        let is_machine = |seating: &Seating| is_machine(Some(seating.player));
        if self.invite && self.x.iter().chain(&self.o).any(is_machine) {
            return Err("with --invite you play X, and your friend O".into());
        }
        match relay_setting() {
            Err(why) if self.invite || self.join.is_some() => {
                Err(Localization::new(Language::En).say(why).into())
            }
            _ => Ok(()),
        }
    }

    fn start(&self) -> Result<Option<Start>, Box<dyn Error>> {
        let problem: Problem = match (self.position.abstract_tree()?, &self.position.position) {
            (Some(tree), _) => tree.into(),
            (None, Some(_)) => self.position.position()?.into(),
            (None, None) => {
                let game = Box::new(self.position.game()?);
                return Ok(self.position.is_given().then_some(Start::Study(game)));
            }
        };
        Ok(Some(Start::Lab(Box::new(problem))))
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
            Some(folders) => {
                let own = Profiles::open(world, &folders);
                world.insert_resource(own);
            }
            None => _ = world.write_message(Notice::Problem(Topic::Other, phrase("no-home"))),
        }
        let language = self.lang.or(load_settings(world).language).unwrap_or_else(system_language);
        world.insert_resource(Localization::once_ready(language));
        let rule = self.position.board.rule().ok().flatten();
        if let Some(link) = self.file.as_deref().and_then(link_in) {
            world.write_message(LinkFollowed(link.into()));
        } else if let Some(path) = self.file.clone() {
            world.write_message(OpenRequest::FileAs { path, charset: self.charset, rule });
        }
        let start = self.start().ok().flatten();
        let opens_study = self.file.is_some() || matches!(start, Some(Start::Study(_)));
        // Otherwise the board and the rule are those of what is opened, and the game is left alone.
        let names_game = self.file.is_none() && start.is_none();
        match start {
            Some(Start::Lab(problem)) => {
                world.write_message(Show(Screen::Lab));
                world.write_message(SubjectRequest::Open(problem));
            }
            Some(Start::Study(game)) => {
                world.write_message(StudyRequest::load(*game, Source::Copy));
            }
            None => {}
        }
        let seatings = [self.x.as_ref(), self.o.as_ref()];
        for (mark, seating) in Mark::BOTH.into_iter().zip(seatings) {
            if let Some(program) = seating.and_then(|it| it.program.as_ref()) {
                world.write_message(AddEngine { path: program.path().into(), plays: Some(mark) });
            }
        }
        let options = LaunchOptions {
            board: self.position.board().ok().flatten().filter(|_| names_game),
            rule: rule.filter(|_| names_game),
            players: match self.invite {
                true => [Player::Human, Player::Friend].map(Some),
                false => seatings.map(|seating| seating.map(|it| it.player)),
            },
            is_new: self.invite,
            seed: self.seed.given,
            // An address must not replace the live game.
            seeds_new_game: IS_PROCESS && !opens_study && self.join.is_none(),
        };
        open_sessions(world, &options);
        if self.invite {
            world.insert_resource(PrintInvitation);
            world.write_message(PlayRequest::from(FriendRequest::Invite));
            world.write_message(ShowInvitation(true));
        }
        world.write_message_batch(self.join.clone().map(JoinAtOnce));
    }
}
