//! The one system that changes the match.

mod ending;
mod seating;
mod studying;

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::game::{NodeId, Origin, Player, Seat, Standing};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Cell, Move, Variant};

use super::events::{Edit, GameEvent, Loaded, Request, Source};
use super::mode::Mode;
use super::setup::Setup;
use super::state::{GameId, Seed, Table, seat_by_marks};
use super::stored::new_list_entry;
use crate::app::services::notices::Notice;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::services::storage::Folders;

pub fn apply_requests(
    mut requests: MessageReader<Request>,
    mut table: ResMut<Table>,
    mode: Res<State<Mode>>,
    mut next_mode: ResMut<NextState<Mode>>,
    folders: Option<Res<Folders>>,
    studying: Studying,
    redraw: Res<Redraw>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if requests.is_empty() {
        return;
    }
    let mut dealer = Dealer {
        table: &mut table,
        mode: *mode.get(),
        list_folder: folders.map(|folders| folders.games()),
        timed_seat: None,
        is_analysing: studying.page().is_some_and(|page| page != StudyPage::Review),
        events: Vec::new(),
        notices: Vec::new(),
    };
    // A move that comes after the flag has fallen comes too late.
    let was_running = dealer.table.running_seat();
    if let Some(seat) = dealer.table.book_time() {
        dealer.forfeit(seat, Ending::Time);
        dealer.table.revision.0 += 1;
        // The click that came with it must not start a variation.
        requests.clear();
    }
    dealer.timed_seat = was_running;
    for request in requests.read() {
        if dealer.apply(request.clone()).is_some() {
            dealer.table.revision.0 += 1;
        }
    }
    dealer.table.run_clock(dealer.mode);
    NextState::set_if_neq(&mut next_mode, dealer.mode);
    dealer.events.into_iter().for_each(|event| commands.trigger(event));
    notices.write_batch(dealer.notices);
    redraw.now();
}

struct Dealer<'a> {
    table: &'a mut Table,
    mode: Mode,
    list_folder: Option<PathBuf>,
    /// Whose clock ran until now. Only that seat earns an increment.
    timed_seat: Option<Seat>,
    /// A page is open on which a move in a game from elsewhere does not wake the computer.
    is_analysing: bool,
    events: Vec<GameEvent>,
    notices: Vec<Notice>,
}

