use std::sync::Arc;

use super::move_tree::MoveTree;
use super::{Details, NodeId, Notes, OpeningRule, Origin, Player, Turn};
use crate::rules::{Ending, GameResult, GameState, IllegalMove, Mark, Move, Rules, Variant};

/// A game with all its lines, its players and its result, and a cursor on one position.
///
/// Playing at an earlier move adds a variation, and only [`delete`](Self::delete) removes a move.
/// The result belongs to the main line. A clone is cheap, since it shares the moves.
///
/// ```
/// use tictactree::{Mark, Match, Rules};
///
/// let mut game = Match::new(Rules::CLASSIC);
/// for name in ["a1", "a2", "b1", "b2", "c1"] {
///     game.play(name.parse()?)?;
/// }
/// game.seek(3);
/// game.play("c1".parse()?)?;
/// assert_eq!((game.line().len(), game.main_line().len()), (4, 5));
/// assert_eq!(game.result().and_then(|result| result.winner()), Some(Mark::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    start: GameState,
    pub(crate) tree: Arc<MoveTree>,
    /// Where the main line stops although moves may follow, as after a resignation.
    pub(crate) stop: Option<NodeId>,
    /// The result that the players or a file declared, at the end of the main line.
    pub(crate) declared: Option<GameResult>,
    /// How many moves of the main line a tournament gave as its opening.
    pub(crate) given: usize,
    /// The main line's end and its declared result as they were read. While both stand, the file's
    /// own wording of the result does too.
    pub(crate) as_read: Option<(NodeId, Option<GameResult>)>,
    pub(crate) seats: [Player; 2],
    pub(super) opening: Option<OpeningRule>,
    /// The file did not say which rule was in force.
    pub(crate) is_rule_assumed: bool,
    origin: Origin,
    details: Details,
    /// The line that the cursor is on, to its end.
    line: Vec<NodeId>,
    ply: usize,
    state: GameState,
}

