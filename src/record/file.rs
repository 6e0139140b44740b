use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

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
    // Memory sticks and network drives may have no permissions.
    if let Some(metadata) = existing {
        let _ = draft.as_file().set_permissions(metadata.permissions());
    }
    fill(draft.as_file())?;
    sync(draft.as_file())?;
    rename(&draft.into_temp_path(), &path)
}

/// Copies the file at `path` to the first free `NAME.N.bak`, then replaces it. Returns the copy.
///
/// # Errors
/// Either cannot be written. The old content is then intact, and there is no copy.
pub fn replace_with_backup(path: &Path, content: &[u8]) -> io::Result<PathBuf> {
    let mut original = fs::File::open(path)?;
    let (backup, mut copy) = create_backup(path)?;
    let _ = original.metadata().and_then(|metadata| copy.set_permissions(metadata.permissions()));
    let copied = io::copy(&mut original, &mut copy).and_then(|_| sync(&copy));
    drop((original, copy));
    match copied.and_then(|()| write_atomically(path, |file| file.write_all(content))) {
        Ok(()) => Ok(backup),
        Err(error) => {
            let _ = fs::remove_file(&backup);
            Err(error)
        }
    }
}

fn create_backup(path: &Path) -> io::Result<(PathBuf, fs::File)> {
    let mut number = 1_u64;
    loop {
        let backup = path.with_added_extension(format!("{number}.bak"));
        match fs::File::create_new(&backup) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((backup, created?)),
        }
    }
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which network shares refuse. They do take `fsync`, and may
/// report a full disk only then.
fn sync(file: &fs::File) -> io::Result<()> {
    first_supported(&[
        &|| file.sync_all(),
        #[cfg(unix)]
        &|| Ok(rustix::fs::fsync(file)?),
    ])
}

/// The outcome of the first way to sync that the file system has. Having none is no error.
fn first_supported(ways: &[&dyn Fn() -> io::Result<()>]) -> io::Result<()> {
    let mut outcomes = ways.iter().map(|way| way());
    outcomes.find(|outcome| !outcome.as_ref().is_err_and(is_unsupported)).unwrap_or(Ok(()))
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::INVAL | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_refused_sync_is_tried_another_way_and_a_real_error_is_kept() {
        let failing = |errno: Errno| move || Err(errno.into());
        let kind = |outcome: io::Result<()>| outcome.err().map(|error| error.kind());
        for refusal in [Errno::NOTSUP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS].map(failing) {
            assert_eq!(kind(first_supported(&[&refusal, &|| Ok(())])), None);
            assert_eq!(kind(first_supported(&[&refusal, &refusal])), None);
            let full = first_supported(&[&refusal, &failing(Errno::NOSPC)]);
            assert_eq!(kind(full), Some(ErrorKind::StorageFull));
        }
        for error in [Errno::NOSPC, Errno::DQUOT, Errno::IO].map(failing) {
            assert!(first_supported(&[&error, &|| Ok(())]).is_err());
        }
    }
}
