//! Lists the lessons, and gives the Windows programs their icon and version details.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// So a new lesson needs no code.
fn list_lessons() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/lessons");
    let files = fs::read_dir("assets/lessons")?.map(|file| Ok(PathBuf::from(file?.file_name())));
    let mut names = files.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name.extension().is_some_and(|it| it == "txt"));
    names.sort();
    let entry = |name| {
        format!(
            r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons/", {name:?})))"#
        )
    };
    let list = names.iter().map(entry).collect::<Vec<_>>().join(",");
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("lessons.rs"),
        format!("[{list}]"),
    )
}

fn main() {
    list_lessons().expect("assets/lessons can be read");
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
