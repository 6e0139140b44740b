use std::io::{self, Write};

use super::captions::Captions;
use super::layout::Layout;
use super::model::Tree;
use super::node::NodeId;
use super::{dot, json, svg};
use crate::named::named_enum;
use crate::variants::{GameState, Variant};

named_enum! {
    /// A file format for a tree.
    pub enum TreeFormat("a tree format") {
        /// A picture.
        Svg = "svg",
        /// A graph for Graphviz.
        Dot = "dot",
        /// A list of nodes.
        Json = "json",
    }
}

impl<Root: Variant + Into<GameState>> Tree<Root> {
    /// Writes the tree, down to `levels` plies below the root if that is given.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export(
        &self,
        format: TreeFormat,
        levels: Option<usize>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let levels = levels.unwrap_or(usize::MAX);
        self.export_folded(format, &|id| self.node(id).depth() >= levels, &self.captions(), out)
    }

    /// Writes the tree without the descendants of folded nodes.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export_folded(
        &self,
        format: TreeFormat,
        is_folded: &dyn Fn(NodeId) -> bool,
        captions: &Captions,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let layout = Layout::new(self, is_folded);
        match format {
            TreeFormat::Svg => svg::write(self, &layout, captions, out),
            TreeFormat::Dot => dot::write(self, &layout, captions, out),
            TreeFormat::Json => json::write(self, &layout, out),
        }
    }
}
