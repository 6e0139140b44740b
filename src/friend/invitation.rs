//! How two programs find and know each other.

use std::net::SocketAddrV4;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::line::Relay;
use super::terms::{Name, Side, Terms};
use crate::formats::{Link, LinkError, LinkKind};

/// An Ed25519 key, secret or public.
pub type Key = [u8; 32];

/// Random bytes that name a series of games. Whoever knows them has been invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl Token {
    /// Eight digits that tell it from others, and do not give it away.
    pub fn tag(self) -> String {
        self.0[..4].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Where a host listens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// The public one.
    pub key: Key,
    pub relay: Option<String>,
    pub direct: Vec<SocketAddrV4>,
}

impl Address {
    pub(super) const MOST_DIRECT: usize = 4;
}

/// All that a program needs to get back in touch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub side: Side,
    /// Its own, which serves for one invitation.
    pub secret: Key,
    pub token: Token,
    /// A host has none until it listens.
    pub host: Option<Address>,
    /// The one guest whom the host has let in.
    pub guest: Option<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub token: Token,
    pub address: Address,
    pub terms: Terms,
    /// The host's.
    pub name: Name,
}

pub(super) fn write_link(kind: LinkKind, content: &impl Serialize) -> Result<Link, LinkError> {
    Link::new(kind, postcard::to_stdvec(content).expect("it is plain data"))
}

pub(super) fn read_link<Content: DeserializeOwned>(link: &Link) -> Result<Content, LinkError> {
    postcard::from_bytes(link.content()).map_err(|error| match error {
        // The check has held, so this is a game or a rule that we do not know.
        postcard::Error::SerdeDeCustom => LinkError::Newer,
        _ => LinkError::Damaged,
    })
}

impl Invitation {
    pub fn to_link(&self) -> Result<Link, LinkError> {
        write_link(LinkKind::Invitation, self)
    }

    /// `None` for a link of another kind.
    pub fn in_link(link: &Link) -> Option<Result<Self, LinkError>> {
        let checked = |invitation: Self| {
            let Address { relay, direct, .. } = &invitation.address;
            let is_sound = direct.len() <= Address::MOST_DIRECT
                && relay.as_deref().is_none_or(Relay::is_address);
            is_sound.then_some(invitation).ok_or(LinkError::Damaged)
        };
        (link.kind() == LinkKind::Invitation).then(|| read_link(link).and_then(checked))
    }
}
