use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_LINKS: usize = 40;
/// Windows refuses to replace a file while a virus scanner or an indexer is reading it.
const RENAME_RETRIES: usize = if cfg!(windows) { 6 } else { 0 };
const FIRST_RETRY: Duration = Duration::from_millis(10);

/// Replaces the file at `path`, so that a crash at any moment leaves the old content or the new.
///
/// # Errors
/// `write` fails, or the file or its folder cannot be written. The old content is then intact.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &fs::File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered)?;
        buffered.flush()
    };
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe must be written to, never replaced.
        Some(metadata) if !metadata.is_file() => return fill(&fs::File::create(path)?),
        // Renaming would get round a file's own protection.
        Some(_) => _ = fs::OpenOptions::new().append(true).open(path)?,
        None => {}
    }
    let path = behind_links(path);
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created as any new file is, and without the temporary name in error messages.
    let create = |draft: &Path| fs::File::create_new(draft);
    let draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?;
    // Memory sticks and network drives may have no permissions, and no way to sync.
    if let Some(metadata) = existing {
        let _ = draft.as_file().set_permissions(metadata.permissions());
    }
    fill(draft.as_file())?;
    match draft.as_file().sync_all() {
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => rename(&draft.into_temp_path(), &path),
    }
}

/// Where `path` leads, whether or not a file is there yet, so that a link itself survives.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut waits = (0..).map(|retry| FIRST_RETRY * (1 << retry)).take(RENAME_RETRIES);
    loop {
        match (fs::rename(from, to), waits.next()) {
            (Err(_), Some(wait)) => std::thread::sleep(wait),
            (outcome, _) => return outcome,
        }
    }
}
