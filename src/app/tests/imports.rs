//! Imports run one way, so there can be no cycle between the window's folders.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder may import only from the layers after its own.
const LAYERS: [&[&str]; 7] = [
    &["shell", "benchmark"],
    &["play", "puzzles", "study", "lab", "games", "options"],
    &["board"],
    &["session"],
    &["theme"],
    &["services"],
    &["third_party"],
];

fn layer(folder: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&folder)).expect(folder)
}

/// Everything in `folder` but its tests.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_stem().unwrap() != "tests")
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(&path).flat_map(sources).collect() } else { vec![path] }
}

/// The names that follow `prefix`, alone or in a group.
fn names_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let first_word = |text: &'a str| text.trim().split([':', ';', ' ']).next().unwrap();
    let groups = text.split(prefix).skip(1).map(move |rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap(),
        None => first_word(rest),
    });
    groups.flat_map(|group| group.split(',')).map(first_word).filter(|name| !name.is_empty())
}

#[test]
fn a_folder_imports_only_from_the_layers_below_it() {
    let mut imports = 0;
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    for folder in entries(&app).filter(|path| path.is_dir()) {
        let own = folder.file_name().unwrap().to_str().unwrap();
        for file in sources(folder.clone()) {
            let text = fs::read_to_string(&file).unwrap();
            let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            // The path from this file up to the window's root.
            let depth = file.strip_prefix(&app).unwrap().iter().count();
            let upwards = "super::".repeat(depth - usize::from(file.ends_with("mod.rs")));
            for other in names_after(text, "crate::app::").chain(names_after(text, &upwards)) {
                assert!(other == own || layer(other) > layer(own), "{file:?} imports {other}");
                imports += 1;
            }
        }
    }
    assert!(imports > 100, "only {imports} imports were found");
}
