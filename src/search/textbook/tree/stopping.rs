//! Where the search of an abstract tree cannot go on.

use super::model::Tree;
use super::node::{Node, NodeId, NodeKind, Step, StepKind};
use super::obstacle::Obstacle;
use crate::game::Algorithm;
use crate::search::textbook::score::Score;

impl Tree {
    /// What has stopped the search at its last step, if anything has.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.obstacle.as_ref()
    }

    fn unknown(&self, id: NodeId) -> Option<Obstacle> {
        let symbol = self.root.abstract_tree()?.unknown(self.vertex(id)?)?.to_owned();
        Some(Obstacle::Unknown { node: self.name(id), symbol })
    }

    fn obstacle_in(&self, Step { kind, node: id }: Step) -> Option<Obstacle> {
        match kind {
            // A playout may end at any leaf.
            _ if self.algorithm == Algorithm::Mcts => self.ids().find_map(|it| self.unknown(it)),
            StepKind::Score => self.unknown(id),
            StepKind::Add => {
                let (node, sum) = (self.node(id), self.node(id).backup?.best);
                let is_opposite = |(score, _): (Score, _)| score.points().is_none() && score != sum;
                (is_opposite(node.result()?) && !self.odds(id)?.is_zero())
                    .then(|| Obstacle::NoAverage { node: self.name(node.parent) })
            }
            _ => None,
        }
    }

    /// Forgets all from the first step that cannot be taken.
    pub(super) fn stopped_at_obstacle(mut self) -> Self {
        let asked = if self.algorithm == Algorithm::Mcts { 1 } else { usize::MAX };
        let mut steps = (0..).zip(&self.steps).skip(1).take(asked);
        let Some((end, obstacle)) = steps.find_map(|(at, &it)| Some((at, self.obstacle_in(it)?)))
        else {
            return self;
        };
        self.steps.truncate(end as usize);
        self.sampling = Default::default();
        for id in self.ids() {
            let kind = if self.is_given(id) { NodeKind::Leaf } else { NodeKind::Branch };
            let node = &mut self.nodes[id.index()];
            if node.first_step >= end {
                (node.first_step, node.kind) = (Node::NEVER, kind);
            }
            if node.last_step >= end {
                (node.result, node.best) = (None, None);
            }
            node.backup.take_if(|backup| backup.step >= end);
        }
        let visited =
            self.nodes.iter().filter(|it| it.first_step < end && it.kind != NodeKind::Pruned);
        (self.answer.nodes, self.answer.score) = (visited.count() as u64, None);
        Self { obstacle: Some(obstacle), ..self }
    }
}
