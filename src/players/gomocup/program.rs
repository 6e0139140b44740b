//! Where another program is, and how it is started.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::python;

/// A file that can be run: a program, or a script in Python.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program(PathBuf);

impl Program {
    /// The program at `path`, which is never looked for elsewhere.
    ///
    /// # Errors
    /// There is no such file, it may not be run, or it is a batch file, which would need a shell.
    pub fn at(path: impl AsRef<Path>) -> io::Result<Self> {
        let program = Self(std::path::absolute(path)?);
        let metadata = program.0.metadata()?;
        if metadata.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let is_batch = program.has_extension("bat") || program.has_extension("cmd");
        #[cfg(unix)]
        let may_run = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 != 0;
        #[cfg(not(unix))]
        let may_run = program.has_extension("exe");
        if !metadata.is_file() || is_batch || !(may_run || program.has_extension("py")) {
            let cause = "it is neither an executable program nor a .py file";
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
        Ok(program)
    }

    /// Its whole path.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file's name without its extension, or the `pbrain-` that the protocol asks for.
    pub fn file_stem(&self) -> String {
        let has_extension = ["py", "exe"].iter().any(|it| self.has_extension(it));
        let stem = if has_extension { self.0.file_stem() } else { self.0.file_name() };
        let stem = stem.unwrap_or_default().to_string_lossy();
        stem.strip_prefix("pbrain-").filter(|rest| !rest.is_empty()).unwrap_or(&stem).to_owned()
    }

    fn has_extension(&self, extension: &str) -> bool {
        self.0.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Calls `spawn` with the command that runs it, in its own folder, where engines keep their data.
    pub(super) fn start<Child>(
        &self,
        spawn: impl Fn(&mut Command) -> io::Result<Child>,
    ) -> io::Result<Child> {
        // The file may have gone since it was chosen.
        self.0.metadata()?;
        let folder = self.0.parent().unwrap_or(&self.0);
        if !self.has_extension("py") {
            return spawn(Command::new(&self.0).current_dir(folder));
        }
        // Unbuffered, so that a bot need not flush.
        let run = |python| {
            spawn(Command::new(python).args(["-u", "-X", "utf8"]).arg(&self.0).current_dir(folder))
        };
        let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        let mut attempts = python::candidates().into_iter().map(run);
        let found = attempts.find(|child| !child.as_ref().is_err_and(is_missing));
        found.unwrap_or_else(|| Err(io::Error::other("Python 3 is not installed")))
    }
}
