use std::io::{self, Write};

use super::captions::Captions;
use super::layout::Layout;
use super::model::Tree;
use super::node::NodeId;
use super::scene::Scene;
use super::{dot, json, svg};
use crate::support::named::named_enum;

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

impl<Root> Tree<Root> {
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
        let layout = &Layout::new(self, is_folded);
        Scene { tree: self, layout, step: usize::MAX, is_numbered: false }
            .export(format, captions, out)
    }
}

impl<Root> Scene<'_, Root> {
    /// Writes a picture of the scene. JSON is always of the finished search.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export(
        &self,
        format: TreeFormat,
        captions: &Captions,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            TreeFormat::Svg => svg::write(self, captions, out),
            TreeFormat::Dot => dot::write(self, captions, out),
            TreeFormat::Json => json::write(self.tree, self.layout, out),
        }
    }
}
