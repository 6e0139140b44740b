//! Two sides of a game with a friend, joined by a wire that the test holds.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tictactree::friend::line::{LONGEST_FRAME, LineEvent};
use tictactree::friend::*;
use tictactree::game::{OpeningRule, OpeningTask, TimeControl};
use tictactree::rules::{Ending, GameResult};
use tictactree::{Mark, Match, Move, Rules, Variant};

use Side::{Guest, Host};

pub const TOKEN: Token = Token([7; 16]);
const SIDES: [Side; 2] = [Host, Guest];

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn name(text: &str) -> Name {
    text.to_owned().into()
}

pub fn timed(main: u64, increment: u64) -> Terms {
    let clock = Some(TimeControl::new(seconds(main), seconds(increment)));
    Terms { clock, ..Terms::new(Rules::GOMOKU) }
}

pub fn line_of(shared: &SharedGame) -> String {
    let game = shared.game();
    game.turns_to(game.main_end()).map(|it| it.played.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn some_move(game: &Match, rng: &mut Rng) -> Option<Move> {
    let cells = game.state().legal_cells();
    let moves: Vec<Move> = match game.opening_step() {
        None => cells.map(Move::Place).collect(),
        Some(step) => match step.task() {
            OpeningTask::Choose(choices) => choices.iter().copied().map(Move::Choose).collect(),
            _ => cells.filter_map(|cell| step.move_at(cell)).collect(),
        },
    };
    rng.choice(moves)
}

pub fn some_terms(rng: &mut Rng) -> Terms {
    let opened = |rules, rule| Terms { opening: Some(rule), ..Terms::new(rules) };
    let terms = match rng.usize(..7) {
        0 => opened(Rules::GOMOKU, OpeningRule::Swap2),
        1 => opened(Rules::RENJU, OpeningRule::Taraguchi10),
        2 => Terms { stones: vec!["d1".parse().unwrap()], ..Terms::new(Rules::GRAVITY) },
        3 => Terms::new(Rules::VANISHING),
        4 => Terms { starter: Mark::O, ..Terms::new(Rules::ULTIMATE) },
        _ => Terms::new(Rules::CLASSIC),
    };
    let clock =
        rng.bool().then(|| TimeControl::new(seconds(rng.u64(3..60)), seconds(rng.u64(..3))));
    Terms { clock, host: Mark::BOTH[rng.usize(..2)], ..terms }
}

struct Pair {
    peers: [Peer; 2],
    /// The frames on their way to each side.
    wires: [VecDeque<Vec<u8>>; 2],
    now: Instant,
    connection: u32,
    cut_at: Option<Instant>,
}

impl Pair {
    fn new(terms: Terms) -> Self {
        let peer = |side| {
            let route = Route { side, secret: [1; 32], token: TOKEN, host: None, guest: None };
            let names = if side == Host { ["Ann", ""] } else { ["Bo", "Ann"] }.map(name);
            let [own, friends] = names;
            Peer::new(SharedGame::new(terms.clone(), side).unwrap(), route, own, friends)
        };
        let now = Instant::now();
        let mut pair = Self {
            peers: SIDES.map(peer),
            wires: <_>::default(),
            now,
            connection: 0,
            cut_at: Some(now),
        };
        pair.connect();
        pair.flush();
        pair
    }

    fn after(terms: Terms, moves: &str) -> Self {
        let mut pair = Self::new(terms);
        pair.play(moves);
        pair
    }

    fn peer(&self, side: Side) -> &Peer {
        &self.peers[side as usize]
    }

    fn with<Answer>(
        &mut self,
        side: Side,
        work: impl FnOnce(&mut Peer, Instant) -> Answer,
    ) -> Answer {
        let peer = &mut self.peers[side as usize];
        let answer = work(peer, self.now);
        peer.tick(self.now);
        for outgoing in peer.take_outgoing() {
            assert!(outgoing.frame.len() <= LONGEST_FRAME);
            assert_eq!((outgoing.connection, self.cut_at), (self.connection, None));
            self.wires[side.other() as usize].push_back(outgoing.frame);
        }
        answer
    }

    fn tell(&mut self, side: Side, event: LineEvent) -> Option<Greeting> {
        self.with(side, |peer, now| peer.hear(event, now, now))
    }

    fn connect(&mut self) {
        let Some(since) = self.cut_at.take() else { return };
        self.connection += 1;
        let (connection, absence) = (self.connection, Some(self.now - since));
        for side in SIDES {
            self.tell(side, LineEvent::Connected { connection, friend: [2; 32], absence });
        }
    }

    fn cut(&mut self) {
        SIDES.into_iter().for_each(|side| _ = self.tell(side, LineEvent::Cut));
        self.cut_at.get_or_insert(self.now);
        self.wires = <_>::default();
    }

    fn kill(&mut self, side: Side) {
        self.cut();
        let stored = serde_json::to_string(self.peer(side)).unwrap();
        self.peers[side as usize] = serde_json::from_str(&stored).unwrap();
    }

    fn deliver(&mut self, side: Side) -> bool {
        let frame = self.wires[side as usize].pop_front();
        frame.map(|frame| self.tell(side, LineEvent::Frame(frame))).is_some()
    }

    fn flush(&mut self) {
        while self.deliver(Host) | self.deliver(Guest) {}
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        SIDES.into_iter().for_each(|side| self.with(side, |_, _| ()));
    }

    fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            let mover = self.peer(Host).shared().mover();
            assert!(
                self.with(mover, |peer, now| peer.play(played.parse().unwrap(), now)),
                "{played}"
            );
            self.flush();
        }
    }

    fn offer(&mut self, side: Side, offer: Offer) {
        assert!(self.with(side, |peer, now| peer.offer(offer, now)));
    }

    /// The moves and the result, on which both agree.
    fn agreed(&mut self) -> (String, Option<GameResult>) {
        self.connect();
        self.flush();
        let [host, guest] = self.peers.each_ref().map(|peer| {
            assert_eq!(*peer.presence(), Presence::Here);
            let shared = peer.shared();
            let offers = SIDES.map(|side| shared.offers_of(side).cloned().collect::<Vec<_>>());
            (line_of(shared), shared.result(), shared.clock(), shared.terms(), offers)
        });
        assert_eq!(host, guest);
        (host.0, host.1)
    }

    /// What each side shows on the clock of `side`, in seconds.
    fn clocks_of(&self, side: Side) -> [u64; 2] {
        let seat = self.peer(Host).shared().terms().seat_of(side);
        self.peers.each_ref().map(|peer| peer.time_left(seat, self.now).unwrap().as_secs())
    }

    fn act_at_random(&mut self, rng: &mut Rng) {
        let side = SIDES[rng.usize(..2)];
        let shared = self.peer(side).shared().clone();
        let open = shared.offers_of(side.other()).next().cloned().unwrap_or(Offer::Draw);
        let _was_possible = self.with(side, |peer, now| match rng.usize(..40) {
            0 => peer.resign(now),
            1 => peer.offer(Offer::Draw, now),
            2..5 => peer.offer(Offer::TakeBack(side), now),
            5..8 => peer.offer(Offer::NewGame(some_terms(rng)), now),
            8..13 => peer.offer(open, now),
            13..16 => peer.decline(open, now),
            16..20 => peer.claim(now),
            20 => peer.greet(Greeting::Oops),
            _ => some_move(&shared.game(), rng).is_some_and(|played| peer.play(played, now)),
        });
    }
}

