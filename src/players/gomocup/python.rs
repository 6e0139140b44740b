//! Where to look for Python.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Without Apple's developer tools, this only offers to install them.
const MACOS_STUB: &str = "/usr/bin/python3";
/// python.org, Homebrew on Apple silicon and on Intel, MacPorts, and what the stub would run.
const MACOS_FOLDERS: [&str; 7] = [
    "/Library/Frameworks/Python.framework/Versions/Current/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/var/db/xcode_select_link/usr/bin",
    "/Applications/Xcode.app/Contents/Developer/usr/bin",
    "/Library/Developer/CommandLineTools/usr/bin",
];
/// Installations in the home folder. They come first, as they do on a terminal's path.
const HOME_FOLDERS: [&str; 5] =
    [".pyenv/shims", "miniforge3/bin", "miniconda3/bin", "anaconda3/bin", ".local/bin"];

/// The commands to try, in order.
pub(super) fn candidates() -> Vec<PathBuf> {
    if cfg!(windows) {
        // Python's installer puts only `py` on the path, and its Store version only `python`.
        vec!["py".into(), "python".into()]
    } else if cfg!(target_os = "macos") {
        let mut found =
            on_macos(&env::var_os("PATH").unwrap_or_default(), env::home_dir().as_deref());
        found.retain(|python| python.is_file());
        found
    } else {
        vec!["python3".into()]
    }
}

/// An app started from Finder gets only the system's folders as its `path`, not the shell's.
fn on_macos(path: &OsStr, home: Option<&Path>) -> Vec<PathBuf> {
    let in_home = home.into_iter().flat_map(|home| HOME_FOLDERS.map(|folder| home.join(folder)));
    // A relative folder would be looked for in the bot's own.
    let on_path = env::split_paths(path).filter(|folder| folder.is_absolute());
    let folders = on_path.chain(in_home).chain(MACOS_FOLDERS.map(PathBuf::from));
    folders.map(|it| it.join("python3")).filter(|it| it != Path::new(MACOS_STUB)).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_app_from_finder_looks_where_installers_put_python_and_never_runs_the_stub() {
        let found = on_macos("/usr/bin:/bin:/usr/sbin:/sbin".as_ref(), Some("/Users/ann".as_ref()));
        let place = |python| found.iter().position(|it| it == Path::new(python));
        assert_eq!(place("/usr/bin/python3"), None);
        let apples = place("/Library/Developer/CommandLineTools/usr/bin/python3").unwrap();
        for own in [
            "/opt/homebrew/bin/python3",
            "/usr/local/bin/python3",
            "/Users/ann/.pyenv/shims/python3",
        ] {
            assert!(place(own).unwrap() < apples, "{own}");
        }
    }

    #[test]
    fn a_terminals_path_comes_first() {
        let found = on_macos(".::/usr/bin/:/class/venv/bin:/opt/homebrew/bin".as_ref(), None);
        assert_eq!(found[0], Path::new("/class/venv/bin/python3"));
    }
}
