//! A child process that ends with us, together with whatever it has started.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::program::Program;

/// How long a program has to end by itself.
const GRACE: Duration = Duration::from_millis(200);
const POLL: Duration = Duration::from_millis(2);

static RUNNING: Mutex<Vec<Weak<ProcessTree>>> = Mutex::new(Vec::new());

pub(super) fn lock<Inner>(mutex: &Mutex<Inner>) -> MutexGuard<'_, Inner> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The child and its descendants: a process group, or on Windows a job. `None` once they have ended.
struct ProcessTree(Mutex<Option<Members>>);

struct Members {
    child: Child,
    /// Closing it ends the job, and the system closes it when we end.
    #[cfg(windows)]
    _job: Option<win32job::Job>,
}

pub(super) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

/// Dropping it ends the process, on another thread.
pub(super) struct Process {
    tree: Arc<ProcessTree>,
    _held: Sender<()>,
}

impl Process {
    pub fn start(program: &Program) -> io::Result<(Self, Pipes)> {
        let (report, started) = channel();
        let (held, released) = channel::<()>();
        let program = program.clone();
        // Linux ends the child with the thread that started it, so that thread must stay.
        thread::Builder::new().spawn(move || match program.start(Members::spawn) {
            Ok((members, pipes)) => {
                let tree = Arc::new(ProcessTree(Mutex::new(Some(members))));
                let mut running = lock(&RUNNING);
                running.retain(|tree| tree.strong_count() > 0);
                running.push(Arc::downgrade(&tree));
                drop(running);
                let _ = report.send(Ok((Arc::clone(&tree), pipes)));
                let _ = released.recv();
                tree.end_by(Instant::now() + GRACE);
            }
            Err(error) => _ = report.send(Err(error)),
        })?;
        let (tree, pipes) = started.recv().map_err(io::Error::other)??;
        Ok((Self { tree, _held: held }, pipes))
    }

    pub fn has_ended(&self) -> bool {
        self.tree.has_ended()
    }

    /// Ends every process that is still running, and waits for that.
    pub fn end_all() {
        let deadline = Instant::now() + GRACE;
        let running = std::mem::take(&mut *lock(&RUNNING));
        running.iter().filter_map(Weak::upgrade).for_each(|tree| tree.end_by(deadline));
    }
}

impl ProcessTree {
    fn has_ended(&self) -> bool {
        let mut members = lock(&self.0);
        // At once, since the group's number can be given out again after this.
        members.take_if(|members| !matches!(members.child.try_wait(), Ok(None)));
        members.is_none()
    }

    fn end_by(&self, deadline: Instant) {
        while !self.has_ended() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        *lock(&self.0) = None;
    }
}

impl Members {
    fn spawn(command: &mut Command) -> io::Result<(Self, Pipes)> {
        set_apart(command);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let mut pipes = || Some((child.stdin.take()?, child.stdout.take()?, child.stderr.take()?));
        let pipes = pipes().expect("all three were piped");
        let members = Self {
            #[cfg(windows)]
            _job: job_for(&child),
            child,
        };
        Ok((members, pipes))
    }
}

impl Drop for Members {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// In a group of its own, the child also misses the terminal's Ctrl-C, which would look like a crash.
#[cfg(unix)]
fn set_apart(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    command.process_group(0);
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Signal, set_parent_process_death_signal};
        // SAFETY: between fork and exec the closure makes one system call, and allocates nothing.
        unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
    }
}

#[cfg(windows)]
fn set_apart(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

/// Such a system cannot start a program at all.
#[cfg(not(any(unix, windows)))]
fn set_apart(_: &mut Command) {}

#[cfg(windows)]
fn job_for(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;
    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}