pub fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(150, |it| it.parse().unwrap())
}

#[test]
fn honest_sides_agree_however_their_acts_cross_and_their_line_breaks() {
    let mut endings = Vec::new();
    for seed in 0..rounds() {
        let rng = &mut Rng::with_seed(seed);
        let mut pair = Pair::new(some_terms(rng));
        for _ in 0..400 {
            match rng.usize(..100) {
                0 => pair.cut(),
                1 => pair.kill(SIDES[rng.usize(..2)]),
                2..8 => pair.connect(),
                8 if pair.cut_at.is_some() => pair.wait(CLAIM_WAIT),
                9..12 => {
                    pair.flush();
                    pair.wait(seconds(rng.u64(..20)));
                }
                12..20 => pair.wait(Duration::from_millis(rng.u64(..300))),
                20 => endings.extend(pair.agreed().1.map(|result| result.ending)),
                21..65 => _ = pair.deliver(SIDES[rng.usize(..2)]),
                _ => pair.act_at_random(rng),
            }
            assert!(
                pair.peers.iter().all(|it| !it.presence().is_final()),
                "seed {seed}: {:#?}",
                pair.peers
            );
        }
        pair.agreed();
    }
    use Ending::*;
    assert!(
        [Line, Resignation, Time, Agreement, Abandonment].iter().all(|it| endings.contains(it))
    );
}

