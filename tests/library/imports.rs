//! The folders of the library, and the files of each search, import each other one way only.
//!
//! A module depends on its children, so a child must name the file that defines an item, and not
//! a parent that re-exports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

fn read_sources(folder: &Path, module: &Module, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module.as_slice(), &[name.to_owned()]].concat();
        match name {
            "tests" => {}
            "mod" => _ = sources.insert(module.clone(), fs::read_to_string(&path).unwrap()),
            _ if path.is_dir() => read_sources(&path, &child, sources),
            _ => _ = sources.insert(child, fs::read_to_string(&path).unwrap()),
        }
    }
}

/// The paths in `source` that begin with `crate` or `super`, with their braces multiplied out.
fn paths(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String =
        code.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let mut found = Vec::new();
    let mut prefixes: Vec<String> = Vec::new();
    let mut word = String::new();
    for symbol in code.chars() {
        if symbol.is_alphanumeric() || "_:".contains(symbol) {
            word.push(symbol);
            continue;
        }
        let path = prefixes.last().cloned().unwrap_or_default() + &word;
        match symbol {
            '{' if word.ends_with("::") => prefixes.push(path),
            _ if !word.is_empty() => found.push(path),
            _ => {}
        }
        if symbol == '}' {
            prefixes.pop();
        }
        word.clear();
    }
    found.retain(|path| path.starts_with("crate::") || path.starts_with("super::"));
    found
}

/// The file that `path` leads to from `module`, if that is among the `sources`.
fn resolve(path: &str, module: &Module, sources: &Sources) -> Option<Module> {
    let mut target = module.clone();
    for segment in path.split("::") {
        match segment {
            "crate" => target.clear(),
            "super" => _ = target.pop(),
            name => target.push(name.to_owned()),
        }
    }
    if target.len() == 1 && target[0].starts_with(char::is_uppercase) {
        // The crate's root re-exports from the top module, so this counts as importing that.
        return Some(module[..1].to_vec());
    }
    (1..=target.len()).rev().map(|end| target[..end].to_vec()).find(|it| sources.contains_key(it))
}

/// The modules that lie on a cycle of imports or lead to one.
fn cyclic(sources: &Sources) -> Vec<String> {
    let mut imports: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, source) in sources {
        let named = paths(source).into_iter().filter_map(|path| resolve(&path, module, sources));
        let children = sources.keys().filter(|other| other[..other.len() - 1] == **module).cloned();
        imports.insert(module, named.chain(children).filter(|other| other != module).collect());
    }
    while let Some(leaf) = imports
        .iter()
        .find(|(_, imported)| imported.iter().all(|other| !imports.contains_key(other)))
        .map(|(&module, _)| module)
    {
        imports.remove(leaf);
    }
    imports.keys().map(|module| module.join("::")).collect()
}

#[test]
fn the_searches_have_no_import_cycle() {
    let mut sources = Sources::new();
    for name in ["negamax", "solver", "textbook"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search").join(name);
        read_sources(&folder, &vec!["search".to_owned(), name.to_owned()], &mut sources);
    }
    assert!(sources.len() > 20);
    assert_eq!(cyclic(&sources), [""; 0]);
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    const FOLDERS: [&str; 14] = [
        "support", "rules", "game", "formats", "friend", "search", "analysis", "players", "render",
        "puzzles", "book", "teaching", "tasks", "flags",
    ];
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), FOLDERS.len() + ["app", "bin"].len());
    for (rank, name) in FOLDERS.into_iter().enumerate() {
        let mut sources = Sources::new();
        read_sources(&src.join(name), &vec![name.to_owned()], &mut sources);
        for (module, source) in &sources {
            // A name at the crate's root would hide which folder it comes from.
            for path in paths(source).iter().filter_map(|path| path.strip_prefix("crate::")) {
                let folder = path.split("::").next().unwrap();
                assert!(FOLDERS[..=rank].contains(&folder), "{} imports {path}", module.join("::"));
            }
        }
    }
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    let with_second = |source: &str| {
        let files = [("top", ""), ("top::a", "use super::b::B;"), ("top::b", source)];
        let module = |path: &str| path.split("::").map(String::from).collect();
        cyclic(&files.map(|(path, source)| (module(path), source.to_owned())).into())
    };
    for harmless in ["use crate::board::{Cell, Mark};", "// use super::a::A;"] {
        assert_eq!(with_second(harmless), [""; 0], "{harmless}");
    }
    for import in [
        "use super::a::A;",
        "use super::A;",
        "use crate::A;",
        "use crate::{board::Cell, top::{a::A}};",
        "fn f() { super::a::g() }",
    ] {
        assert_eq!(with_second(import), ["top", "top::a", "top::b"], "{import}");
    }
}
