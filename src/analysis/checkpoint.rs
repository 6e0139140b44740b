use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::searcher::Searcher;
use crate::rules::{GameState, Position, Variant};
use crate::search::solver::{CertifyError, CheckpointError, Goal, Snapshot, Solution};
use crate::search::{Control, Limits};
use crate::support::files;

/// A proof that saves its progress in a file, and goes on from there after a stop or a kill.
///
/// ```
/// use tictactree::{Checkpoint, Control, GameState, Goal, Limits, Value};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("5x5k4.checkpoint");
/// let position = GameState::new("5x5k4".parse()?);
/// let run = |limits| Checkpoint::open(&path, &position).map(|it| it.solve(Goal::VALUE, limits, &Control::new()));
/// assert_eq!(run(Limits::new().with_nodes(1_000))?.value, Value::Unknown);
/// assert_eq!(run(Limits::new())?.value, Value::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checkpoint {
    path: PathBuf,
    position: Position,
    earlier: Snapshot,
    failure: Mutex<Option<io::Error>>,
}

impl std::fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Checkpoint").field("path", &self.path).finish_non_exhaustive()
    }
}

impl Checkpoint {
    /// Reads the file for `state`, or begins it if it is missing or empty.
    ///
    /// # Errors
    /// The game is not k in a row. The file is no intact checkpoint of this position, and stays as it is. Or it cannot be
    /// read or written.
    pub fn open(path: &Path, state: &GameState) -> Result<Self, CheckpointError> {
        let position =
            state.position().ok_or(CheckpointError::UnsupportedRule(state.rules().rule()))?;
        let earlier = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Snapshot::default(),
            Ok(file) if file.metadata()?.len() == 0 => Snapshot::default(),
            file => Snapshot::read(position, file?)?,
        };
        // A file that cannot be written must not come to light only after hours.
        files::update(path, |out| earlier.write(position, out))?;
        Ok(Self {
            path: path.into(),
            position: position.clone(),
            earlier,
            failure: Mutex::new(None),
        })
    }

    /// How many proven positions the file held when it was opened.
    pub fn results(&self) -> usize {
        self.earlier.len()
    }

    /// As [`solve`](crate::solve), from the file as it was opened. The nodes and the time are this run's.
    pub fn solve(&self, goal: Goal, limits: Limits, control: &Control) -> Solution {
        self.prove(goal, limits, control, None).0
    }

    /// As [`certify`](crate::certify), from the file as it was opened.
    pub fn certify(
        &self,
        goal: Goal,
        limits: Limits,
        control: &Control,
        out: &mut dyn Write,
    ) -> (Solution, Result<(), CertifyError>) {
        self.prove(goal, limits, control, Some(out))
    }

    fn prove(
        &self,
        goal: Goal,
        limits: Limits,
        control: &Control,
        out: Option<&mut dyn Write>,
    ) -> (Solution, Result<(), CertifyError>) {
        let store = |snapshot: &Snapshot| {
            let saved = files::update(&self.path, |out| snapshot.write(&self.position, out));
            *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = saved.err();
        };
        let (state, resumption) =
            (self.position.clone().into(), Some((&self.earlier, &store as _)));
        Searcher::new().with_control(control).prove(&state, goal, limits, resumption, out)
    }

    /// Ends the use of the file.
    ///
    /// # Errors
    /// The latest save failed. That does not stop a proof, and leaves the save before it whole.
    pub fn close(self) -> io::Result<()> {
        self.failure.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(()), Err)
    }
}