#[test]
fn no_mangled_frame_panics_or_loses_a_move() {
    let mut breaches = Vec::new();
    for seed in 0..10 * rounds() {
        let rng = &mut Rng::with_seed(seed);
        let mut pair = Pair::new(some_terms(rng));
        let mut seen = vec![Message::Heard(1).to_frame()];
        for _ in 0..rng.usize(..60) {
            pair.act_at_random(rng);
            seen.extend(pair.wires.iter().flatten().cloned());
            pair.flush();
        }
        let victim = SIDES[rng.usize(..2)];
        pair.act_at_random(rng);
        let next = pair.wires[victim as usize].front().filter(|_| rng.usize(..4) > 0);
        let mut frame = next.or(rng.choice(&seen)).unwrap().clone();
        for _ in 0..rng.usize(..3) {
            let digits: Vec<usize> =
                (0..frame.len()).filter(|&at| frame[at].is_ascii_digit()).collect();
            let (at, digit) = (rng.usize(..frame.len()), rng.choice(digits).unwrap_or(0));
            match rng.usize(..6) {
                0 => frame[at] = rng.u8(..),
                1 => _ = frame.splice(digit..=digit, u32::MAX.to_string().bytes()),
                2 => _ = frame.splice(at..at, rng.choice(&seen).unwrap().clone()),
                _ => frame[digit] = rng.u8(b'0'..=b'9'),
            }
        }
        let before = line_of(pair.peer(victim).shared());
        pair.tell(victim, LineEvent::Frame(frame));
        if let Presence::Broken(breach) = pair.peer(victim).presence() {
            breaches.push(*breach);
            assert_eq!(line_of(pair.peer(victim).shared()), before, "seed {seed}");
            assert!(!pair.peer(victim).wants_line());
        }
        pair.flush();
    }
    use Breach::*;
    assert!(
        [IllegalMove, Repeated, OutOfTurn, Garbled, OutOfStep]
            .iter()
            .all(|it| breaches.contains(it))
    );
}