impl Match {
    /// Two people at the empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self::begun_by(Mark::X, rules)
    }

    /// Two people at the empty board, with `first` to move.
    pub fn begun_by(first: Mark, rules: Rules) -> Self {
        Self::starting_at(GameState::begun_by(first, rules))
    }

    /// Two people at `start`, which may have any marks and either side to move.
    /// Repetitions are counted from there.
    pub fn starting_at(start: impl Into<GameState>) -> Self {
        let start = start.into().without_history();
        let is_empty = start.marks().next().is_none();
        Self {
            tree: Arc::new(MoveTree::new()),
            stop: None,
            declared: None,
            given: 0,
            as_read: None,
            seats: [Player::Human; 2],
            opening: None,
            is_rule_assumed: false,
            origin: if is_empty { Origin::Played } else { Origin::SetUp },
            details: Details::default(),
            line: Vec::new(),
            ply: 0,
            state: start.clone(),
            start,
        }
    }

    /// Two people after `moves` from `start`, which nobody here made. As in a game file, the moves
    /// may go on on a dead board.
    ///
    /// # Errors
    /// [`IllegalMove::InList`] names the first move that is illegal.
    pub fn from_moves(start: impl Into<GameState>, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut game = Self::starting_at(start);
        let tree = Arc::make_mut(&mut game.tree);
        let mut node = NodeId::START;
        for (number, &played) in (1..).zip(moves) {
            let mark = game.state.turn();
            let numbered = |cause| IllegalMove::InList { number, cause: Box::new(cause) };
            game.state.apply(played).map_err(numbered)?;
            node = tree.add(node, Turn { played, mark, player: None });
            game.line.push(node);
            game.origin = Origin::SetUp;
        }
        game.ply = moves.len();
        Ok(game)
    }

    /// The board and its rule.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Whether the rule is a guess, since the game's file or text does not state one.
    pub fn is_rule_assumed(&self) -> bool {
        self.is_rule_assumed
    }

    /// Says whether the rule is a guess.
    pub fn set_rule_assumed(&mut self, is_assumed: bool) {
        self.is_rule_assumed = is_assumed;
    }

    /// The position before the first move.
    pub fn start(&self) -> &GameState {
        &self.start
    }

    /// The position at the cursor.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The position at `node`.
    pub fn state_at(&self, node: NodeId) -> GameState {
        let mut state = self.start.clone();
        for turn in self.turns_to(node) {
            state.apply(turn.played).expect("the tree holds only legal moves");
        }
        state
    }

    /// Where the match came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Says where the match came from.
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// The names, the event and the date.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The same, to change them.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// The move that leads to `node`; `None` for the start.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        self.tree.turn(node)
    }

    /// The moves that lead to `node`, in the order of play.
    pub fn turns_to(&self, node: NodeId) -> impl Iterator<Item = Turn> {
        self.tree.path(node).into_iter().filter_map(|node| self.turn(node))
    }

    /// The moves that follow `node`: first the one that continues its line, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.tree.node(node).children
    }

    /// The comment, labels and signs at `node`, if it has any.
    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.tree.node(node).notes.as_deref().filter(|notes| !notes.is_empty())
    }

    /// The same, to change them.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        Arc::make_mut(Arc::make_mut(&mut self.tree).node_mut(node).notes.get_or_insert_default())
    }

    /// The position that is shown, and that [`play`](Self::play) goes on from.
    pub fn cursor(&self) -> NodeId {
        self.node_after(self.ply)
    }

    /// The number of moves before the cursor.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The moves of the line that the cursor is on, those ahead of it included.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The place after `ply` moves of the cursor's line, or after all of them.
    pub fn node_after(&self, ply: usize) -> NodeId {
        self.line[..ply.min(self.line.len())].last().copied().unwrap_or(NodeId::START)
    }

    /// Moves the cursor along its line, until `ply` moves or all of them are on the board.
    pub fn seek(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len());
        self.state = self.state_at(self.cursor());
    }

    /// Moves the cursor to `node`, onto the line that goes on from there by first moves.
    /// A deleted node is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if self.tree.is_attached(node) {
            self.line = self.tree.path(self.end_from(node));
            self.seek(self.tree.path(node).len());
        }
    }

    fn end_from(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self.children(node).first().filter(|_| self.stop != Some(node)) {
            node = next;
        }
        node
    }

    /// Plays a move at the cursor, for whoever is [to act](Self::seat_to_act).
    ///
    /// # Errors
    /// As for [`play_as`](Self::play_as).
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play_as(Some(self.seated(self.seat_to_act())), played)
    }

    /// Plays a move at the cursor, made by `player` or, with `None`, by nobody here.
    ///
    /// A move that the tree already has there is followed. Any other goes after the known ones,
    /// except that it continues a main line that ends there without a result.
    ///
    /// # Errors
    /// The move is illegal, the board has already decided the game, or a player's move breaks the
    /// opening rule. Nothing changes then. A move by nobody may break it, and ends the opening.
    pub fn play_as(&mut self, player: Option<Player>, played: Move) -> Result<(), IllegalMove> {
        if player.is_some() && !self.opening_allows(played) {
            self.state.clone().apply(played)?;
            return Err(IllegalMove::Opening(played));
        }
        let cursor = self.cursor();
        // A file can have the same move twice, so the one on the cursor's line comes first.
        let ahead = self.line.get(self.ply).and_then(|&next| self.turn(next));
        match self.tree.child(cursor, played) {
            _ if ahead.is_some_and(|turn| turn.played == played) => self.seek(self.ply + 1),
            Some(known) => self.go_to(known),
            None => {
                self.state.clone().apply(played)?;
                if self.state.result().is_some() {
                    return Err(IllegalMove::GameOver(played));
                }
                let turn = Turn { played, mark: self.state.turn(), player };
                let added = Arc::make_mut(&mut self.tree).add(cursor, turn);
                if self.stop == Some(cursor) && self.declared.is_none() {
                    Arc::make_mut(&mut self.tree).promote(added);
                    self.stop = None;
                }
                self.go_to(added);
            }
        }
        Ok(())
    }

    /// The place where the main line ends.
    pub fn main_end(&self) -> NodeId {
        self.end_from(NodeId::START)
    }

    /// The moves of the game itself.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.tree.path(self.main_end())
    }

    /// How many moves the cursor's line shares with the main line, if it leaves that line.
    pub fn leaves_main_line_at(&self) -> Option<usize> {
        let main = self.main_line();
        let shared = main.iter().zip(&self.line).take_while(|(a, b)| a == b).count();
        (shared < self.line.len()).then_some(shared)
    }

    /// How many of the first moves of the cursor's line were given, or made under an opening rule.
    pub fn given_moves(&self) -> usize {
        self.dealt_moves().max(self.opening_length(self.node_after(usize::MAX)))
    }

    /// How many of those nobody is graded for. The fifth move that is picked among the offers is
    /// graded: whoever offers a losing move has lost by it.
    pub fn ungraded_moves(&self) -> usize {
        let given = self.given_moves();
        let before_last = self.turn(self.node_after(given.saturating_sub(1)));
        let follows_offer = before_last.is_some_and(|turn| matches!(turn.played, Move::Offer(_)));
        let is_placed =
            self.turn(self.node_after(given)).is_some_and(|it| it.played.cell().is_some());
        given - usize::from(follows_offer && is_placed)
    }

    fn dealt_moves(&self) -> usize {
        self.given.min(self.leaves_main_line_at().unwrap_or(self.line.len()))
    }

    /// Says that the first `count` moves of the main line were given, not chosen by the players.
    pub fn set_given_moves(&mut self, count: usize) {
        self.given = count.min(self.main_line().len());
    }

    /// The number of the move that leads to `node`. Choices and offers have none, and do not count.
    pub fn number_of(&self, node: NodeId) -> usize {
        self.turns_to(node).filter(|turn| turn.played.is_numbered()).count()
    }

    /// How the main line ended, if it has. What stands on the board outranks what was declared.
    pub fn result(&self) -> Option<GameResult> {
        match self.state_at(self.main_end()).result() {
            // Play may go on on a dead board, so a clock can still run out there.
            Some(dead) if dead.ending == Ending::DeadBoard => {
                self.declared.filter(|declared| declared.winner().is_some()).or(Some(dead))
            }
            on_board => on_board.or(self.declared),
        }
    }

    /// The result that the players or the file declared, whatever the board shows.
    pub fn declared_result(&self) -> Option<GameResult> {
        self.declared
    }

    /// Ends the main line where it stands, by resignation for instance. Later moves are side lines.
    pub fn declare(&mut self, result: GameResult) {
        self.stop = Some(self.main_end());
        self.declared = Some(result);
    }

    /// Takes a declared result back. The main line still ends where it did.
    pub fn undeclare(&mut self) {
        self.declared = None;
    }

    /// As [`declare`](Self::declare), at the cursor, whose line becomes the main line up to there.
    pub fn declare_at_cursor(&mut self, result: GameResult) {
        self.promote_line();
        self.given = self.given.min(self.ply);
        self.stop = Some(self.cursor());
        self.declared = Some(result);
        self.go_to(self.cursor());
    }

    /// Makes the cursor's line the main line. The old one stays as a variation, and a result that
    /// was declared for it is dropped.
    pub fn promote_line(&mut self) {
        if self.leaves_main_line_at().is_some() {
            self.given = self.dealt_moves();
            let end = self.node_after(usize::MAX);
            Arc::make_mut(&mut self.tree).promote(end);
            self.stop = None;
            self.declared = None;
        }
    }

    /// Deletes a move and all that follows it. A cursor there goes back to the position before.
    ///
    /// If the main line is cut, it ends there with no result, and no variation takes its place.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.tree.parent(node) else { return };
        if self.main_line().contains(&node) {
            self.stop = (self.children(parent).len() > 1).then_some(parent);
            self.declared = None;
            self.given = self.given.min(self.tree.path(parent).len());
        }
        Arc::make_mut(&mut self.tree).detach(node);
        if self.line.contains(&node) {
            let ply = self.ply.min(self.tree.path(parent).len());
            self.go_to(parent);
            self.seek(ply);
        }
    }
}
