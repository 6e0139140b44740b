//! The bots in a folder, as students hand them in or a course system exports them.

use std::path::{Path, PathBuf};

use tictactree::flags::EngineArg;

use crate::failure::Failure;
use crate::output;

/// In a student's own folder one of these is the bot, and the other files help it.
const MAIN_FILES: [&str; 3] = ["bot.py", "depth_bot.py", "main.py"];
const DEEPEST: usize = 3;
const MOST_FILES: usize = 10_000;

/// A bot, called by its path within the folder.
pub struct Found {
    pub name: String,
    pub engine: EngineArg,
}

fn collect(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.file_name().is_some_and(|it| {
            !it.to_string_lossy().starts_with('.') && !it.to_string_lossy().starts_with("__")
        })
    });
    paths.sort();
    let main =
        MAIN_FILES.iter().map(|name| folder.join(name)).find(|it| depth > 0 && paths.contains(it));
    for path in main.map_or(paths, |main| vec![main]) {
        match path.is_dir() {
            _ if files.len() == MOST_FILES => {
                return Err(std::io::Error::other(format!("it has more than {MOST_FILES} files")));
            }
            true if depth < DEEPEST => collect(&path, depth + 1, files)?,
            _ => files.push(path),
        }
    }
    Ok(())
}

/// In the order of their names. Each file that is no bot is reported, since it may be a student's work.
pub fn bots_in(folder: &Path) -> Result<Vec<Found>, Failure> {
    let (mut files, mut bots) = (Vec::new(), Vec::new());
    collect(folder, 0, &mut files).map_err(|error| {
        Failure::bad_input(format!("cannot read {}: {error}", folder.display()))
    })?;
    for path in files {
        let within =
            path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        match EngineArg::parse(&format!("engine:{}", path.display())) {
            Some(Ok(engine)) => bots.push(Found {
                name: output::printable(within.strip_suffix(".py").unwrap_or(&within)),
                engine,
            }),
            _ => output::warn(&format!(
                "{within:?} is neither a .py file nor a program, so it is left out"
            )),
        }
    }
    match bots.is_empty() {
        true => {
            Err(Failure::bad_input(format!("{} has no .py file and no program", folder.display())))
        }
        false => Ok(bots),
    }
}
