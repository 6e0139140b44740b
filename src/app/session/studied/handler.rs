//! The one system that changes the studied game.

use bevy::prelude::*;
use tictactree::game::{NodeId, Origin};
use tictactree::rules::{Ending, GameResult, Outcome};
use tictactree::{Cell, Match, Review, Variant};

use super::requests::{Note, StudyEvent, StudyRequest};
use super::state::{BookMoves, Edit, Studied};
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::session::events::Rejected::{Impossible, Stale};
use crate::app::session::events::{Changed, Handled, Loaded, Saved, Source, require};
use crate::app::session::mode::Mode;
use crate::app::session::outbox::Outbox;
use crate::app::session::snapshot::WindowState;
use crate::app::session::state::{Revision, Session};

pub fn apply_requests(
    mut requests: MessageReader<StudyRequest>,
    mut saves: MessageReader<Saved>,
    mut studied: ResMut<Studied>,
    mut book: ResMut<BookMoves>,
    mut outbox: Outbox,
) {
    for Saved { game, file, change } in saves.read().cloned() {
        if game == studied.game_id() {
            studied.note_saved(file, change);
        }
    }
    for request in requests.read() {
        let mut handler = Handler { studied: &mut studied, book: &book, outbox: &mut outbox };
        match handler.apply(request.clone()) {
            Ok(Changed::Play) => (studied.revision, *book) = (Revision::next(), default()),
            Ok(Changed::Details) => {}
            Err(cause) => outbox.commands.trigger(StudyEvent::Rejected(cause)),
        }
        outbox.redraw.now();
    }
}

struct Handler<'a, 'w, 's> {
    studied: &'a mut Studied,
    book: &'a BookMoves,
    outbox: &'a mut Outbox<'w, 's>,
}

/// The moves from `node` on, in all its lines.
fn count_moves(game: &Match, node: NodeId) -> usize {
    let mut waiting = vec![node];
    std::iter::from_fn(|| waiting.pop().map(|node| waiting.extend(game.children(node)))).count()
}

