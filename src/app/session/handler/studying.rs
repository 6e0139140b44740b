//! What study adds to the match, and takes from it: lines, notes and grades.

use tictactree::game::{NodeId, Origin, Player};
use tictactree::{Cell, Computer, Level, Mark, Match, Review, Variant};

use super::Dealer;
use crate::app::services::notices::Notice;
use crate::app::session::events::{Edit, GameEvent, Loaded, Note, Source};
use crate::app::session::mode::Mode;
use crate::app::session::state::seat_by_marks;

impl Dealer<'_> {
    /// A set-up has no game to protect, so its first line is its main line.
    pub(super) fn explore(&mut self, cells: &[Cell]) -> Option<()> {
        let game = &mut self.table.game;
        let (ply, mark) = (game.ply(), game.state().turn());
        let is_known = cells.iter().try_fold(game.cursor(), |node, &cell| {
            let is_it =
                |child: &NodeId| game.turn(*child).is_some_and(|it| it.played == cell.into());
            game.children(node).iter().copied().find(is_it)
        });
        // A line that runs on past a dead board ends there.
        let _ = match game.origin() {
            Origin::SetUp => cells.iter().try_for_each(|&cell| game.play_as(None, cell.into())),
            _ => game.add_variation(cells),
        };
        (game.ply() > ply).then(|| game.seek(ply + 1))?;
        self.table.has_unlisted_moves |= is_known.is_none();
        self.note_help();
        self.look_around();
        self.events.push(GameEvent::Moved(mark));
        Some(())
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Option<()> {
        let before = self.table.allows(edit).then(|| self.table.before_edit())?;
        let (main_end, was_over) = (self.table.game.main_end(), self.table.game.result().is_some());
        self.note_help();
        let table = &mut *self.table;
        match edit {
            Edit::Promote => table.game.promote_variation(),
            Edit::Delete => table.game.delete(table.game.cursor()),
            Edit::Undo => {
                let earlier = table.edits.pop()?;
                table.game.restore(&earlier.outline);
                table.game.set_origin(earlier.origin);
                table.list_entry = earlier.list_entry;
            }
        }
        if edit != Edit::Undo {
            table.edits.push(before);
            // The results count what was played, so the list keeps that game, and this is a copy.
            let is_rewritten =
                table.game.main_end() != main_end && (was_over || table.game.result().is_some());
            if is_rewritten && table.game.origin() == Origin::Played {
                table.game.set_origin(Origin::SetUp);
                self.notices
                    .extend(table.list_entry.take().map(|_| Notice::News("now-a-copy".into())));
            }
        }
        table.has_unlisted_moves = true;
        self.mode = Mode::Studying;
        Some(())
    }

    pub(super) fn annotate(&mut self, node: NodeId, note: Note) {
        let game = &mut self.table.game;
        if node != NodeId::START && !game.line().contains(&node) {
            return;
        }
        let notes = game.notes_mut(node);
        match note {
            Note::Comment(text) => notes.set_comment(&text),
            Note::Label(cell, text) => notes.set_label(cell, &text),
            Note::Sign(cell, sign) => notes.set_markup(cell, sign),
        }
        self.table.has_unlisted_moves = true;
    }

    /// Grades alone do not bring a game into the list, but one that is there gets them.
    pub(super) fn keep_review(&mut self, end: NodeId, review: &Review) {
        self.table.game.keep_review(end, review);
        if self.table.list_entry.is_some() {
            self.list_game();
        }
    }

    pub(super) fn play_from(&mut self, game: Match) {
        let person = game.state().turn();
        self.load(Loaded { game, source: Source::Editor });
        let computer = self.table.setup.players.into_iter().find(|&it| it != Player::Human);
        let computer = computer.unwrap_or(Player::Computer(Computer::Level(Level::Master)));
        let players = Mark::BOTH.map(|mark| if mark == person { Player::Human } else { computer });
        seat_by_marks(&mut self.table.game, players);
        self.mode = Mode::Playing;
        self.events.retain(|event| !matches!(event, GameEvent::Loaded));
        self.events.push(GameEvent::Started);
    }
}
