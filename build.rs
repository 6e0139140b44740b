//! Lists the lessons, the languages and their fonts, so that a new one needs no code. It also gives
//! the Windows programs their icon and version details.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The files in `assets/folder` that have one of the `extensions`, in order.
fn assets(folder: &str, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed=assets/{folder}");
    let files = fs::read_dir(Path::new("assets").join(folder))?.map(|file| Ok(file?.path()));
    let mut paths = files.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| extensions.iter().any(|&it| path.extension() == Some(it.as_ref())));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn included(path: &Path) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}

fn lessons() -> io::Result<String> {
    let entry = |path: &PathBuf| format!("({:?}, {}),", name(path), included(path));
    Ok(format!("[{}]", assets("lessons", &["txt"])?.iter().map(entry).collect::<String>()))
}

/// `pt-BR.ftl` makes `Language::PtBr`.
fn languages() -> io::Result<String> {
    let mut list = String::new();
    for path in assets("locales", &["ftl"])? {
        let (tag, messages) = (stem(&path), fs::read_to_string(&path)?);
        let parts = tag.split('-').map(|it| it[..1].to_uppercase() + &it[1..].to_lowercase());
        let own_name = messages.lines().find_map(|line| line.strip_prefix("language-name ="));
        let (variant, own_name) = (parts.collect::<String>(), own_name.map_or(&*tag, str::trim));
        list += &format!("({variant}, {tag:?}, {own_name:?}, {})", included(&path));
    }
    Ok(format!("languages! {{ {list} }}"))
}

/// Each is named for its language. The smallest comes first.
fn fonts() -> io::Result<String> {
    let mut paths = assets("fonts", &["otf", "ttf"])?;
    paths.sort_by_cached_key(|path| path.metadata().map_or(0, |it| it.len()));
    let entry = |path: &PathBuf| format!(r#"({:?}, asset!("fonts/{}")),"#, stem(path), name(path));
    Ok(format!("vec![{}]", paths.iter().map(entry).collect::<String>()))
}

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for (folder, list) in [("lessons", lessons()), ("locales", languages()), ("fonts", fonts())] {
        list.and_then(|list| fs::write(out.join(format!("{folder}.rs")), list))
            .unwrap_or_else(|error| panic!("cannot list assets/{folder}: {error}"));
    }
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    #[cfg(feature = "gui")]
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "Tic-Tac-Tree")
            .set("FileDescription", "Tic-Tac-Tree");
        // A machine with no resource compiler can still build a game that plays.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs get no icon: {error}");
        }
    }
}
