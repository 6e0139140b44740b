//! Computers that reach each other through `router.py`, and nothing else.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Command, Stdio};

use crate::desktop::Running;

pub const RELAY: &str = "http://10.0.0.3:3340";

#[derive(Clone, Copy)]
pub enum Computer {
    Host,
    Guest,
    Relay,
}

pub struct Packets {
    /// Between the host and the guest.
    pub direct: usize,
    pub total: usize,
}

pub struct Network {
    router: Running,
    answers: Lines<BufReader<ChildStdout>>,
    residents: Vec<String>,
}

pub fn assert_isolated() {
    let routes = std::fs::read_to_string("/proc/net/route").unwrap();
    assert!(
        routes.lines().count() <= 1,
        "run this through scripts/test, which takes the network away"
    );
}

impl Network {
    pub fn new() -> Self {
        assert_isolated();
        let mut router = Command::new("python3");
        router.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/router.py"));
        let mut router =
            Running(router.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let mut answers = BufReader::new(router.0.stdout.take().unwrap()).lines();
        let residents = answers.next().unwrap().unwrap().split(' ').map(String::from).collect();
        Self { router, answers, residents }
    }

    /// Changes the network, as in `loss 0.1 delay 0.05`, and says what it has carried so far.
    pub fn set(&mut self, settings: &str) -> Packets {
        writeln!(self.router.0.stdin.as_ref().unwrap(), "{settings}").unwrap();
        let answer = self.answers.next().unwrap().unwrap();
        let (direct, total) = answer.split_once(' ').unwrap();
        Packets { direct: direct.parse().unwrap(), total: total.parse().unwrap() }
    }

    pub fn packets(&mut self) -> Packets {
        self.set("count")
    }

    pub fn command(&self, computer: Computer, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.residents[computer as usize], program]);
        command
    }

    /// How many sockets of a kind, such as `udp`, the computer has.
    pub fn sockets(&self, computer: Computer, kind: &str) -> usize {
        let table = format!("/proc/{}/net/{kind}", self.residents[computer as usize]);
        std::fs::read_to_string(table).unwrap_or_default().lines().skip(1).count()
    }

    pub fn start_relay(&self) -> Running {
        let mut relay = self.command(Computer::Relay, "iroh-relay");
        let settings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/relay.toml");
        Running(relay.args(["--config-path", settings]).spawn().unwrap())
    }
}
