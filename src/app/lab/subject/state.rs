//! The position or the abstract tree, and the options.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::tasks::searches::{MakeExercise, OpenExercise};
use tictactree::teaching::{CodeError, Exercise, Shape, Topic};
use tictactree::textbook::{AbstractTree, Algorithm, Edit, MoveOrder, Problem, TreeError, Vertex};
use tictactree::{Cell, GameState, Mark, Rules, Variant};

use super::example::Example;
use super::history::{History, Series};
use super::marks::{Board, comfortable_depth};
use super::recipe::{Recipe, Twin};
use super::words::StoredProblem;
use crate::app::lab::page::{OpenPage, Page};
use crate::app::services::clipboard::Pasted;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::Notice;
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::session::keys::{REDO, UNDO};
use crate::app::session::{Live, PlayRequest, Shown};

/// A finished game has no tree, so the lab shows the position this many moves before its end.
const MOVES_BEFORE_THE_END: usize = 3;
/// The tree that most courses begin with.
const FIRST_TREE: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

pub fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_message::<SubjectRequest>();
    app.init_resource::<History<Subject>>().init_resource::<Generator>();
    app.add_systems(OnEnter(Screen::Lab), follow_game.run_if(|it: Res<Subject>| it.follows_game));
    for (shortcut, request) in [
        (UNDO, SubjectRequest::Undo),
        (REDO, SubjectRequest::Redo),
        (Shortcut::unlisted(UNDO.stroke.shifted()).repeating(), SubjectRequest::Redo),
    ] {
        app.bind_if(|world| Screen::of(world) == Screen::Lab, shortcut, request);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Position,
    Abstract,
}

/// All that decides what the Tree page shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub problem: Problem,
    pub recipe: Recipe,
    pub twin: Option<Twin>,
    /// The nodes are numbered, and cut branches are drawn whole, as in the paper's figure.
    pub is_numbered: bool,
}

#[derive(Message, Clone, Debug)]
pub enum SubjectRequest {
    SetKind(Kind),
    Open(Box<Problem>),
    Show(Box<Exhibit>),
    UseGame,
    UseExample(Example),
    Clear,
    /// Turns a cell from empty to X, to O, and to empty again, or makes a move in it.
    Cycle(Cell),
    TypeTree(String),
    SetFirst(Mark),
    Select(Vertex),
    /// Edits the selected node.
    Edit(Edit),
    Generate(Shape, u64),
    OpenCode(String),
    SetRecipe(Recipe),
    SetTwin(Option<Twin>),
    Undo,
    Redo,
    /// Goes back to how it was, as a step that can be undone in turn.
    Restore(Box<Subject>),
}

/// The job that makes a random tree.
#[derive(Resource, Default)]
pub struct Generator(pub Option<Job<Result<Exercise, CodeError>>>);

/// What the other kind was last searched with. A lesson on a position leaves a tree as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OtherSearch {
    pub algorithm: Algorithm,
    pub order: MoveOrder,
    pub negamax: bool,
    pub twin: Option<Twin>,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Subject {
    pub kind: Kind,
    pub board: Board,
    /// The position is the game's, until the person chooses another or works on it.
    pub follows_game: bool,
    /// What the person has set up or typed, and so is told of losing.
    pub is_own_position: bool,
    pub is_own_tree: bool,
    /// The last tree that could be read.
    pub tree: AbstractTree,
    /// The text in the tree's editor, and what is wrong with it.
    pub typed: String,
    pub misread: Option<TreeError>,
    pub selected: Vertex,
    /// What the generator is set to.
    pub shape: Shape,
    pub seed: u64,
    pub generated: Option<Exercise>,
    /// Why the last click, paste or code was of no use.
    pub objection: Option<Phrase>,
    pub recipe: Recipe,
    pub other_search: OtherSearch,
    /// As it was chosen, even where it makes no difference.
    pub chosen_twin: Option<Twin>,
    pub is_numbered: bool,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            kind: Kind::Position,
            board: Board::new(GameState::new(Rules::CLASSIC)),
            follows_game: true,
            is_own_position: false,
            is_own_tree: false,
            tree: FIRST_TREE.parse().expect("it is well formed"),
            typed: FIRST_TREE.into(),
            misread: None,
            selected: Vertex::ROOT,
            shape: Shape::default(),
            seed: 1,
            generated: None,
            objection: None,
            recipe: Recipe::PLAIN,
            other_search: OtherSearch {
                algorithm: Algorithm::AlphaBeta,
                order: MoveOrder::Rows,
                negamax: false,
                twin: None,
            },
            chosen_twin: None,
            is_numbered: false,
        }
    }
}

