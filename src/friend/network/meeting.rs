//! The guest dials and shows the token. The host lets the first such guest in, and nobody else.

use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, Incoming, RecvStream, SendStream, VarInt};
use iroh::{Endpoint, EndpointAddr, EndpointId, TransportAddr};
use n0_future::task::JoinSet;
use n0_future::time::{sleep, timeout};
use tokio::select;

use super::endpoint::PROTOCOL;
use crate::friend::invitation::{Key, Route, Token};
use crate::friend::line::{Relay, SILENCE};
use crate::friend::terms::Side;

const WELCOME: [u8; 1] = [1];
/// The code with which a host closes a stranger's connection.
const REFUSED: VarInt = VarInt::from_u32(1);
const REDIAL_INTERVAL: Duration = Duration::from_secs(1);
/// More callers than this at once are ignored.
const MOST_CALLERS: usize = 16;

/// Dropping it closes the connection.
pub struct Meeting {
    pub connection: Connection,
    pub send: SendStream,
    pub receive: RecvStream,
}

pub struct Refused;

pub struct Meetings {
    endpoint: Endpoint,
    token: Token,
    side: Side,
    host: Option<EndpointAddr>,
    guest: Option<Key>,
    callers: JoinSet<Option<(Meeting, Token)>>,
    has_dialled: bool,
}

impl Meetings {
    pub fn new(endpoint: &Endpoint, route: &Route, relay: &Relay) -> Self {
        let host = route.host.as_ref().and_then(|host| {
            let relay =
                relay.towards(host).and_then(|it| it.parse().ok()).map(TransportAddr::Relay);
            let direct = host.direct.iter().map(|&it| TransportAddr::Ip(it.into()));
            Some(EndpointAddr::from_parts(
                EndpointId::from_bytes(&host.key).ok()?,
                direct.chain(relay),
            ))
        });
        let Route { token, side, guest, .. } = *route;
        Self {
            endpoint: endpoint.clone(),
            token,
            side,
            host,
            guest,
            callers: JoinSet::new(),
            has_dialled: false,
        }
    }

    /// A host's can be cancelled without losing a caller.
    pub async fn next(&mut self) -> Result<Meeting, Refused> {
        loop {
            let met = match self.side {
                Side::Host => self.answer().await,
                Side::Guest => self.dial().await?,
            };
            if let Some(meeting) = met {
                return Ok(meeting);
            }
        }
    }

    async fn dial(&mut self) -> Result<Option<Meeting>, Refused> {
        if std::mem::replace(&mut self.has_dialled, true) {
            sleep(REDIAL_INTERVAL).await;
        }
        let calling = self.endpoint.connect(self.host.clone().ok_or(Refused)?, PROTOCOL);
        let Ok(Ok(connection)) = timeout(SILENCE, calling).await else { return Ok(None) };
        let introduction = async {
            let (mut send, mut receive) = connection.open_bi().await.ok()?;
            send.write_all(&self.token.0).await.ok()?;
            receive.read_exact(&mut [0; WELCOME.len()]).await.ok()?;
            Some(Meeting { connection: connection.clone(), send, receive })
        };
        let met = timeout(SILENCE, introduction).await.ok().flatten();
        match connection.close_reason() {
            Some(ConnectionError::ApplicationClosed(close)) if close.error_code == REFUSED => {
                Err(Refused)
            }
            _ => Ok(met),
        }
    }

    async fn answer(&mut self) -> Option<Meeting> {
        let (mut meeting, token) = select! {
            caller = self.endpoint.accept() => {
                match caller? {
                    caller if self.callers.len() >= MOST_CALLERS => caller.ignore(),
                    caller => _ = self.callers.spawn(async { timeout(SILENCE, listen(caller)).await.ok()? }),
                }
                return None;
            }
            Some(heard) = self.callers.join_next() => heard.ok()??,
        };
        let caller = *meeting.connection.remote_id().as_bytes();
        // As numbers they are compared in constant time.
        let is_invited = u128::from_le_bytes(token.0) == u128::from_le_bytes(self.token.0);
        if !is_invited || *self.guest.get_or_insert(caller) != caller {
            meeting.connection.close(REFUSED, b"");
            return None;
        }
        timeout(SILENCE, meeting.send.write_all(&WELCOME)).await.ok()?.ok()?;
        Some(meeting)
    }
}

async fn listen(caller: Incoming) -> Option<(Meeting, Token)> {
    let connection = caller.await.ok()?;
    let (send, mut receive) = connection.accept_bi().await.ok()?;
    let mut token = Token([0; _]);
    receive.read_exact(&mut token.0).await.ok()?;
    Some((Meeting { connection, send, receive }, token))
}
