//! Lines to and from a running engine. Nothing here waits past a deadline.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::output::{Listener, MAX_MEBIBYTES, Output};
use super::process::Process;
use super::program::Program;
use super::reply::Reply;
use crate::players::{Forfeit, OpponentError};
use crate::search::Control;

const POLL: Duration = Duration::from_millis(5);
const QUEUED_REPLIES: usize = 64;
/// How long the last lines of a program that has ended may take to arrive.
const LAST_WORDS_TIME: Duration = Duration::from_millis(300);

pub(super) struct Connection {
    commands: Sender<String>,
    replies: Receiver<Reply>,
    output: Arc<Output>,
    readers: [JoinHandle<()>; 2],
    process: Process,
}

impl Connection {
    pub fn open(program: &Program, listener: Listener) -> io::Result<Self> {
        let (process, (mut input, answers, errors)) = Process::start(program)?;
        let (commands, to_write) = channel::<String>();
        // A program that does not read blocks only this thread.
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| input.write_all(text.as_bytes())))?;
        let (to_queue, replies) = sync_channel(QUEUED_REPLIES);
        let output = Arc::new(Output::new(listener));
        let [first, second] = [(); 2].map(|()| Arc::clone(&output));
        let readers = [
            thread::Builder::new().spawn(move || first.read(answers, Some(&to_queue)))?,
            thread::Builder::new().spawn(move || second.read(errors, None))?,
        ];
        Ok(Self { commands, replies, output, readers, process })
    }

    fn tell(&self, lines: &str) {
        let _ = self.commands.send(format!("{lines}\n"));
    }

    /// Sends `lines`, and returns the first reply that `pick` accepts.
    pub fn ask<Answer>(
        &self,
        lines: &str,
        time: Duration,
        control: &Control,
        pick: impl Fn(Reply) -> Option<Answer>,
    ) -> Result<Answer, OpponentError> {
        self.replies.try_iter().take(QUEUED_REPLIES).for_each(drop);
        self.output.begin_request();
        self.tell(lines);
        let asked = Instant::now();
        loop {
            // Before the queue is looked at, so that a last reply is not missed.
            let is_late = asked.elapsed() > time;
            let has_ended = self.process.has_ended();
            let received =
                self.replies.recv_timeout(if has_ended { LAST_WORDS_TIME } else { POLL });
            let is_over =
                received == Err(RecvTimeoutError::Disconnected) || (has_ended && received.is_err());
            let forfeit = match received.ok().and_then(&pick) {
                _ if self.output.is_flooded() => Forfeit::Flooded { mebibytes: MAX_MEBIBYTES },
                Some(answer) => return Ok(answer),
                None if control.is_stopped() => return Err(OpponentError::Stopped),
                None if is_over => Forfeit::Ended { last_words: self.last_words() },
                None if is_late => Forfeit::Silent { time, last_words: self.output.last_words() },
                None => continue,
            };
            return Err(forfeit.into());
        }
    }

    fn last_words(&self) -> Option<String> {
        let since = Instant::now();
        while !self.readers.iter().all(JoinHandle::is_finished) && since.elapsed() < LAST_WORDS_TIME
        {
            thread::sleep(POLL);
        }
        self.output.last_words()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.tell("END");
    }
}
