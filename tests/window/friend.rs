//! Two real programs, and a real relay.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use tictactree::friend::line::SILENCE;
use tictactree::{Cell, Mark};

use crate::desktop::{Desktop, GAME, Running, played, read, wait_for};
use crate::network::{Computer, Network, RELAY};

/// X wins with the last of these.
const MOVES: [&str; 5] = ["a1", "b2", "a2", "c1", "a3"];
/// In the window at its first size.
const FRIEND_BUTTON: (usize, usize) = (1007, 152);

struct Player {
    desktop: Desktop,
    game: Option<Running>,
}

struct Table {
    network: Network,
    relay: &'static str,
    players: [Player; 2],
}

impl Table {
    fn new(network: Network, relay: &'static str) -> Self {
        Self {
            network,
            relay,
            players: [(); 2].map(|()| Player { desktop: Desktop::new(), game: None }),
        }
    }

    fn command(&self, computer: Computer, flags: &str) -> Command {
        let desktop = &self.players[computer as usize].desktop;
        let mut game = desktop.with_flags(self.network.command(computer, GAME), flags);
        game.env("TICTACTREE_RELAY", self.relay).stdout(Stdio::piped());
        game
    }

    /// Kills the program that was running there.
    fn start(&mut self, computer: Computer, flags: &str) {
        let game = self.command(computer, flags);
        let player = &mut self.players[computer as usize];
        player.game = None;
        player.game = Some(player.desktop.start(game));
    }

    fn meet(&mut self) -> String {
        self.start(Computer::Host, "--invite --board 3x3k3");
        let output = self.players[0].game.as_mut().unwrap().0.stdout.take().unwrap();
        let invitation = BufReader::new(output).lines().next().unwrap().unwrap();
        self.start(Computer::Guest, &format!("--join {invitation}"));
        invitation
    }

    fn cell(ply: usize) -> Cell {
        MOVES[ply].parse().unwrap()
    }

    fn place(&self, ply: usize) {
        self.players[ply % 2].desktop.place(Self::cell(ply));
    }

    fn wait_for_both(&self, plies: usize) {
        let moves: Vec<Cell> = (0..plies).map(Self::cell).collect();
        for Player { desktop, .. } in &self.players {
            wait_for("the friend's move", || desktop.saved().filter(|game| played(game) == moves));
        }
    }

    fn play(&self, plies: std::ops::Range<usize>) {
        for ply in plies {
            self.place(ply);
            self.wait_for_both(ply + 1);
        }
    }

    fn finish_from(&self, ply: usize) {
        self.play(ply..MOVES.len());
        for Player { desktop, .. } in &self.players {
            let list = desktop.home.path().join("games");
            let game =
                wait_for("the list", || read(&std::fs::read_dir(&list).ok()?.next()?.ok()?.path()));
            assert_eq!((game.ply(), game.result().unwrap().winner()), (MOVES.len(), Some(Mark::X)));
        }
    }
}

#[test]
#[ignore = "needs Xvfb, a relay and a network of its own; scripts/test sets them up"]
fn nothing_touches_the_network_before_an_invitation() {
    let mut table = Table::new(Network::new(), RELAY);
    table.start(Computer::Host, "--board 3x3k3 --o master");
    let desktop = &table.players[0].desktop;
    desktop.play("a1".parse().unwrap());
    wait_for("the friend's seat", || {
        desktop.click(FRIEND_BUTTON);
        desktop.saved().filter(|game| game.player(Mark::O).name() == "friend")
    });
    let link = "ttt1IhcAxCoAgFABQPxEf14Yau0Fi4NLWURx-BJmICult2uoIjR2lozQ39RC_-A-o5xhdGITwZHTuKOnVGRJwn4B7i1IlqRbFJ08UYjbEGJRh065n8BzV1RSjtS8y5vT";
    table.start(Computer::Guest, &format!("tictactree#{link}"));
    wait_for("the guest's first frame", || table.players[1].desktop.saved());
    std::thread::sleep(Duration::from_secs(3));
    for computer in [Computer::Host, Computer::Guest] {
        assert_eq!(
            ["udp", "udp6", "tcp", "tcp6"].map(|it| table.network.sockets(computer, it)),
            [0; 4]
        );
    }
    assert_eq!(table.network.packets().total, 0);
    table.start(Computer::Host, "--invite");
    wait_for("a packet", || (table.network.packets().total > 0).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, a relay and a network of its own; scripts/test sets them up"]
fn without_a_relay_they_play_directly_and_outlive_a_kill_of_either() {
    let mut table = Table::new(Network::new(), "none");
    let invitation = table.meet();
    table.play(0..2);
    table.players[1].game = None;
    table.place(2);
    table.start(Computer::Host, "");
    table.start(Computer::Guest, &format!("--join {invitation}"));
    table.wait_for_both(3);
    table.finish_from(3);
    let packets = table.network.packets();
    assert_eq!(packets.direct, packets.total);
}

#[test]
#[ignore = "needs Xvfb, a relay and a network of its own; scripts/test sets them up"]
fn on_one_network_they_need_no_internet() {
    let mut table = Table::new(Network::new(), RELAY);
    table.meet();
    table.finish_from(0);
}

#[test]
#[ignore = "needs Xvfb, a relay and a network of its own; scripts/test sets them up"]
fn by_a_relay_alone_they_outlive_a_kill_of_the_host_and_of_the_relay() {
    let mut table = Table::new(Network::new(), RELAY);
    let relay = table.network.start_relay();
    table.network.set("direct 0");
    table.meet();
    table.play(0..1);
    table.players[0].game = None;
    table.place(1);
    table.start(Computer::Host, "");
    table.wait_for_both(2);
    drop(relay);
    table.place(2);
    let _relay = table.network.start_relay();
    table.wait_for_both(3);
    table.finish_from(3);
    assert_eq!(table.network.packets().direct, 0);
}

#[test]
#[ignore = "needs Xvfb, a relay and a network of its own; scripts/test sets them up"]
fn loss_delay_and_a_cut_lose_no_move() {
    let mut table = Table::new(Network::new(), RELAY);
    let _relay = table.network.start_relay();
    table.network.set("loss 0.15 delay 0.15");
    table.meet();
    table.play(0..3);
    table.network.set("cut 1");
    table.place(3);
    std::thread::sleep(2 * SILENCE);
    assert_eq!(table.players[0].desktop.saved().unwrap().ply(), 3);
    table.network.set("cut 0");
    table.wait_for_both(4);
    table.finish_from(4);
}
