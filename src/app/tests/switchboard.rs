//! Stands in for the network: it joins the two lines that have the same token.

use std::collections::BTreeMap;
use std::sync::Mutex;

use tictactree::friend::line::{LineEvent, Relay};
use tictactree::friend::{Address, Route, Side};

use crate::app::platform::{Listener, Sender};

static LINES: Mutex<BTreeMap<[u8; 16], [Option<Listener>; 2]>> = Mutex::new(BTreeMap::new());

struct Plug(Route);

impl Plug {
    fn tell_friend(&self, event: LineEvent) {
        if let Some(friend) = &LINES.lock().unwrap()[&self.0.token.0][self.0.side.other() as usize]
        {
            friend(event);
        }
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.tell_friend(LineEvent::Left);
        LINES.lock().unwrap().get_mut(&self.0.token.0).unwrap()[self.0.side as usize] = None;
    }
}

pub fn open(route: Route, _: Relay, listener: Listener) -> Sender {
    if route.side == Side::Host {
        listener(LineEvent::Listening(Address { key: [1; 32], relay: None, direct: Vec::new() }));
    }
    let mut lines = LINES.lock().unwrap();
    let pair = lines.entry(route.token.0).or_default();
    pair[route.side as usize] = Some(listener);
    for listener in pair.iter().flatten().filter(|_| pair.iter().all(Option::is_some)) {
        listener(LineEvent::Connected { connection: 0, friend: [2; 32], absence: None });
    }
    let plug = Plug(route);
    Box::new(move |outgoing| plug.tell_friend(LineEvent::Frame(outgoing.frame)))
}
