//! The one way to write a file.
//!
//! The content goes to a draft beside the file, which is then renamed, so a crash leaves the old
//! content or the new. Whatever that would destroy is first kept as `NAME.N.bak`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;
use tempfile::TempPath;

const MAX_LINKS: usize = 40;
/// Windows refuses to replace a file while a virus scanner or an indexer is reading it.
const RENAME_RETRIES: usize = if cfg!(windows) { 6 } else { 0 };
const FIRST_RETRY: Duration = Duration::from_millis(10);

/// Which of several files could not be written, and why.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
#[allow(missing_docs, reason = "the names say it all")]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// Where files are. That is the [`Disk`], except in a browser.
#[allow(clippy::missing_errors_doc, reason = "each fails as a file does")]
pub trait Store {
    /// The file's content. More than `limit` bytes are [`ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// Whether there is a file, and not a folder, a pipe or a device.
    fn is_file(&self, path: &Path) -> bool;

    /// As [`write()`].
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<Option<PathBuf>>;

    /// As [`update`].
    fn update(&self, path: &Path, content: &[u8]) -> io::Result<()>;
}

/// The system's files.
pub struct Disk;

impl Store for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > limit as u64 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        // A pipe has no length, so the reading is limited as well.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<Option<PathBuf>> {
        write(path, |file| file.write_all(content))
    }

    fn update(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        update(path, |file| file.write_all(content))
    }
}

/// Replaces the file at `path` with what `fill` writes. Returns the backup, if it held anything else.
///
/// # Errors
/// `fill` fails, or the file or its folder cannot be written. Nothing has changed then.
pub fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Option<PathBuf>> {
    let Some(draft) = Draft::new(path, fill)? else { return Ok(None) };
    Ok(draft.commit()?.backup)
}

/// As [`write()`], with no backup. Only for content that has all that the file holds, such as the
/// next state of an autosave.
///
/// # Errors
/// As for `write`.
pub fn update(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    Draft::new(path, fill)?.map_or(Ok(()), |draft| rename(&draft.content, &draft.target))
}

/// As [`write()`], for files that belong together: all are replaced, or none. Returns their backups.
///
/// # Errors
/// One cannot be written, or two of the paths name the same file.
pub fn write_together(files: &[(&Path, &[u8])]) -> Result<Vec<PathBuf>, WriteError> {
    let failure = |path: &Path, cause| WriteError { path: path.to_owned(), cause };
    let mut drafts = Vec::new();
    for (index, &(path, content)) in files.iter().enumerate() {
        if let Some((twin, _)) = files[..index].iter().find(|(it, _)| is_same_file(it, path)) {
            let message = format!("it is the same file as {}", twin.display());
            return Err(failure(path, io::Error::new(ErrorKind::InvalidInput, message)));
        }
        let draft = Draft::new(path, |out| out.write_all(content));
        drafts.extend(draft.map_err(|cause| failure(path, cause))?.map(|draft| (path, draft)));
    }
    let mut done = Vec::new();
    for (path, draft) in drafts {
        match draft.commit() {
            Ok(replaced) => done.push(replaced),
            Err(cause) => {
                done.iter().for_each(Replaced::roll_back);
                return Err(failure(path, cause));
            }
        }
    }
    Ok(done.into_iter().filter_map(|replaced| replaced.backup).collect())
}

/// Whether writing to one path would replace the other, however the two are spelled or linked.
/// Neither has to exist yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    // Opening a pipe could wait for ever, and a device loses nothing.
    if first.exists() || second.exists() {
        return first.is_file()
            && second.is_file()
            && same_file::is_same_file(first, second).unwrap_or(false);
    }
    let [first, second] = [first, second].map(behind_links);
    let name = |path: &Path| {
        let name = path.file_name()?.to_string_lossy();
        // These systems ignore case by default.
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        Some(if ignores_case { name.to_lowercase() } else { name.into_owned() })
    };
    name(&first) == name(&second)
        && same_file::is_same_file(folder_of(&first), folder_of(&second)).unwrap_or(first == second)
}

/// New content on the disk, beside the file that it is to replace.
struct Draft {
    content: TempPath,
    target: PathBuf,
}

struct Replaced {
    target: PathBuf,
    backup: Option<PathBuf>,
    /// The file was missing or empty before.
    is_new: bool,
}