impl Subject {
    pub fn problem(&self) -> Problem {
        match self.kind {
            Kind::Position => self.board.state.clone().into(),
            Kind::Abstract => self.tree.clone().into(),
        }
    }

    pub fn twin(&self) -> Option<Twin> {
        self.chosen_twin.filter(|twin| twin.applies(&self.problem(), self.recipe))
    }

    pub fn exhibit(&self) -> Exhibit {
        let is_numbered = self.is_numbered && self.kind == Kind::Position;
        Exhibit { problem: self.problem(), recipe: self.recipe, twin: self.twin(), is_numbered }
    }

    /// The exercise that is open, for as long as it is unchanged.
    pub fn exercise(&self) -> Option<&Exercise> {
        let Recipe { algorithm, options, .. } = self.recipe;
        let is_open = |it: &&Exercise| {
            let (own, depth) =
                (it.options(), options.depth.filter(|_| self.kind == Kind::Position));
            let weights = if depth.is_some() { options.weights } else { own.weights };
            let asked = options
                .with_depth(depth)
                .with_weights(weights)
                .with_order(own.order)
                .with_table(false);
            let asked = if self.recipe.prunes() { asked } else { asked.with_ties(own.ties) };
            it.problem == self.problem()
                && it.shape.topic().algorithm() == algorithm
                && asked.with_scoring(own.scoring).used_by(algorithm) == own
        };
        self.generated.as_ref().filter(is_open)
    }

    /// What a new exercise would be about.
    pub fn topic(&self) -> Topic {
        let own = self.exercise().map(|exercise| exercise.shape.topic());
        own.unwrap_or(Topic::of(self.recipe.algorithm, self.recipe.options))
    }

    /// Only expectimax and MCTS know chance nodes.
    fn suit_algorithm(&mut self) {
        if !self.problem().suits(self.recipe.algorithm) {
            self.recipe.algorithm = Algorithm::Expectimax;
        }
    }

    fn set_kind(&mut self, kind: Kind) {
        if std::mem::replace(&mut self.kind, kind) != kind {
            let OtherSearch { algorithm, order, negamax, twin } = &mut self.other_search;
            std::mem::swap(&mut self.recipe.algorithm, algorithm);
            std::mem::swap(&mut self.recipe.options.order, order);
            std::mem::swap(&mut self.recipe.options.negamax, negamax);
            std::mem::swap(&mut self.chosen_twin, twin);
        }
    }

    fn set_position(&mut self, state: GameState, depth: Option<usize>) {
        self.board = Board::new(state);
        self.recipe.options.depth = depth;
        self.is_numbered = false;
        self.is_own_position = false;
    }

    fn adopt(&mut self, state: GameState) {
        let is_same =
            StoredProblem(state.clone().into()) == StoredProblem(self.board.state.clone().into());
        let depth = if is_same { self.recipe.options.depth } else { comfortable_depth(&state) };
        self.set_position(state, depth);
    }

    fn click(&mut self, cell: Cell) {
        match self.board.click(cell) {
            Ok(()) => {
                let state = self.board.state.clone();
                let depth = self.recipe.options.depth.or(comfortable_depth(&state));
                self.set_position(state, depth);
            }
            Err(cause) => self.objection = Some(phrase("impossible").nest("cause", cause)),
        }
        (self.follows_game, self.is_own_position) = (false, true);
    }

    fn set_tree(&mut self, tree: AbstractTree, selected: Vertex) {
        self.typed = tree.to_string();
        self.misread = None;
        self.tree = tree;
        self.selected = selected;
        self.is_own_tree = false;
        self.set_kind(Kind::Abstract);
    }

    fn open(&mut self, problem: Problem) {
        match problem {
            Problem::Position(state) => {
                self.set_kind(Kind::Position);
                self.adopt(state);
                self.follows_game = false;
            }
            Problem::Abstract(tree) => self.set_tree(tree, Vertex::ROOT),
            _ => {}
        }
    }

    fn show(&mut self, Exhibit { problem, recipe, twin, is_numbered }: Exhibit) {
        // An abstract tree has no depth limit, and the position behind it still needs its own.
        let depth = if problem.state().is_some() { recipe } else { self.recipe }.options.depth;
        self.open(problem);
        self.recipe = recipe.with_options(recipe.options.with_depth(depth));
        self.chosen_twin = twin;
        self.is_numbered = is_numbered;
    }

