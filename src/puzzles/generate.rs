//! Finds puzzles in games between the levels.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;

use super::compose::{Candidate, Composed, Composer, Quality};
use super::error::PuzzleError;
use super::id::PuzzleId;
use super::levels;
use super::model::{Puzzle, check_length};
use super::questions::supports;
use super::request::{Kind, PuzzleRequest};
use super::theme::Theme;
use crate::game::{Level, Value};
use crate::rules::{GameState, Rule, Rules, Variant};
use crate::search::{Budget, Control, Interrupted, Limits};

/// The nodes for a look at any position, and for one that comes just before a proven win.
const QUICK_NODES: u64 = 500;
const DEEP_NODES: u64 = 150_000;
/// The same for a position that has a move with the idea that is wanted.
const THEMED_NODES: u64 = 5_000;
/// Under Renju and Caro, every reply to a threat is played out.
const REFEREED_QUICK_NODES: u64 = 2_500;
/// On a large board, Master must find a win in this many nodes before the position is studied.
const SCOUT_NODES: u64 = 3_000;
/// The work without a good puzzle after which plain ones will do.
const LIMIT_FOR_GOOD: Work = Work { games: 300, nodes: 6_000_000 };
/// The work without a new puzzle after which there are taken to be no more.
const LIMIT_FOR_ANY: Work = Work { games: 5_000, nodes: 40_000_000 };

#[derive(Clone, Copy, Default)]
struct Work {
    games: usize,
    nodes: u64,
}

impl Work {
    fn add_game(&mut self, nodes: u64) {
        self.games += 1;
        self.nodes += nodes;
    }

    fn exceeds(self, limit: Self) -> bool {
        self.games >= limit.games || self.nodes >= limit.nodes
    }
}

impl Puzzle {
    /// Finds puzzles that are distinct under symmetry, each from another game.
    ///
    /// There are fewer than requested if `limits` or `control` stop it, or if a long run of games
    /// yields no new one. [`Control::done`] counts those found so far.
    ///
    /// ```
    /// use tictactree::puzzles::{PuzzleRequest, Task};
    /// use tictactree::{Control, Limits, Puzzle, Rules};
    ///
    /// let request = PuzzleRequest::win_in(2..=2).with_count(3);
    /// let puzzles = Puzzle::generate(Rules::CLASSIC, &request, Limits::new(), &Control::new())?;
    /// assert_eq!(puzzles[2].task(), Task::Win { moves: 2 });
    /// # Ok::<(), tictactree::puzzles::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// The rule has no puzzles, or the board has no room for that many moves.
    pub fn generate(
        rules: Rules,
        request: &PuzzleRequest,
        limits: Limits,
        control: &Control,
    ) -> Result<Vec<Self>, PuzzleError> {
        if !supports(rules) {
            return Err(PuzzleError::Rule(rules.rule()));
        }
        check_length(rules, *request.moves.start())?;
        if let Some(theme) = request.theme {
            let is_fixed = matches!(theme, Theme::Finish | Theme::OpenFour);
            let (least, is_defence) = (*theme.lengths().start(), theme == Theme::Defence);
            if !theme.fits(rules) {
                return Err(PuzzleError::Theme { theme, rules });
            }
            if is_defence != (request.kind == Kind::Defend)
                || *request.moves.end() < least
                || (is_fixed && *request.moves.start() > least)
            {
                return Err(PuzzleError::ThemeTask(theme));
            }
        }
        // A theme's usual length is no fault of the request's.
        if request.theme.is_none_or(|theme| theme.lengths() != request.moves) {
            check_length(rules, *request.moves.end())?;
        }
        let control = &control.with_new_tally();
        let budget = Budget::new(limits, control);
        let composer = Composer { budget };
        let (rng, taken) = (Rng::with_seed(request.seed), request.known.iter().copied().collect());
        let mut generator = Generator { rules, request, composer, rng, taken };
        let (mut good, mut plain) = (Vec::new(), Vec::new());
        let (mut since_good, mut since_any) = (Work::default(), Work::default());
        while good.len() < request.count && !since_any.exceeds(LIMIT_FOR_ANY) {
            let has_enough = good.len() + plain.len() >= request.count;
            if has_enough && since_good.exceeds(LIMIT_FOR_GOOD) {
                break;
            }
            let least = if request.strict || has_enough { Quality::Good } else { Quality::Plain };
            let before = budget.nodes();
            // Longer random openings reach the positions that a small board has left.
            let Ok(game) = generator.play(3 + since_any.games / 100) else { break };
            let Ok(found) = generator.best_puzzle(&game, least) else { break };
            // The weaker levels count few nodes, but look at every cell for each move.
            let nodes = budget.nodes() - before + (game.len() * rules.area()) as u64;
            since_good.add_game(nodes);
            since_any.add_game(nodes);
            let Some((puzzle, quality)) = found else { continue };
            since_any = Work::default();
            if quality == Quality::Good {
                since_good = Work::default();
                good.push(puzzle);
                control.set_done(good.len());
            } else {
                plain.push(puzzle);
            }
        }
        Ok(good.into_iter().chain(plain).take(request.count).collect())
    }
}

