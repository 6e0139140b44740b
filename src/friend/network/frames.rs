//! Frames on a connection: two bytes of length, and then a message. An empty one is a pulse.

use std::future::pending;
use std::time::Duration;

use futures_channel::mpsc::UnboundedReceiver;
use iroh::endpoint::{ReadExactError, RecvStream};
use n0_future::StreamExt;
use n0_future::time::timeout;
use tokio::select;
use web_time::{Instant, SystemTime};

use super::meeting::Meeting;
use crate::friend::line::{LONGEST_FRAME, LineEvent, Outgoing, SILENCE};
use crate::friend::message::Breach;

/// How long a side that hangs up waits for its last frames to arrive.
pub const HANG_UP_WAIT: Duration = Duration::from_secs(2);
const PULSE_INTERVAL: Duration = Duration::from_secs(2);
/// A friend may send one frame in this time, and save up so many.
const FRAME_COST: Duration = Duration::from_millis(50);
const BURST: u32 = 200;

pub enum End {
    HungUp,
    Left,
    Cut,
}

/// What the friend has sent, on all connections.
#[derive(Default)]
pub struct Traffic {
    /// A monotonic clock would leave out the time that this computer slept.
    last_heard: Option<SystemTime>,
    /// When all frames so far will have been paid for.
    paid_at: Option<Instant>,
}

impl Traffic {
    pub fn absence(&self) -> Option<Duration> {
        self.last_heard?.elapsed().ok()
    }

    /// Counts a frame or a connection.
    pub fn admits_more(&mut self) -> bool {
        let now = Instant::now();
        let paid_at = self.paid_at.map_or(now, |it| it.max(now)) + FRAME_COST;
        self.paid_at = Some(paid_at);
        paid_at - now <= FRAME_COST * BURST
    }

    pub async fn exchange(
        &mut self,
        Meeting { connection, send, receive }: &mut Meeting,
        number: u32,
        outgoing: &mut UnboundedReceiver<Outgoing>,
        report: &impl Fn(LineEvent),
    ) -> End {
        let writing = async {
            loop {
                let frame = match timeout(PULSE_INTERVAL, outgoing.next()).await {
                    Ok(Some(Outgoing { connection, frame })) if connection == number => frame,
                    Ok(None) => return End::HungUp,
                    _ => Vec::new(),
                };
                let bytes = [&(frame.len() as u16).to_be_bytes(), &frame[..]].concat();
                if !matches!(timeout(SILENCE, send.write_all(&bytes)).await, Ok(Ok(()))) {
                    return End::Cut;
                }
            }
        };
        let end = select! {
            biased;
            end = self.read(receive, report) => end,
            end = writing => end,
        };
        if matches!(end, End::HungUp) && send.finish().is_ok() {
            let _unconfirmed = timeout(HANG_UP_WAIT, connection.closed()).await;
        }
        end
    }

    async fn read(&mut self, stream: &mut RecvStream, report: &impl Fn(LineEvent)) -> End {
        let breach = loop {
            let frame = match timeout(SILENCE, read_frame(stream)).await {
                Ok(Ok(Some(frame))) => frame,
                Ok(Ok(None)) => break Breach::Oversized,
                Ok(Err(ReadExactError::FinishedEarly(_))) => return End::Left,
                _ => return End::Cut,
            };
            self.last_heard = Some(SystemTime::now());
            if !self.admits_more() {
                break Breach::Flood;
            }
            report(if frame.is_empty() { LineEvent::Pulse } else { LineEvent::Frame(frame) });
        };
        report(LineEvent::Breach(breach));
        // We still have to say why we stop.
        pending().await
    }
}

/// `None` if it is too long.
async fn read_frame(stream: &mut RecvStream) -> Result<Option<Vec<u8>>, ReadExactError> {
    let mut length = [0; 2];
    stream.read_exact(&mut length).await?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > LONGEST_FRAME {
        return Ok(None);
    }
    let mut frame = vec![0; length];
    stream.read_exact(&mut frame).await?;
    Ok(Some(frame))
}
