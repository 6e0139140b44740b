//! iroh's endpoint, without its directory of addresses and its port mapping.
//!
//! So a host is found only where the invitation says, and must come back to that relay and port.

use std::error::Error;
use std::future::pending;
use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, RelayMode, RelayUrl, SecretKey, Watcher};
use n0_future::StreamExt;
use n0_future::time::timeout;

use crate::friend::invitation::{Address, Route};
use crate::friend::line::{LineEvent, Relay};
use crate::friend::terms::Side;

/// The version is in the first message, so that another one can be named as such.
pub const PROTOCOL: &[u8] = b"tictactree";
const RELAY_WAIT: Duration = Duration::from_secs(5);
/// The bytes that a peer can make us hold.
const WINDOW: u32 = 1 << 16;

fn relay_mode(route: &Route, relay: &Relay) -> Result<RelayMode, Box<dyn Error>> {
    let only = match (&route.host, relay) {
        (Some(host), _) => relay.towards(host),
        (None, Relay::Public) => return Ok(RelayMode::Default),
        (None, Relay::Own(own)) => Some(own.as_str()),
        (None, Relay::None) => None,
    };
    Ok(only
        .map(str::parse)
        .transpose()?
        .map_or(RelayMode::Disabled, |url| RelayMode::custom([url])))
}

pub async fn bind(route: &Route, relay: &Relay) -> Result<Endpoint, Box<dyn Error>> {
    let is_host = route.side == Side::Host;
    let mode = relay_mode(route, relay)?;
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(u32::from(is_host).into())
        .max_concurrent_uni_streams(0_u32.into())
        .receive_window(WINDOW.into())
        .datagram_receive_buffer_size(None)
        .build();
    let builder = || {
        Endpoint::builder(presets::Minimal)
            .secret_key(SecretKey::from_bytes(&route.secret))
            .alpns(is_host.then(|| PROTOCOL.into()).into_iter().collect())
            .relay_mode(mode.clone())
            .transport_config(limits.clone())
    };
    #[cfg(not(target_family = "wasm"))]
    if let Some(earlier) = route.host.as_ref().and_then(|it| it.direct.first()).filter(|_| is_host)
    {
        // An earlier endpoint of ours may still be hanging up.
        for _ in 0..10 {
            match builder()
                .bind_addr((std::net::Ipv4Addr::UNSPECIFIED, earlier.port()))?
                .bind()
                .await
            {
                Ok(endpoint) => return Ok(endpoint),
                Err(_) => n0_future::time::sleep(super::frames::HANG_UP_WAIT / 4).await,
            }
        }
    }
    Ok(builder().bind().await?)
}

/// Reports a new host's address, and from then on whether the relay can be reached.
pub async fn announce(
    endpoint: &Endpoint,
    route: &Route,
    relay: &Relay,
    report: &impl Fn(LineEvent),
) {
    let relays: Vec<RelayUrl> =
        relay_mode(route, relay).map(|it| it.relay_map().urls()).unwrap_or_default();
    let wait_for_relay = || timeout(RELAY_WAIT, endpoint.online());
    if route.host.is_none() {
        if relays.len() > 1 {
            let _offline = wait_for_relay().await;
        }
        let home = endpoint.addr().relay_urls().next().or(relays.first()).cloned();
        for other in relays.iter().filter(|&it| Some(it) != home.as_ref()) {
            endpoint.remove_relay(other).await;
        }
        report(LineEvent::Listening(address(endpoint, home).await));
    }
    if !relays.is_empty() {
        let _offline = wait_for_relay().await;
        let (mut states, mut last) = (endpoint.home_relay_status().stream(), true);
        while let Some(state) = states.next().await {
            let is_up = state.iter().any(|relay| relay.is_connected());
            if std::mem::replace(&mut last, is_up) != is_up {
                report(LineEvent::Relay(is_up));
            }
        }
    }
    pending().await
}

/// With a relay it has only addresses of the local network, since a link may be shown to anyone.
async fn address(endpoint: &Endpoint, relay: Option<RelayUrl>) -> Address {
    let mut known = endpoint.watch_addr().stream();
    // A browser never has one.
    let wait = if cfg!(target_family = "wasm") { Duration::ZERO } else { RELAY_WAIT };
    let _none = timeout(wait, known.any(|it| it.ip_addrs().next().is_some())).await;
    let own = endpoint.addr();
    let direct = own.ip_addrs().filter_map(|address| match address {
        SocketAddr::V4(address) => Some(*address),
        SocketAddr::V6(_) => None,
    });
    let is_local =
        |ip: &std::net::Ipv4Addr| ip.is_private() || ip.is_link_local() || ip.is_loopback();
    let mut direct: Vec<_> = direct.filter(|it| relay.is_none() || is_local(it.ip())).collect();
    // 192.168 is likelier the real network than a container's 172.17.
    direct.sort_by_key(|it| it.ip().octets()[0] == 172);
    direct.truncate(Address::MOST_DIRECT);
    Address { key: *endpoint.id().as_bytes(), relay: relay.map(|it| it.to_string()), direct }
}