impl Dealer<'_> {
    /// `None` if the request leaves the play as it was, so that a search under way can go on.
    fn apply(&mut self, request: Request) -> Option<()> {
        match request {
            Request::Place(cell) => self.place(cell)?,
            Request::Computed(played, revision) if revision == self.table.revision => {
                self.play(self.table.mover()?, played)?
            }
            Request::Forfeit(ending, comment, revision) if revision == self.table.revision => {
                self.disqualify(ending, &comment)
            }
            Request::Choose(choice) if self.table.mover() == Some(Player::Human) => {
                self.table.game.opening_step()?;
                self.play(Player::Human, Move::Choose(choice))?
            }
            Request::Deal(stones, game)
                if game == self.table.game_id && self.table.awaits_deal() =>
            {
                self.deal(&stones)
            }
            Request::Resign if self.table.can_be_given_up() => {
                let loser = self.table.lone_person().unwrap_or(self.table.acting_mark());
                self.forfeit(self.table.game.seat_of(loser), Ending::Resignation)
            }
            Request::AgreeDraw(revision)
                if revision == self.table.revision && self.table.can_be_given_up() =>
            {
                self.end_with(|_| GameResult::draw(Ending::Agreement))
            }
            Request::Reread(game, revision) if revision == self.table.revision => {
                self.table.game = *game;
                self.table.edits.clear();
            }
            Request::Explore(cells, revision) if revision == self.table.revision => {
                self.explore(&cells)?
            }
            Request::Edit(edit) => self.edit(edit)?,
            Request::Annotate(game, node, note) if game == self.table.game_id => {
                self.annotate(node, note);
                return None;
            }
            Request::KeepReview(game, end, review) if game == self.table.game_id => {
                self.keep_review(end, &review);
                return None;
            }
            Request::Computed(..)
            | Request::Forfeit(..)
            | Request::Choose(_)
            | Request::Deal(..)
            | Request::Resign
            | Request::AgreeDraw(_)
            | Request::Reread(..)
            | Request::Explore(..)
            | Request::Annotate(..)
            | Request::KeepReview(..)
            | Request::Tick => return None,
            Request::SetTerms(rules, terms) => self.set_terms(rules, terms)?,
            Request::NewGame => self.start_next(),
            Request::SetRules(rules) => self.start(Setup { rules, ..self.next_setup() }),
            Request::SwapSides => self.swap_sides(),
            Request::Load(loaded) => self.load(*loaded),
            Request::PlayFrom(game) => self.play_from(*game),
            Request::Undo if self.mode == Mode::Studying && self.table.allows(Edit::Undo) => {
                self.edit(Edit::Undo)?
            }
            Request::Undo => {
                self.take_back_or_redo(self.table.undo_target(self.mode)?);
                self.note_help();
                self.events.push(GameEvent::TakenBack);
            }
            Request::Redo => {
                self.take_back_or_redo(self.table.redo_target(self.mode)?);
                let last = self.table.game.turn(self.table.game.cursor())?;
                self.events.push(GameEvent::Moved(last.mark));
            }
            Request::Seek(ply) => self.seek(ply)?,
            Request::Step(plies) => {
                self.seek(self.table.game.ply().saturating_add_signed(plies))?
            }
            Request::GoTo(node) => {
                self.table.game.go_to(node);
                self.look_around();
            }
            Request::Rejoin => self.rejoin()?,
            Request::Retry(ply) => {
                self.table.game.line().get(ply)?;
                self.table.game.seek(ply);
                self.mode = Mode::Retrying;
            }
            Request::TogglePause if self.mode == Mode::Playing => self.switch_to(Mode::Paused)?,
            Request::TogglePause | Request::PlayOn => self.switch_to(Mode::Playing)?,
            Request::PlayOnWith(cell) => self.play(Player::Human, cell.into())?,
            Request::AdoptLine => self.adopt_line()?,
            Request::Pause => self.switch_to(Mode::Paused)?,
            Request::SetPlayer(mark, player) => {
                let mut players = self.table.players();
                players[mark.index()] = player;
                self.table.setup.is_matched = false;
                self.seat(players)?;
            }
            Request::SetOpponent(computer) => self.seat_opponent(computer, false)?,
            Request::MatchOpponent(computer) => self.seat_opponent(computer, true)?,
            Request::SetMatching(is_on) => {
                self.table.setup.is_matched = is_on;
                return None;
            }
            Request::SeatTwoPeople => self.seat([Player::Human; 2])?,
            Request::SetName(mark, name) => {
                let index = self.table.at_start(mark).index();
                self.table.names[index] = name;
                return None;
            }
            Request::SetFirstMove(first_move) => self.set_first_move(first_move)?,
            Request::ResetScore => {
                self.table.score = Standing::default();
                return None;
            }
            Request::NoteHelp => {
                self.note_help();
                return None;
            }
            Request::SavedTo(game, file) => {
                if game == self.table.game_id {
                    self.table.file = Some(file);
                }
                return None;
            }
        }
        Some(())
    }

    fn place(&mut self, cell: Cell) -> Option<()> {
        let game = &self.table.game;
        if !game.state().is_playable(cell) && game.state().result().is_none()
            || self.table.awaits_deal()
        {
            return None;
        }
        let is_persons_turn = self.table.mover() == Some(Player::Human);
        let only_studies = self.is_analysing && game.origin() != Origin::Played;
        // `None` if the opening rule does not allow it.
        let played = game.opening_step().map_or(Some(cell.into()), |step| step.move_at(cell));
        match self.mode {
            Mode::Playing | Mode::Paused if is_persons_turn => self.play(Player::Human, played?),
            // At the end of an unfinished game, a move on one's own turn goes on with the game.
            Mode::Studying if is_persons_turn && self.table.is_at_main_end() && !only_studies => {
                self.play(Player::Human, played?)
            }
            // Between two people, every move is the move of a seat.
            Mode::Studying => {
                let is_between_people =
                    self.table.players() == [Player::Human; 2] && self.table.is_open_own_game();
                let maker = played.filter(|_| is_between_people).map(|_| Player::Human);
                self.add_move(maker, played.unwrap_or(cell.into()))
            }
            _ => None,
        }
    }

    fn add_move(&mut self, maker: Option<Player>, played: Move) -> Option<()> {
        let is_second_thought = maker.is_none() || !self.table.is_at_main_end();
        let game = &mut self.table.game;
        let (from, mark) = (game.cursor(), game.state().turn());
        let known_moves = game.children(from).len();
        game.play_as(maker, played).ok()?;
        self.table.has_unlisted_moves |= game.children(from).len() > known_moves;
        self.events.push(GameEvent::Moved(mark));
        if is_second_thought {
            self.note_help();
        }
        Some(())
    }

    /// Once the game is over, nothing that is done with it is help.
    fn note_help(&mut self) {
        self.table.is_unaided &= self.table.game.result().is_some();
    }

    /// Makes a move in earnest, after which the seats go on playing.
    fn play(&mut self, maker: Player, played: Move) -> Option<()> {
        let was_over = self.table.game.result().is_some();
        self.add_move(Some(maker), played)?;
        self.mode = Mode::Playing;
        if was_over {
            return Some(());
        }
        // Undoing an edit from before this move would take the move out of the game.
        self.table.edits.clear();
        let next = self.table.game.seat_to_act();
        if let Some((seat, clock)) =
            self.timed_seat.take_if(|seat| *seat != next).zip(self.table.clock.as_mut())
        {
            clock.add_increment(seat);
        }
        // Until it has a result, one's own game is the line that is being played.
        let game = &mut self.table.game;
        if game.origin() != Origin::File {
            game.details_mut().date.get_or_insert_with(|| jiff::Zoned::now().date().to_string());
            let is_ahead = game.ply() < game.line().len();
            let ends_ahead =
                is_ahead && game.state_at(game.node_after(usize::MAX)).result().is_some();
            // A line that was only studied to its end has not been won yet.
            if !ends_ahead {
                self.table.has_unlisted_moves |= game.leaves_main_line_at().is_some();
                game.promote_line();
            }
        }
        self.conclude_if_over();
        Some(())
    }

    fn adopt_line(&mut self) -> Option<()> {
        self.table.game.leaves_main_line_at().filter(|_| self.table.is_open_own_game())?;
        self.note_help();
        self.table.game.promote_line();
        self.table.game.go_to(self.table.game.main_end());
        self.table.has_unlisted_moves = true;
        self.mode = Mode::Playing;
        self.conclude_if_over();
        Some(())
    }

    fn list_game(&mut self) {
        let Some(folder) = &self.list_folder else { return };
        let entry = self.table.list_entry.get_or_insert_with(|| new_list_entry(folder)).clone();
        self.table.has_unlisted_moves = false;
        self.events.push(GameEvent::Listed(entry, Box::new(self.table.game_for_file())));
    }

    fn take_back_or_redo(&mut self, ply: usize) {
        self.table.game.seek(ply);
        self.mode = match self.mode {
            Mode::Studying | Mode::Retrying => Mode::Studying,
            _ if self.table.has_person() => Mode::Playing,
            // Two computers would play the move again at once.
            _ => Mode::Paused,
        };
    }

    fn seek(&mut self, ply: usize) -> Option<()> {
        let before = self.table.game.cursor();
        self.table.game.seek(ply);
        (self.table.game.cursor() != before || self.mode == Mode::Retrying)
            .then(|| self.look_around())
    }

    /// Away from the end of a game that is being played here, the board is for study.
    fn look_around(&mut self) {
        let is_live = self.table.game.origin() == Origin::Played && self.table.is_at_main_end();
        self.mode = match (is_live, self.table.has_person()) {
            (true, true) => Mode::Playing,
            (true, false) => Mode::Paused,
            (false, _) => Mode::Studying,
        };
    }

    /// Goes to where an unfinished game of one's own goes on, or else to where the game was left.
    fn rejoin(&mut self) -> Option<()> {
        let game = &mut self.table.game;
        let left_at = game.leaves_main_line_at()?;
        game.go_to(game.main_end());
        if game.origin() != Origin::Played || game.result().is_some() {
            game.seek(left_at + 1);
        }
        self.look_around();
        Some(())
    }

    fn switch_to(&mut self, mode: Mode) -> Option<()> {
        self.table.mover()?;
        (std::mem::replace(&mut self.mode, mode) != mode).then_some(())
    }

    fn load(&mut self, Loaded { mut game, source }: Loaded) {
        // A set-up that nothing was done with gives way to its correction.
        let old = &self.table.game;
        let is_untouched =
            old.children(NodeId::START).is_empty() && old.notes(NodeId::START).is_none();
        self.table.has_unlisted_moves &= !(is_untouched && matches!(source, Source::Editor));
        self.clear_table();
        game.go_to(game.main_end());
        // A game from the list goes on against the opponent that it had. But no file picks a program.
        let names_program = Seat::BOTH.map(|seat| game.seated(seat)).iter().any(|player| {
            matches!(player, Player::External(_)) && !self.table.setup.players.contains(player)
        });
        if !matches!(source, Source::List(_)) || game.origin() != Origin::Played || names_program {
            seat_by_marks(&mut game, self.table.setup.players);
        }
        self.table.game = game;
        self.table.clock = None;
        self.table.is_unaided = false;
        match source {
            Source::File(file) => self.table.file = Some(file),
            Source::List(entry) => self.table.list_entry = Some(entry),
            Source::Editor => self.table.has_unlisted_moves = true,
            Source::Clipboard => {}
        }
        self.mode = Mode::Studying;
        self.events.push(GameEvent::Loaded);
    }

    /// Lists the game if it holds moves that are nowhere else, and lays out an empty board.
    fn clear_table(&mut self) {
        if self.table.is_worth_listing() {
            self.list_game();
        }
        let Table { setup, score, seed, game_id, revision, .. } = *self.table;
        let seed = Seed { value: seed.value.wrapping_add(1), ..seed };
        let game_id = GameId(game_id.0 + 1);
        let names = std::mem::take(&mut self.table.names);
        *self.table = Table { names, score, game_id, revision, ..Table::new(setup, seed) };
    }
}
