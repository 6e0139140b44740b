use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Replaces the file at `path`, so that a crash at any moment leaves the old content or the new.
///
/// # Errors
/// The file or its folder cannot be written. The old content is then intact.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    // Through any link, so that the link itself survives.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    match &existing {
        // A device or a pipe must be written to, never replaced.
        Some(metadata) if !metadata.is_file() => return fs::write(path, content),
        // Renaming would get round a file's own protection.
        Some(_) => drop(fs::OpenOptions::new().append(true).open(&path)?),
        None => {}
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created as any new file is, and without the temporary name in error messages.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
