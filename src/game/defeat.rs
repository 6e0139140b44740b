//! Where a game was lost. It follows from the grades and the match, so it is never stored.

use super::foul::FoulPoint;
use super::model::Match;
use super::move_tree::NodeId;
use super::review::{ABOUT_EVEN, Grade, Review, STILL_IN_THE_GAME};
use super::value::{Estimate, Value};
use crate::rules::{Cell, GameResult, Mark, Move, Variant};
use crate::support::named::named_enum;

/// Whoever resigns or runs out of time with this much of the point had not lost on the board.
const WORTH_PLAYING_ON: f32 = 0.2;
/// With less than this, a game is as good as lost.
const HOPELESS: f32 = 0.1;

named_enum! {
    /// What lost a game.
    pub enum Cause("a cause") {
        /// One move of the loser's.
        Move = "move",
        /// The fifth move that was picked among ten offers: X offered it, and O picked it.
        Offer = "offer",
        /// The loser chose the worse colour.
        Colour = "colour",
        /// The loser placed the last stone of the opening, and the winner chose the better colour.
        UnevenOpening = "uneven-opening",
        /// An opening whose stones were given or prescribed.
        Opening = "opening",
        /// The position that was set up.
        SetUp = "set-up",
        /// The empty board, on which the loser's side is as good as lost.
        Start = "start",
        /// The loser stood badly after a pass, and the review begins there.
        BeforePass = "before-pass",
        /// Several moves, none of which gave away most of the chances.
        SmallSteps = "small-steps",
        /// A resignation, the clock or a forfeit, in a position that was not lost.
        OffBoard = "off-board",
    }
}

/// Where and how a game was lost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Defeat {
    /// The mark that the loser held at the end.
    pub loser: Mark,
    /// What lost the game.
    pub cause: Cause,
    /// The position that the cause led to.
    pub node: NodeId,
    /// The first of the [small steps](Cause::SmallSteps), and otherwise the same as `node`.
    pub since: NodeId,
    /// What is proven for the loser at `node`; unknown if there is no move to review.
    pub value: Value,
    /// The loser's share of the point at `node`; `None` if there is no move to review.
    pub estimate: Option<Estimate>,
    /// The index in the review of the mistake to blame, or of the worst among the small steps.
    pub slip: Option<usize>,
    /// The move after which the loss was proven for good, if that came after `node`.
    pub proven_at: Option<NodeId>,
    /// The Renju foul that the game ended with.
    pub foul: Option<FoulPoint>,
}

impl Defeat {
    /// The index in the review of the move that decided the game, if one did.
    pub fn decisive(&self) -> Option<usize> {
        self.slip.filter(|_| self.cause != Cause::SmallSteps)
    }
}

impl Match {
    /// Where the line up to `end` was lost, by the `review` of its
    /// [gradable moves](Self::gradable_moves). Every lost game has an answer, and so has an
    /// unfinished one that is as good as lost. `None` for any other, or for a review of other moves.
    ///
    /// ```
    /// use tictactree::game::Cause;
    /// use tictactree::{GameState, Limits, Match, Move, Rules, Searcher};
    ///
    /// let moves = Move::parse_list("a1 b1")?;
    /// let game = Match::from_moves(GameState::new(Rules::CLASSIC), &moves)?;
    /// let cells = ["a1".parse()?, "b1".parse()?];
    /// let review = Searcher::new().review(game.start(), &cells, Limits::new()).unwrap();
    /// let defeat = game.defeat(game.main_end(), &review).unwrap();
    /// assert_eq!((defeat.cause, game.number_of(defeat.node)), (Cause::Move, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defeat(&self, end: NodeId, review: &Review) -> Option<Defeat> {
        let nodes = self.gradable_moves(end);
        let cells: Vec<Cell> = review.moves.iter().map(|it| it.cell).collect();
        self.cells_of(&nodes).eq(cells.iter().copied()).then_some(())?;
        let result = match end == self.main_end() {
            true => self.result(),
            false => self.state_at(end).result(),
        };
        let is_hopeless =
            |mark: &Mark| review.prospects(*mark).last().is_some_and(|it| it.1.share() < HOPELESS);
        let loser = match result {
            Some(result) => GameResult::winner(result)?.opponent(),
            None => Mark::BOTH.into_iter().find(is_hopeless)?,
        };
        let mut defeat = Defeat {
            loser,
            cause: Cause::OffBoard,
            node: end,
            since: end,
            value: Value::Unknown,
            estimate: None,
            slip: None,
            proven_at: None,
            foul: None,
        };
        let Some(start) = nodes.first().and_then(|&first| self.tree.parent(first)) else {
            if self.start().outcome().is_some() {
                (defeat.cause, defeat.value) = (Cause::SetUp, Value::Loss);
                defeat.estimate = Some(Estimate::of(Value::Loss));
            }
            return Some(defeat);
        };
        let review = review.clone().with_given_moves(self.ungraded_among(end));
        let line = Line { game: self, end, start, nodes: &nodes, review: &review, loser };
        let found = line.find_cause();
        (defeat.cause, defeat.slip) = (found.cause, found.slip);
        if found.cause != Cause::OffBoard {
            defeat.node = line.node_at(found.position);
            defeat.since = found.since.map_or(defeat.node, |index| nodes[index]);
            defeat.foul = self.state_at(start).foul_in(&cells).filter(|_| loser == Mark::X);
        }
        let prospects = review.prospects(loser);
        let last_open = prospects.iter().rposition(|it| it.0 != Value::Loss);
        let last_open = last_open.filter(|&index| index >= found.position);
        defeat.proven_at = last_open.and_then(|index| nodes.get(index).copied());
        let (value, estimate) = prospects[found.position];
        Some(Defeat { value, estimate: Some(estimate), ..defeat })
    }
}