    /// Puts `text` into the tree's editor.
    pub fn set_text(&mut self, text: String) {
        match text.parse::<AbstractTree>() {
            Ok(tree) => {
                self.tree = tree.with_first(self.tree.first());
                (self.selected, self.misread) = (Vertex::ROOT, None);
            }
            Err(error) => self.misread = Some(error),
        }
        self.typed = text;
        self.is_own_tree = true;
    }

    fn type_tree(&mut self, text: String) {
        self.set_text(text);
        self.set_kind(Kind::Abstract);
    }

    fn paste(&mut self, text: &str) -> Result<(), Phrase> {
        // An SGF file also begins with a bracket, but has a semicolon after it.
        let is_tree = text.trim_start().starts_with(['[', '(', '{']) && !text.contains(';')
            || text.parse::<AbstractTree>().is_ok();
        if is_tree {
            self.type_tree(text.trim().to_owned());
            return Ok(());
        }
        let game = match pasted::read(text, self.board.state.rules())? {
            PastedGames::File(games) => games.game(0).map_err(|error| error.explain())?,
            PastedGames::SetUp(game) => *game,
        };
        self.open(game.state().clone().into());
        self.is_own_position = true;
        Ok(())
    }

    fn take_exercise(&mut self, exercise: Exercise) {
        // A sheet is searched from the left, whatever the lab was set to.
        let recipe = Recipe {
            algorithm: exercise.shape.topic().algorithm(),
            options: exercise.options(),
            deepens: false,
        };
        self.show(Exhibit {
            problem: exercise.problem.clone(),
            recipe,
            twin: self.chosen_twin,
            is_numbered: false,
        });
        (self.shape, self.seed) = (exercise.shape, exercise.seed);
        self.generated = Some(exercise);
    }

    fn apply(
        &mut self,
        request: SubjectRequest,
        shown: &Shown,
        generator: &mut Generator,
        jobs: &Jobs,
    ) {
        self.objection = None;
        match request {
            SubjectRequest::SetKind(kind) => self.set_kind(kind),
            SubjectRequest::Open(problem) => self.open(*problem),
            SubjectRequest::Show(exhibit) => self.show(*exhibit),
            SubjectRequest::UseGame => self.open(shown.game().state().clone().into()),
            SubjectRequest::UseExample(example) => {
                let (recipe, twin) = example.searches();
                self.show(Exhibit { problem: example.problem(), recipe, twin, is_numbered: false });
            }
            SubjectRequest::Clear => {
                self.adopt(GameState::new(self.board.state.rules()));
                self.follows_game = false;
            }
            SubjectRequest::Cycle(cell) => self.click(cell),
            SubjectRequest::TypeTree(text) => self.type_tree(text),
            SubjectRequest::SetFirst(first) => self.tree = self.tree.clone().with_first(first),
            SubjectRequest::Select(vertex) => {
                // A click may have been meant for the tree before this one.
                self.selected =
                    self.tree.vertices().find(|&it| it == vertex).unwrap_or(self.selected);
            }
            SubjectRequest::Edit(edit) => {
                if let Some((tree, selected)) = self.tree.edited(self.selected, edit) {
                    self.set_tree(tree, selected);
                    self.is_own_tree = true;
                }
            }
            SubjectRequest::Generate(shape, seed) => {
                let shape = shape.with_first(self.tree.first()).with_ties(self.recipe.options.ties);
                let shape = shape.with_topic(self.topic());
                generator.0 = Some(jobs.run(MakeExercise { shape, seed }));
            }
            SubjectRequest::OpenCode(code) => generator.0 = Some(jobs.run(OpenExercise { code })),
            SubjectRequest::SetRecipe(recipe) => self.recipe = recipe,
            SubjectRequest::SetTwin(twin) => self.chosen_twin = twin,
            SubjectRequest::Restore(subject) => *self = *subject,
            SubjectRequest::Undo | SubjectRequest::Redo => {}
        }
        self.suit_algorithm();
    }

    /// Whether more differs than the selected node or an objection.
    fn differs_from(&self, before: &Self) -> bool {
        *self
            != Self { selected: self.selected, objection: self.objection.clone(), ..before.clone() }
    }

    /// What is gone of the person's own work, if this has replaced `before` at one stroke.
    fn loss_since(&self, before: &Self) -> Option<Phrase> {
        let tree = before.is_own_tree && before.typed != self.typed;
        let position = before.is_own_position && before.board != self.board;
        (tree || position).then(|| phrase(if tree { "tree-replaced" } else { "position-replaced" }))
    }
}