impl Handler<'_, '_, '_> {
    fn apply(&mut self, request: StudyRequest) -> Handled {
        use StudyRequest::*;
        let studied = &mut *self.studied;
        match request {
            Reread(_, revision) | Explore(_, revision) if revision != studied.revision => {
                Err(Stale)
            }
            Annotate(game, ..) | KeepReview(game, ..) | Describe(game, _) | Declare(game, _)
                if game != studied.game_id() =>
            {
                Err(Stale)
            }
            Place(_) if studied.mode == Mode::Retrying => Err(Impossible),
            Place(cell) | KeepAttempt(cell) => self.place(cell),
            Load(loaded) => self.load(*loaded),
            BringBack(earlier) => self.replace(*earlier, false),
            LayOut(rules) => {
                require(studied.is_placeholder(), Impossible)?;
                *studied = Studied::blank(rules);
                Ok(Changed::Play)
            }
            Reread(game, _) => {
                studied.game = *game;
                studied.edits.clear();
                Ok(Changed::Play)
            }
            Undo if studied.allows(self::Edit::Undo) => self.edit(self::Edit::Undo),
            Undo => self.apply(Step(-1)),
            Redo => self.redo(),
            Seek(ply) => self.look(|game| game.seek(ply)),
            Step(plies) => self.look(|game| game.seek(game.ply().saturating_add_signed(plies))),
            GoTo(node) => self.look(|game| game.go_to(node)),
            Rejoin => {
                let left_at = studied.game.leaves_main_line_at().ok_or(Impossible)?;
                self.look(|game| {
                    game.go_to(game.main_end());
                    game.seek(left_at + 1);
                })
            }
            Retry(ply) => {
                require(ply < studied.game.line().len(), Impossible)?;
                studied.game.seek(ply);
                studied.mode = Mode::Retrying;
                Ok(Changed::Play)
            }
            List => {
                // One that was played here is in the list already.
                let is_stray = studied.list_entry.as_ref().or(studied.file()).is_none()
                    && studied.game.origin() != Origin::Played;
                require(
                    (studied.has_unlisted_moves || is_stray) && !studied.is_blank(),
                    Impossible,
                )?;
                let game = studied.game.clone();
                self.outbox.list(studied, game);
                Ok(Changed::Details)
            }
            Explore(cells, _) => self.explore(&cells),
            Follow(moves) => self.look(|game| {
                game.seek(0);
                // A line may run on past the end of the game.
                let _ = moves.iter().try_for_each(|&played| game.play_as(None, played));
            }),
            Edit(edit) => self.edit(edit),
            Describe(_, details) => {
                *studied.game.details_mut() = details;
                studied.note_change();
                Ok(Changed::Details)
            }
            Declare(_, outcome) => {
                require(studied.game.origin() != Origin::Played, Impossible)?;
                match outcome {
                    Some(Outcome::Win(winner)) => {
                        studied.game.declare(GameResult::win(winner, Ending::Unstated))
                    }
                    Some(Outcome::Draw) => studied.game.declare(GameResult::draw(Ending::Unstated)),
                    None => studied.game.undeclare(),
                }
                studied.note_change();
                Ok(Changed::Play)
            }
            Annotate(_, node, note) => self.annotate(node, note),
            KeepReview(_, end, review) => self.keep_review(end, &review),
        }
    }

    /// Moves the cursor, which ends a second try.
    fn look(&mut self, go: impl FnOnce(&mut Match)) -> Handled {
        let view = |it: &Studied| (it.game.cursor(), it.game.line().last().copied(), it.mode);
        let before = view(self.studied);
        go(&mut self.studied.game);
        self.studied.mode = Mode::Studying;
        Ok(if view(self.studied) == before { Changed::Details } else { Changed::Play })
    }

    fn place(&mut self, cell: Cell) -> Handled {
        let game = &mut self.studied.game;
        let (from, mark) = (game.cursor(), game.state().turn());
        require(game.state().is_playable(cell) || game.state().result().is_some(), Impossible)?;
        let known_moves = game.children(from).len();
        game.play_as(None, cell.into()).map_err(|_| Impossible)?;
        if game.children(from).len() > known_moves && !self.book.0.contains(&cell) {
            self.studied.note_change();
        }
        self.studied.mode = Mode::Studying;
        self.outbox.commands.trigger(StudyEvent::Moved(mark));
        Ok(Changed::Play)
    }

    /// A set-up has no game to protect, so its first line is its main line.
    fn explore(&mut self, cells: &[Cell]) -> Handled {
        let game = &mut self.studied.game;
        let (ply, mark) = (game.ply(), game.state().turn());
        let known = cells.iter().try_fold(game.cursor(), |node, &cell| {
            let is_it =
                |child: &NodeId| game.turn(*child).is_some_and(|it| it.played == cell.into());
            game.children(node).iter().copied().find(is_it)
        });
        // A line that runs on past a dead board ends there.
        let _ = match game.origin() {
            Origin::SetUp => cells.iter().try_for_each(|&cell| game.play_as(None, cell.into())),
            _ => game.add_variation(cells),
        };
        require(game.ply() > ply, Impossible)?;
        game.seek(ply + 1);
        if known.is_none() {
            self.studied.note_change();
        }
        self.studied.mode = Mode::Studying;
        self.outbox.commands.trigger(StudyEvent::Moved(mark));
        Ok(Changed::Play)
    }

    fn edit(&mut self, edit: Edit) -> Handled {
        let studied = &mut *self.studied;
        require(studied.allows(edit), Impossible)?;
        let (before, main_end) = (studied.before_edit(edit), studied.game.main_end());
        let cursor = studied.game.cursor();
        let deleted = (edit == Edit::Delete).then(|| count_moves(&studied.game, cursor));
        match edit {
            Edit::Promote => studied.game.promote_variation(),
            Edit::Delete => studied.game.delete(cursor),
            Edit::Undo => {
                let earlier = studied.edits.pop().ok_or(Impossible)?;
                studied.game.restore(&earlier.outline);
                studied.game.set_origin(earlier.origin);
                studied.list_entry = earlier.list_entry;
                studied.undone.push((earlier.edit, studied.game.cursor()));
            }
        }
        let mut is_now_a_copy = false;
        if edit != Edit::Undo {
            studied.edits.push(before);
            studied.undone.clear();
            // The results count what was played, so the list keeps that game, and this is a copy.
            if studied.game.main_end() != main_end && studied.game.origin() == Origin::Played {
                studied.game.set_origin(Origin::SetUp);
                is_now_a_copy = studied.list_entry.take().is_some();
            }
        }
        let news = match deleted.map(|count| phrase("deleted-moves").count("count", count)) {
            Some(deleted) if is_now_a_copy => {
                Some(phrase("deleted-in-copy").nest("deleted", deleted))
            }
            None if is_now_a_copy => Some(phrase("now-a-copy")),
            news => news,
        };
        let undoable = |news| Notice::undoable(news, StudyRequest::Edit(Edit::Undo));
        self.outbox.notices.write(news.map_or(Notice::Undone, undoable));
        studied.note_change();
        studied.mode = Mode::Studying;
        Ok(Changed::Play)
    }

    fn redo(&mut self) -> Handled {
        let mut undone = std::mem::take(&mut self.studied.undone);
        let cursor = self.studied.game.cursor();
        let Some((edit, _)) = undone.pop().filter(|&(_, place)| place == cursor) else {
            return self.apply(StudyRequest::Step(1));
        };
        let handled = self.edit(edit);
        self.studied.undone = undone;
        handled
    }

    fn annotate(&mut self, node: NodeId, note: Note) -> Handled {
        let game = &mut self.studied.game;
        require(node == NodeId::START || game.line().contains(&node), Stale)?;
        let notes = game.notes_mut(node);
        match note {
            Note::Comment(text) => notes.set_comment(&text),
            Note::Label(cell, text) => notes.set_label(cell, &text),
            Note::Sign(cell, sign) => notes.set_markup(cell, sign),
        }
        self.studied.note_change();
        Ok(Changed::Details)
    }

    /// Grades alone do not bring a game into the list, but one that is there gets them.
    fn keep_review(&mut self, end: NodeId, review: &Review) -> Handled {
        self.studied.game.keep_review(end, review);
        if self.studied.list_entry.is_some() {
            let game = self.studied.game.clone();
            self.outbox.list(self.studied, game);
        }
        Ok(Changed::Details)
    }

    fn load(&mut self, Loaded { mut game, source }: Loaded) -> Handled {
        WindowState::take_from(&mut game);
        let old = &mut *self.studied;
        // A second look at the live game finds what was added to it the first time.
        if matches!(source, Source::Copy)
            && game.lineup().is_some()
            && old.has_main_line_of(&game)
            && game.leaves_main_line_at().is_none()
        {
            self.outbox.commands.trigger(StudyEvent::Loaded);
            return self.look(|own| {
                own.go_to(own.main_end());
                own.seek(game.ply());
            });
        }
        // A set-up that nothing was done with gives way to its correction.
        let is_untouched =
            old.game.children(NodeId::START).is_empty() && old.game.notes(NodeId::START).is_none();
        old.has_unlisted_moves &= !(is_untouched && matches!(source, Source::Editor));
        // The results count a game once, so only its own entry in the list says that it was played.
        let is_entry = matches!(source, Source::List(_));
        let is_copy = game.origin() == Origin::Played && !(is_entry && game.result().is_some());
        if is_copy {
            game.set_origin(Origin::SetUp);
        }
        let mut session = Session::new(game, Mode::Studying);
        match source {
            Source::File(file) => session.file = Some(file),
            Source::List(entry) => session.list_entry = Some(entry).filter(|_| !is_copy),
            Source::Editor => session.note_change(),
            Source::Copy => {}
        }
        self.replace(Studied::of(session), true)
    }

    /// The game that goes is listed if it holds moves or notes that are nowhere else.
    fn replace(&mut self, next: Studied, offers_undo: bool) -> Handled {
        let mut old = std::mem::replace(self.studied, next);
        self.outbox.notices.write(Notice::Undone);
        if old.has_unlisted_moves && !old.is_blank() {
            let game = old.game.clone();
            self.outbox.list(&mut old, game);
            if offers_undo {
                let back = StudyRequest::BringBack(Box::new(old));
                self.outbox.notices.write(Notice::undoable("study-put-aside", back));
            }
        }
        self.outbox.commands.trigger(StudyEvent::Loaded);
        Ok(Changed::Play)
    }
}