impl Draft {
    /// `None` for a device or a pipe, which is written to at once and never replaced.
    fn new(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Option<Self>> {
        let fill = |file: &File| {
            let mut buffered = BufWriter::new(file);
            fill(&mut buffered)?;
            buffered.flush()
        };
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(metadata) if !metadata.is_file() => {
                return fill(&File::create(path)?).map(|()| None);
            }
            // Renaming would get round a file's own protection.
            Some(_) => _ = File::options().append(true).open(path)?,
            None => {}
        }
        let target = behind_links(path);
        // Created as any new file is, and without the temporary name in error messages.
        let create = |draft: &Path| File::create_new(draft);
        let draft =
            tempfile::Builder::new().prefix(".draft-").make_in(folder_of(&target), create)?;
        // Memory sticks and network drives may have no permissions.
        if let Some(metadata) = existing {
            let _ = draft.as_file().set_permissions(metadata.permissions());
        }
        fill(draft.as_file())?;
        sync(draft.as_file())?;
        Ok(Some(Self { content: draft.into_temp_path(), target }))
    }

    fn commit(self) -> io::Result<Replaced> {
        let Self { content, target } = self;
        let is_new = !fs::metadata(&target).is_ok_and(|old| old.len() > 0);
        let loses_nothing = is_new || has_same_content(&target, &content)?;
        let backup = (!loses_nothing).then(|| back_up(&target)).transpose()?;
        rename(&content, &target).inspect_err(|_| _ = backup.as_ref().map(fs::remove_file))?;
        Ok(Replaced { target, backup, is_new })
    }
}

impl Replaced {
    /// If even this fails, the old content is still in its backup.
    fn roll_back(&self) {
        let _ = match &self.backup {
            Some(backup) => rename(backup, &self.target),
            None if self.is_new => fs::remove_file(&self.target),
            None => Ok(()),
        };
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn has_same_content(first: &Path, second: &Path) -> io::Result<bool> {
    if fs::metadata(first)?.len() != fs::metadata(second)?.len() {
        return Ok(false);
    }
    let (mut first, mut second) =
        (BufReader::new(File::open(first)?), BufReader::new(File::open(second)?));
    loop {
        let (ours, theirs) = (first.fill_buf()?, second.fill_buf()?);
        let length = ours.len().min(theirs.len());
        if length == 0 || ours[..length] != theirs[..length] {
            return Ok(ours.is_empty() && theirs.is_empty());
        }
        first.consume(length);
        second.consume(length);
    }
}

/// Copies the file to the first free `NAME.N.bak`.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(path)?;
    let mut number = 1_u64;
    let (backup, mut copy) = loop {
        let backup = path.with_added_extension(format!("{number}.bak"));
        match File::create_new(&backup) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break (backup, created?),
        }
    };
    let _ = original.metadata().and_then(|metadata| copy.set_permissions(metadata.permissions()));
    let copied = io::copy(&mut original, &mut copy).and_then(|_| sync(&copy));
    drop(copy);
    copied.inspect_err(|_| _ = fs::remove_file(&backup))?;
    Ok(backup)
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which network shares refuse. They do take `fsync`, and may
/// report a full disk only then.
fn sync(file: &File) -> io::Result<()> {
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
    fn a_failure_after_the_first_file_is_replaced_brings_it_back() {
        let folder = tempfile::tempdir().unwrap();
        // A name of this length leaves no room for a backup's.
        let [old, new, long] = ["old", "new", &"n".repeat(255)].map(|it| folder.path().join(it));
        fs::write(&old, "before").unwrap();
        fs::write(&long, "before").unwrap();
        let files = [&old, &new, &long].map(|path| (path.as_path(), &b"after"[..]));
        assert_eq!(write_together(&files).unwrap_err().path, long);
        assert_eq!([old, long].map(|it| fs::read_to_string(it).unwrap()), ["before"; 2]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn only_other_content_is_backed_up() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        let backups = ["", "one", "one", "two", "six"].map(|text| {
            let backup = write(&path, |out| out.write_all(text.as_bytes())).unwrap();
            backup.map(|it| fs::read_to_string(it).unwrap())
        });
        assert_eq!(backups, [None, None, None, Some("one".into()), Some("two".into())]);
    }

    #[test]
    fn paths_are_compared_as_files() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("sub")).unwrap();
        std::os::unix::fs::symlink("u", at("link")).unwrap();
        for exists in [false, true] {
            if exists {
                fs::write(at("u"), "").unwrap();
            }
            assert!(["./u", "sub/../u", "link"].iter().all(|it| is_same_file(&at("u"), &at(it))));
            assert!(["v", "sub/u"].iter().all(|it| !is_same_file(&at("u"), &at(it))));
        }
        fs::hard_link(at("u"), at("hard")).unwrap();
        assert!(write_together(&[(&at("u"), b"1"), (&at("hard"), b"2")]).is_err());
    }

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
