//! Imports run one way, so there is no cycle between the window's folders, or between its files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder may import only from the layers after its own.
const LAYERS: [&[&str]; 8] = [
    &["shell", "benchmark"],
    &["play", "learn", "study", "lab", "games", "options"],
    &["board"],
    &["session"],
    &["theme"],
    &["services"],
    &["platform"],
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
    let first_word = |text: &'a str| text.trim().split([':', ';', ' ', ')']).next().unwrap();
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

#[test]
fn only_the_platform_knows_what_a_browser_lacks() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let signs = [
        "target_family",
        "wasm",
        "std::fs",
        "thread::spawn",
        "Zoned::now",
        "Timestamp::now",
        "Collection::open(",
        "Searcher::new",
        "std::time::Instant",
        "Duration, Instant",
    ];
    for file in entries(&app)
        .filter(|it| !it.ends_with("platform") && !it.ends_with("benchmark"))
        .flat_map(sources)
    {
        let text = fs::read_to_string(&file).unwrap();
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert_eq!(signs.iter().find(|&sign| text.contains(sign)), None, "{file:?}");
    }
}

/// A module, by its path from the window's root.
type Module = Vec<String>;

/// The paths that a `use` names, with its groups spelt out.
fn paths_in(tree: &str) -> Vec<String> {
    let Some((stem, group)) = tree.trim().split_once('{') else { return vec![tree.trim().into()] };
    let mut depth = 0;
    let ends_item = |symbol: char| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        symbol == ',' && depth == 0
    };
    let items =
        group.strip_suffix('}').unwrap().split(ends_item).filter(|it| !it.trim().is_empty());
    items.flat_map(paths_in).map(|path| format!("{stem}{path}")).collect()
}

/// What each file imports or passes on, by full paths. What only tests need is left out.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let read = |file: PathBuf| {
        let path = file.strip_prefix(&app).unwrap().with_extension("");
        let own: Module =
            path.iter().map(|it| it.to_str().unwrap().into()).filter(|it| it != "mod").collect();
        let text = fs::read_to_string(&file).unwrap().replace("#[cfg(test)]\npub use", "");
        let statements = text.replace("\npub use ", "\nuse ");
        let trees = statements.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let resolve = |path: String| {
            let mut full = own.clone();
            for word in path.split(' ').next().unwrap().split("::") {
                match word {
                    "crate" | "app" => full.clear(),
                    "super" => _ = full.pop(),
                    "self" => {}
                    word => full.push(word.into()),
                }
            }
            full
        };
        let paths = trees.flat_map(paths_in).map(resolve).collect();
        (own, paths)
    };
    sources(app.clone()).into_iter().map(read).collect()
}

/// The file that defines what `path` names, which a `mod.rs` may only pass on.
fn definer(files: &BTreeMap<Module, Vec<Module>>, path: &[String]) -> Module {
    let length = (0..=path.len()).rfind(|&it| files.contains_key(&path[..it])).unwrap();
    let (file, name) = (&path[..length], path.get(length));
    let is_passed_on = |it: &&Module| {
        it.last() == name
            && it.len() > length + 1
            && it.starts_with(file)
            && files.contains_key(&it[..=length])
    };
    files[file].iter().find(is_passed_on).map_or(file.into(), |it| definer(files, it))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = imports();
    let needs = |(file, paths): (&Module, &Vec<Module>)| {
        let others = paths.iter().map(|path| definer(&files, path));
        // A folder's list of its parts is no dependency on them.
        (file.clone(), others.filter(|other| !other.starts_with(file)).collect::<Vec<_>>())
    };
    let mut left: BTreeMap<_, _> = files.iter().map(needs).collect();
    assert!(left.values().map(Vec::len).sum::<usize>() > 1000);
    let is_off_circle = |left: &BTreeMap<Module, Vec<Module>>, file: &Module| {
        !left[file].iter().any(|it| left.contains_key(it))
            || !left.values().flatten().any(|it| it == file)
    };
    while let Some(file) = left.keys().find(|file| is_off_circle(&left, file)).cloned() {
        left.remove(&file);
    }
    assert_eq!(Vec::from_iter(left.keys().map(|file| file.join("/"))), [""; 0]);
}