/// The reviewed moves of a lost game. Position `n` is the one after `n` of them.
struct Line<'a> {
    game: &'a Match,
    end: NodeId,
    start: NodeId,
    nodes: &'a [NodeId],
    review: &'a Review,
    loser: Mark,
}

struct Finding {
    cause: Cause,
    position: usize,
    since: Option<usize>,
    slip: Option<usize>,
}

impl Finding {
    fn at(cause: Cause, position: usize) -> Self {
        Self { cause, position, since: None, slip: None }
    }
}

impl Line<'_> {
    fn node_at(&self, position: usize) -> NodeId {
        position.checked_sub(1).map_or(self.start, |index| self.nodes[index])
    }

    fn find_cause(&self) -> Finding {
        let (moves, prospects) = (&self.review.moves, self.review.prospects(self.loser));
        let share = |position: usize| prospects[position].1.share();
        let last = moves.len();
        if share(last) >= WORTH_PLAYING_ON {
            return Finding::at(Cause::OffBoard, last);
        }
        if let Some(slip) = self.review.losing_move(self.loser) {
            return self.blame(slip);
        }
        let first = moves.iter().take_while(|it| it.grade == Grade::Given).count();
        let latest = |least: f32| (first..last).rev().find(|&position| share(position) >= least);
        let top = match latest(ABOUT_EVEN).or(latest(STILL_IN_THE_GAME)) {
            Some(top) => top,
            None => match self.poor_start(first) {
                Some(finding) => return finding,
                None => (0..last).max_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap_or(0),
            },
        };
        // The fall ends where the loser's chances are gone for good.
        let floor = HOPELESS.min(share(top) / 2.0);
        let bottom = (top..last).rev().find(|&it| share(it) >= floor).map_or(last, |it| it + 1);
        let steps = (top..bottom).filter(|&index| moves[index].mark == self.loser);
        match self.review.costliest(steps.clone()) {
            Some(slip) if 2.0 * moves[slip].cost() > share(top) - share(bottom) => self.blame(slip),
            // Only the empty board can be left to blame.
            _ if share(top) < WORTH_PLAYING_ON => Finding::at(Cause::Start, 0),
            slip => Finding { slip, since: steps.min(), ..Finding::at(Cause::SmallSteps, bottom) },
        }
    }

    fn blame(&self, slip: usize) -> Finding {
        let is_offer = !self.game.offers_before(self.nodes[slip]).is_empty();
        let cause = if is_offer { Cause::Offer } else { Cause::Move };
        Finding { slip: Some(slip), ..Finding::at(cause, slip + 1) }
    }

    /// What left the loser standing badly before move `first`.
    fn poor_start(&self, first: usize) -> Option<Finding> {
        let mut before = self.game.seated_turns_to(self.start).collect::<Vec<_>>();
        let is_picked = !self.game.offers_before(self.nodes[0]).is_empty();
        before.retain(|(_, turn)| !matches!(turn.played, Move::Offer(_) | Move::Withdraw(_)));
        let cause = match before.last().map(|(seat, turn)| (*seat, turn.played)) {
            _ if first > 0 => Cause::Opening,
            _ if is_picked && self.loser == Mark::O => return Some(Finding::at(Cause::Offer, 1)),
            Some((_, Move::Pass)) => Cause::BeforePass,
            Some((seat, Move::Choose(_))) if seat == self.game.seat_at(self.end, self.loser) => {
                Cause::Colour
            }
            Some((_, Move::Choose(_))) => Cause::UnevenOpening,
            Some(_) => Cause::Opening,
            None if self.game.start().marks().next().is_some() => Cause::SetUp,
            None => return None,
        };
        Some(Finding::at(cause, first))
    }
}