/// Takes the game's position, unless that is the one that the lab took last time. The tree shows
/// the best move, so a rated game's position is taken only on request.
fn follow_game(
    mut subject: ResMut<Subject>,
    shown: Shown,
    mut seen: Local<Option<GameState>>,
    requests: Res<Messages<SubjectRequest>>,
    queue: Res<MessageQueue>,
) {
    if shown.is_help_off() {
        return;
    }
    if shown.is_rating_at_risk() {
        // A link is about to put its own subject there.
        if !requests.is_empty() {
            return;
        }
        return queue.send(Notice::News("lab-spares-game".into()));
    }
    if seen.as_ref() == Some(shown.game().state()) {
        return;
    }
    *seen = Some(shown.game().state().clone());
    let game = shown.game();
    let back = if shown.result_shown().is_some() { MOVES_BEFORE_THE_END } else { 0 };
    subject.adopt(game.state_at(game.node_after(game.ply().saturating_sub(back))));
}

pub fn update(
    mut subject: ResMut<Subject>,
    mut history: ResMut<History<Subject>>,
    mut generator: ResMut<Generator>,
    mut requests: MessageReader<SubjectRequest>,
    mut pastes: MessageReader<Pasted>,
    shown: Shown,
    screen: Res<State<Screen>>,
    queue: Res<MessageQueue>,
    jobs: Jobs,
) {
    let record = |history: &mut History<_>, before: Subject, series, loss: Option<Phrase>| {
        if let Some(loss) = loss {
            queue.send(Notice::undoable(loss, SubjectRequest::Restore(Box::new(before.clone()))));
        }
        history.record(before, series);
    };
    for request in requests.read() {
        generator.0 = None;
        let before = subject.clone();
        match request {
            SubjectRequest::Undo => history.undo(&mut subject),
            SubjectRequest::Redo => history.redo(&mut subject),
            _ => subject.apply(request.clone(), &shown, &mut generator, &jobs),
        }
        subject.follows_game |= matches!(request, SubjectRequest::UseGame);
        let (series, loss) = match request {
            SubjectRequest::Undo | SubjectRequest::Redo => {
                queue.send(Notice::Undone);
                continue;
            }
            _ if !subject.differs_from(&before) => continue,
            // Typing over a selection begins a new step.
            SubjectRequest::TypeTree(text) => {
                ((text.len().abs_diff(before.typed.len()) <= 1).then_some(Series::Typing), None)
            }
            SubjectRequest::Edit(Edit::Remove) => {
                (None, Some(phrase("node-removed").with("node", before.tree.name(before.selected))))
            }
            SubjectRequest::Cycle(_) | SubjectRequest::Edit(_) | SubjectRequest::Restore(_) => {
                (None, None)
            }
            SubjectRequest::Show(_) => (Some(Series::Slides), subject.loss_since(&before)),
            _ => (None, subject.loss_since(&before)),
        };
        record(&mut history, before, series, loss);
    }
    let pasted = pastes.read().last().filter(|_| *screen.get() == Screen::Lab);
    let generated = finish(&mut generator.0).and_then(Result::ok);
    if pasted.is_none() && generated.is_none() {
        return;
    }
    let before = subject.clone();
    match generated {
        Some(Ok(exercise)) => subject.take_exercise(exercise),
        Some(Err(error)) => subject.objection = Some(error.explain()),
        None => {}
    }
    if let Some(Pasted(text)) = pasted {
        subject.objection =
            subject.paste(text).err().map(|it| phrase("impossible").nest("cause", it));
        subject.suit_algorithm();
    }
    if subject.differs_from(&before) {
        let loss = subject.loss_since(&before);
        record(&mut history, before, None, loss);
    }
}

impl Subject {
    /// Timing shows the position's best move even behind a tree.
    fn shows_position_on(&self, page: Page) -> bool {
        self.kind == Kind::Position || page == Page::Timing
    }

    /// Whether `page` would give advice against a friend.
    pub fn is_withheld(&self, page: Page, live: &Live) -> bool {
        self.shows_position_on(page) && live.forbids_help_at(&self.board.state)
    }
}

/// A look at a rated game's position here is help.
pub fn note_help(
    subject: Res<Subject>,
    shown: Shown,
    page: OpenPage,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let shows_position = |page| subject.shows_position_on(page);
    if page.get().is_some_and(shows_position) && shown.live.is_rated_at(&subject.board.state) {
        to_live.write(PlayRequest::NoteHelp);
    }
}
