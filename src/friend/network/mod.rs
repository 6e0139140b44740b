//! The line to a friend, over iroh: QUIC, direct where that is possible and else through a relay.

mod endpoint;
mod frames;
mod meeting;

use futures_channel::mpsc::UnboundedReceiver;
use n0_future::StreamExt;
use n0_future::time::timeout;
use tokio::select;

use super::invitation::Route;
use super::line::{LineEvent, Outgoing, Relay};
use super::message::Breach;
use super::terms::Side;
use frames::{End, HANG_UP_WAIT, Traffic};
use meeting::{Meetings, Refused};

/// Keeps connecting to the friend until `outgoing` is closed, and then hangs up.
pub async fn run(
    route: Route,
    relay: Relay,
    mut outgoing: UnboundedReceiver<Outgoing>,
    report: impl Fn(LineEvent),
) {
    let endpoint = match endpoint::bind(&route, &relay).await {
        Ok(endpoint) => endpoint,
        Err(cause) => return report(LineEvent::Failed(cause.to_string())),
    };
    select! {
        () = endpoint::announce(&endpoint, &route, &relay, &report) => {}
        () = converse(Meetings::new(&endpoint, &route, &relay), route.side, &mut outgoing, &report) => {}
    }
    let _unconfirmed = timeout(HANG_UP_WAIT, endpoint.close()).await;
}

async fn converse(
    mut meetings: Meetings,
    side: Side,
    outgoing: &mut UnboundedReceiver<Outgoing>,
    report: &impl Fn(LineEvent),
) {
    let (mut traffic, mut next) = (Traffic::default(), None);
    for connection in 0.. {
        let met = match next.take() {
            Some(met) => met,
            None => select! {
                met = meetings.next() => met,
                () = outgoing.for_each(drop) => return,
            },
        };
        let mut meeting = match met {
            Ok(meeting) => meeting,
            Err(Refused) => return report(LineEvent::Refused),
        };
        let friend = *meeting.connection.remote_id().as_bytes();
        report(LineEvent::Connected { connection, friend, absence: traffic.absence() });
        if !traffic.admits_more() {
            return report(LineEvent::Breach(Breach::Flood));
        }
        let end = select! {
            end = traffic.exchange(&mut meeting, connection, outgoing, report) => end,
            // A guest may be back before the host has missed it.
            met = meetings.next(), if side == Side::Host => {
                next = Some(met);
                End::Cut
            }
        };
        match end {
            End::HungUp => return,
            End::Left => report(LineEvent::Left),
            End::Cut => report(LineEvent::Cut),
        }
    }
}
