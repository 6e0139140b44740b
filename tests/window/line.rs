//! The line itself on loopback, with callers who do not keep to the rules.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use futures_channel::mpsc::{UnboundedSender, unbounded};
use tictactree::friend::line::{LONGEST_FRAME, LineEvent, Outgoing, Relay};
use tictactree::friend::{Address, Breach, Route, Side, Token, network};

use crate::network::assert_isolated;

const TOKEN: Token = Token([7; 16]);

struct Line {
    outgoing: UnboundedSender<Outgoing>,
    events: Receiver<LineEvent>,
}

impl Line {
    fn open(side: Side, secret: u8, token: Token, host: Option<Address>) -> Self {
        assert_isolated();
        let route = Route { side, secret: [secret; 32], token, host, guest: None };
        let ((outgoing, frames), (report, events)) = (unbounded(), channel());
        std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime
                .block_on(network::run(route, Relay::None, frames, |event| _ = report.send(event)));
        });
        Self { outgoing, events }
    }

    fn host() -> (Self, Address) {
        let host = Self::open(Side::Host, 0, TOKEN, None);
        let LineEvent::Listening(address) = host.next() else { panic!("it does not listen") };
        (host, address)
    }

    fn guest(secret: u8, token: Token, host: &Address) -> Self {
        Self::open(Side::Guest, secret, token, Some(host.clone()))
    }

    fn next(&self) -> LineEvent {
        let mut events =
            std::iter::repeat_with(|| self.events.recv_timeout(Duration::from_secs(120)).unwrap());
        events.find(|event| *event != LineEvent::Pulse).unwrap()
    }

    fn send(&self, frame: &[u8]) {
        self.outgoing.unbounded_send(Outgoing { connection: 0, frame: frame.into() }).unwrap();
    }
}

fn assert_met(lines: [&Line; 2]) {
    lines.into_iter().for_each(|line| assert!(matches!(line.next(), LineEvent::Connected { .. })));
}

#[test]
#[ignore = "needs a network of its own; scripts/test sets it up"]
fn an_invitation_admits_one_guest_and_only_with_its_token() {
    let (host, address) = Line::host();
    assert_eq!(Line::guest(1, Token([8; 16]), &address).next(), LineEvent::Refused);
    let guest = Line::guest(2, TOKEN, &address);
    assert_met([&host, &guest]);
    assert_eq!(Line::guest(3, TOKEN, &address).next(), LineEvent::Refused);
    guest.send(b"last words");
    drop(guest);
    assert_eq!(
        [host.next(), host.next()],
        [LineEvent::Frame(b"last words".into()), LineEvent::Left]
    );
    assert_eq!(Line::guest(3, TOKEN, &address).next(), LineEvent::Refused);
    assert_met([&host, &Line::guest(2, TOKEN, &address)]);
}

#[test]
#[ignore = "needs a network of its own; scripts/test sets it up"]
fn an_oversized_frame_or_a_flood_is_the_last_thing_that_is_read() {
    for (length, count, breach) in
        [(LONGEST_FRAME + 1, 1, Breach::Oversized), (LONGEST_FRAME, 20_000, Breach::Flood)]
    {
        let (host, address) = Line::host();
        let guest = Line::guest(1, TOKEN, &address);
        assert_met([&host, &guest]);
        (0..count).for_each(|_| guest.send(&vec![b'x'; length]));
        let mut events = std::iter::repeat_with(|| host.next()).take(count);
        assert_eq!(
            events.find(|it| !matches!(it, LineEvent::Frame(_))),
            Some(LineEvent::Breach(breach))
        );
        host.send(b"stop");
        assert_eq!(guest.next(), LineEvent::Frame(b"stop".into()));
        assert_eq!(host.events.try_recv().ok(), None);
    }
}