#[test]
fn each_breach_is_named_to_both_sides_and_leaves_the_game_as_it_was() {
    let act = |number: u32, step: u32, act: &str| {
        format!(r#"{{"act":{{"number":{number},"step":{step},"act":{act}}}}}"#)
    };
    let play =
        |name: &str, spent: u32| format!(r#"{{"move":{{"played":"{name}","spent":{spent}}}}}"#);
    // The guest has made one act, and is to make the fourth move.
    let next = |text: &str| act(2, 3, text);
    for (frame, breach) in [
        (next(&play("h8", 0)), Breach::IllegalMove),
        (next(&play("t20", 0)), Breach::IllegalMove),
        (next(&play("pass", 0)), Breach::IllegalMove),
        (next(&play("swap", 0)), Breach::IllegalMove),
        (act(1, 1, &play("i9", 0)), Breach::Repeated),
        (act(2, 2, &play("a1", 0)), Breach::OutOfTurn),
        (act(3, 3, &play("a1", 0)), Breach::OutOfStep),
        (next(&play("a1", 60_000)), Breach::FalseClock),
        (next(r#"{"declare":"flag"}"#), Breach::FalseClock),
        (next(r#"{"declare":"claim"}"#), Breach::FalseClaim),
        (next(r#"{"enact":"draw"}"#), Breach::NoConsent),
        (next(r#"{"offer":{"take-back":"host"}}"#), Breach::OutOfTurn),
        (r#"{"heard":3}"#.into(), Breach::OutOfStep),
        (r#"{"hello":{"version":2,"anything":[]}}"#.into(), Breach::OtherVersion),
        (r#"{"greeting":"any words"}"#.into(), Breach::Garbled),
        ("[".repeat(LONGEST_FRAME), Breach::Garbled),
    ] {
        let mut pair = Pair::after(timed(60, 0), "h8 i9 j10");
        pair.tell(Host, LineEvent::Frame(frame.clone().into()));
        pair.flush();
        let presences = pair.peers.each_ref().map(|peer| peer.presence().clone());
        assert_eq!(presences, [Presence::Broken(breach), Presence::Accused(breach)], "{frame}");
        assert_eq!(line_of(pair.peer(Host).shared()), "h8 i9 j10");
        pair.wait(CLAIM_WAIT);
        assert!(pair.with(Host, Peer::claim));
    }
    let mut pair = Pair::after(timed(60, 0), "h8 i9");
    pair.tell(Host, LineEvent::Frame(act(2, 2, &play("a1", 0)).into()));
    assert_eq!(*pair.peer(Host).presence(), Presence::Broken(Breach::OutOfTurn));
}

#[test]
fn delay_is_free_up_to_a_bound_and_a_hidden_lie_ends_the_connection() {
    let mut pair = Pair::after(timed(100, 3), "h8");
    for (cell, reply, delay, clocks) in [("a1", "b1", 2, [98, 98]), ("a2", "b2", 6, [92, 96])] {
        pair.wait(seconds(5));
        assert!(pair.with(Guest, |peer, now| peer.play(cell.parse().unwrap(), now)));
        pair.wait(seconds(delay));
        pair.flush();
        assert_eq!(pair.clocks_of(Guest), clocks);
        pair.play(reply);
    }
    assert_eq!(pair.clocks_of(Host)[0], 106);
    assert!(pair.with(Guest, |peer, now| peer.play("a3".parse().unwrap(), now)));
    pair.wait(seconds(13));
    pair.flush();
    assert_eq!(*pair.peer(Host).presence(), Presence::Broken(Breach::FalseClock));
}

#[test]
fn a_flag_falls_even_in_a_window_that_never_looks() {
    let lost = Some(GameResult::win(Mark::X, Ending::Time));
    let mut pair = Pair::after(timed(10, 0), "h8");
    pair.wait(seconds(10));
    assert_eq!(pair.agreed(), ("h8".into(), lost));

    let mut pair = Pair::after(timed(10, 0), "h8");
    for (time, result) in [(21, None), (1, lost)] {
        pair.now += seconds(time);
        assert_eq!(pair.with(Host, |peer, now| (peer.tick(now), peer.shared().result()).1), result);
    }
    assert_eq!(pair.agreed(), ("h8".into(), lost));
}

#[test]
fn clocks_stand_during_a_cut_and_the_game_is_claimed_only_after_the_wait() {
    let mut pair = Pair::after(timed(30, 0), "h8 i9");
    pair.wait(seconds(4));
    pair.kill(Host);
    assert!(pair.with(Host, |peer, now| peer.play("j10".parse().unwrap(), now)));
    pair.wait(CLAIM_WAIT - seconds(1));
    assert!(!pair.with(Guest, Peer::claim));
    assert_eq!(pair.agreed(), ("h8 i9 j10".into(), None));
    assert_eq!(SIDES.map(|side| pair.clocks_of(side)), [[26; 2], [30; 2]]);

    pair.cut();
    pair.wait(CLAIM_WAIT);
    assert!(pair.with(Guest, Peer::claim));
    assert_eq!(pair.agreed().1, Some(GameResult::win(Mark::O, Ending::Abandonment)));
}

#[test]
fn a_draw_a_take_back_and_a_rematch_need_both() {
    let mut pair = Pair::after(Terms::new(Rules::CLASSIC), "a1 b2 c3 a2");
    assert_eq!(pair.peers.each_ref().map(|it| it.friends_name().as_str()), ["Bo", "Ann"]);
    pair.offer(Host, Offer::TakeBack(Host));
    assert_eq!(pair.agreed(), ("a1 b2 c3 a2".into(), None));
    pair.offer(Guest, Offer::TakeBack(Host));
    assert_eq!(pair.agreed(), ("a1 b2".into(), None));

    // An acceptance that crosses a move comes too late.
    pair.offer(Host, Offer::Draw);
    pair.flush();
    pair.offer(Guest, Offer::Draw);
    pair.play("c1");
    assert_eq!(pair.agreed(), ("a1 b2 c1".into(), None));
    SIDES.into_iter().for_each(|side| pair.offer(side, Offer::Draw));
    assert_eq!(pair.agreed().1, Some(GameResult::draw(Ending::Agreement)));

    let rematch = Offer::NewGame(Terms::new(Rules::CLASSIC).reversed());
    pair.offer(Guest, rematch.clone());
    assert!(pair.agreed().1.is_some());
    pair.offer(Host, rematch);
    assert_eq!((pair.agreed(), pair.peer(Host).shared().mover()), ((String::new(), None), Guest));
}

#[test]
fn a_finished_game_connects_again_only_to_deliver_its_end() {
    let mut pair = Pair::after(Terms::new(Rules::CLASSIC), "a1 b2");
    assert!(pair.with(Host, Peer::resign));
    pair.kill(Host);
    assert!(pair.peer(Host).wants_line());
    pair.agreed();
    pair.kill(Host);
    assert!(!pair.peer(Host).wants_line());
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(name(" A\u{1b}[2J\r\n\u{202e}<b> ").as_str(), "A [2J <b>");
    assert_eq!(name(&"я".repeat(999)).as_str().chars().count(), 60);
}