struct Generator<'a> {
    rules: Rules,
    request: &'a PuzzleRequest,
    composer: Composer<'a>,
    rng: Rng,
    taken: HashSet<PuzzleId>,
}

impl Generator<'_> {
    /// The undecided positions of a game that opens with at most `random_moves` random moves.
    fn play(&mut self, random_moves: usize) -> Result<Vec<Candidate>, Interrupted> {
        // The weakest levels lose before a long win can build up.
        let eligible = &Level::ALL[(self.request.moves.start() / 2).min(2)..];
        let players = [(); 2].map(|()| eligible[self.rng.usize(..eligible.len())]);
        let opening = self.rng.usize(1..=random_moves);
        let falls = self.rules.rule() == Rule::Gravity;
        let mut game = Vec::new();
        let mut next = Some(Candidate { state: GameState::new(self.rules), last_move: None });
        while let Some(candidate) = next.filter(|it| it.state.result().is_none()) {
            let state = &candidate.state;
            let random = (game.len() < opening).then(|| {
                let cells = state.legal_cells();
                let central = cells.filter(|cell| falls || cell.distance(self.rules.centre()) <= 2);
                self.rng.choice(central.collect::<Vec<_>>())
            });
            let level = players[state.turn().index()];
            let cell = match random.flatten() {
                None => levels::move_of(state, level, self.rng.u64(..), self.composer.budget)?,
                random => random,
            };
            next = cell.and_then(|cell| candidate.after(cell));
            game.push(candidate);
        }
        Ok(game)
    }

    /// Whether the side to move has a move with the idea that is wanted.
    fn has_idea(&self, state: &GameState) -> bool {
        let shows = |cell| {
            self.request
                .first_ideas()
                .zip(state.attack(cell))
                .is_some_and(|(ideas, idea)| ideas.contains(&idea))
        };
        state.legal_cells().any(shows)
    }

    /// The length of the mover's quickest win in each position, where it is found.
    fn quickest_wins(&mut self, game: &[Candidate]) -> Result<Vec<Option<usize>>, Interrupted> {
        let most = *self.request.moves.end();
        let quick =
            if self.rules.rule().is_refereed() { REFEREED_QUICK_NODES } else { QUICK_NODES };
        let mut wins = vec![None; game.len()];
        for (ply, Candidate { state, .. }) in game.iter().enumerate().rev() {
            if self.request.first_ideas().is_some() {
                if self.has_idea(state) {
                    wins[ply] = self.composer.quickest_win(state, most, THEMED_NODES)?;
                }
                continue;
            }
            wins[ply] = self.composer.quickest_win(state, most, quick)?;
            let leads_to_win = matches!(wins.get(ply + 2), Some(&Some(moves)) if moves < most);
            if wins[ply].is_none() && leads_to_win && self.is_promising(state)? {
                wins[ply] = self.composer.quickest_win(state, most, DEEP_NODES)?;
            }
        }
        Ok(wins)
    }

    fn is_promising(&self, state: &GameState) -> Result<bool, Interrupted> {
        Ok(state.legal_cells().count() <= 64
            || levels::proof(state, SCOUT_NODES, self.composer.budget)?.value == Value::Win)
    }

    fn is_wanted(&self, puzzle: &Puzzle) -> bool {
        let (request, control) = (self.request, self.composer.budget.control);
        let shows =
            |ideas: &[_], cell| puzzle.start.attack(cell).is_some_and(|it| ideas.contains(&it));
        request.moves.contains(&puzzle.task.moves())
            && request
                .first_ideas()
                .is_none_or(|ideas| puzzle.solutions.iter().all(|&it| shows(ideas, it)))
            && request
                .theme
                .is_none_or(|theme| puzzle.themes(control).is_some_and(|it| it.contains(&theme)))
    }

    /// The best new puzzle in `game`.
    fn best_puzzle(&mut self, game: &[Candidate], least: Quality) -> Result<Composed, Interrupted> {
        let request = self.request;
        let wins = self.quickest_wins(game)?;
        let mut candidates: Vec<(usize, usize)> = (0..game.len())
            .filter_map(|ply| match request.kind {
                Kind::Win => Some((ply, wins[ply].filter(|it| request.moves.contains(it))?)),
                // A move that let the opponent win, where it was not winning before.
                Kind::Defend => {
                    let was_lost = ply > 0 && wins[ply - 1].is_some();
                    Some((ply, (*wins.get(ply + 1)?).filter(|_| !was_lost && wins[ply].is_none())?))
                }
            })
            .collect();
        candidates.sort_by_key(|&(_, moves)| Reverse(moves));
        let mut best = None;
        for (ply, moves) in candidates {
            let candidate = &game[ply];
            if self.taken.contains(&candidate.id()) {
                continue;
            }
            let least = if best.is_some() { Quality::Good } else { least };
            let moves = if request.kind == Kind::Win { moves } else { *request.moves.end() };
            let composed = self.composer.compose(candidate, request.kind, moves, least)?;
            best = composed.filter(|(it, _)| self.is_wanted(it)).or(best);
            if matches!(best, Some((_, Quality::Good))) {
                break;
            }
        }
        self.taken.extend(best.as_ref().map(|(puzzle, _)| puzzle.id));
        Ok(best)
    }
}
