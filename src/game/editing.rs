//! Changes to the shape of a match's tree, and the way back from them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Match, NodeId};
use crate::rules::{Cell, GameResult, IllegalMove};

/// How the lines branch along the cursor's, and where the game ends: all that a deletion or a
/// promotion there changes. Its size does not depend on that of the tree.
#[derive(Clone, Debug)]
pub struct Outline {
    branches: Vec<(NodeId, SmallVec<[NodeId; 2]>)>,
    stop: Option<NodeId>,
    declared: Option<GameResult>,
    given: usize,
    line_end: NodeId,
    ply: usize,
}

impl Match {
    /// What [`restore`](Self::restore) needs to undo a change on the cursor's line.
    ///
    /// ```
    /// use tictactree::{Match, Rules};
    ///
    /// let mut game = Match::new(Rules::CLASSIC);
    /// game.play("b2".parse()?)?;
    /// let outline = game.outline();
    /// game.delete(game.cursor());
    /// game.restore(&outline);
    /// assert_eq!(game.main_line().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outline(&self) -> Outline {
        let nodes = [NodeId::START].into_iter().chain(self.line().iter().copied());
        Outline {
            branches: nodes.map(|node| (node, self.children(node).into())).collect(),
            stop: self.stop,
            declared: self.declared,
            given: self.given,
            line_end: self.node_after(usize::MAX),
            ply: self.ply(),
        }
    }

    /// Returns to an outline of this match. Moves and notes that were added since are kept.
    pub fn restore(&mut self, outline: &Outline) {
        let tree = Arc::make_mut(&mut self.tree);
        for (node, earlier) in &outline.branches {
            let children = &mut tree.node_mut(*node).children;
            children.retain(|child| !earlier.contains(child));
            children.insert_from_slice(0, earlier);
        }
        (self.stop, self.declared, self.given) = (outline.stop, outline.declared, outline.given);
        self.go_to(outline.line_end);
        self.seek(outline.ply);
    }

    /// The last move of the cursor's line that is not the first of its alternatives, unless the line
    /// leaves the main one there.
    fn inner_branch(&self) -> Option<NodeId> {
        let later = self.leaves_main_line_at()? + 1..self.line().len();
        let is_alternative =
            |&ply: &usize| self.children(self.node_after(ply))[0] != self.line()[ply];
        later.rev().find(is_alternative).map(|ply| self.line()[ply])
    }

    /// Raises the cursor's line by one level: before its alternatives where it last branches off.
    pub fn promote_variation(&mut self) {
        match self.inner_branch() {
            Some(node) => Arc::make_mut(&mut self.tree).put_first(node),
            None => self.promote_line(),
        }
    }

    /// Adds `cells` at the cursor as moves that nobody made here, and goes to the last of them.
    /// They are a variation even at the end of an unfinished main line.
    ///
    /// # Errors
    /// A move is illegal. Those before it have been added.
    pub fn add_variation(&mut self, cells: &[Cell]) -> Result<(), IllegalMove> {
        let end = self.main_end();
        let added = cells.iter().try_for_each(|&cell| self.play_as(None, cell.into()));
        if !self.children(end).is_empty() {
            self.stop = Some(end);
        }
        added
    }
}
