use std::io::{self, Write};

use super::captions::Captions;
use super::layout::Layout;
use super::scene::Scene;
use super::{dot, json, picture};
use crate::search::textbook::tree::Tree;
use crate::support::Language;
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

impl Tree {
    /// Writes the tree in English, down to `levels` plies below the root if that is given.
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
        let layout = Layout::new(self, &|id| self.node(id).depth() >= levels);
        Scene::finished(self, &layout).export(format, Language::En, out)
    }
}

impl Scene<'_> {
    /// Writes a picture of the scene. JSON is always of the finished search.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export(
        &self,
        format: TreeFormat,
        language: Language,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let captions = &Captions::new(self, language);
        match format {
            TreeFormat::Svg => picture::write(self, captions, out),
            TreeFormat::Dot => dot::write(self, captions, out),
            TreeFormat::Json => json::write(self.tree, self.layout, out),
        }
    }
}
