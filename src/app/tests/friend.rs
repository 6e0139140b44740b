//! Two windows that play each other, live and by post.

use std::time::{Duration, Instant};

use bevy_egui::egui::Event;
use egui_kittest::kittest::Queryable;
use tictactree::formats::Link;
use tictactree::friend::line::LineEvent;
use tictactree::friend::{Breach, Greeting, Letter, Message, Offer, Presence, Side};
use tictactree::game::{OpeningRule, Player, TimeControl};
use tictactree::rules::{Choice, Ending, GameResult};
use tictactree::{Level, Mark, Move, Rules};

use super::rig::PATIENCE;
use super::{Rig, Window, press, wait, window};
use crate::app::lab::{SubjectRequest, TreeLab};
use crate::app::play::{Joining, Question, ShowGreetings};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::hint::{AskForHint, Hinting};
use crate::app::session::live::{Friend, FriendRequest, Line, MatchSettings, Opening, Setup};
use crate::app::session::{Mode, PlayRequest};
use crate::app::study::{Aim, Analysing, AskForReview, EngineRequest, MoveValues, Reviews};

impl Rig {
    fn friend(&self) -> &Friend {
        self.live().friend().unwrap()
    }

    fn ask(&mut self, request: FriendRequest) {
        self.send(PlayRequest::from(request));
    }

    fn invitation(&mut self) -> String {
        let invitation = |rig: &Rig| rig.friend().peer().unwrap().invitation();
        self.until(|rig| invitation(rig).is_some());
        invitation(self).unwrap().to_link().unwrap().to_string()
    }

    fn open_link(&mut self, link: &str) {
        self.paste(link);
        self.until(|rig| rig.get::<Joining>().job.is_none());
        self.settle();
    }

    fn letter(&mut self) -> String {
        self.copied_by(PlayRequest::from(FriendRequest::Write))
    }

    fn hear(&mut self, event: LineEvent) {
        self.ask(FriendRequest::Heard(self.friend().line(), event, Instant::now()));
    }

    fn presence(&self) -> Presence {
        self.friend().peer().unwrap().presence().clone()
    }
}

/// Runs both until `holds` for each.
fn both(rigs: [&mut Rig; 2], holds: impl Fn(&Rig) -> bool) {
    let [first, second] = rigs;
    first.until(|first| {
        second.app.update();
        holds(first) && holds(second)
    });
}

fn is_here(rig: &Rig) -> bool {
    rig.live().friend().is_some_and(Friend::is_here)
}

fn joined(host: &mut Rig) -> Rig {
    let mut guest = Rig::new(&format!("--join {}", host.invitation()));
    both([host, &mut guest], is_here);
    guest
}

fn play(host: &mut Rig, guest: &mut Rig, moves: &str) {
    for name in moves.split(' ') {
        let ply = host.live().game().ply() + 1;
        let mover = if host.live().awaits_person() { &mut *host } else { &mut *guest };
        mover.play(name);
        both([host, guest], |rig| rig.live().game().ply() == ply);
    }
}

/// Runs both windows until the second shows `text`.
fn sees(other: &mut Window, window: &mut Window, text: &str) {
    let start = Instant::now();
    while window.query_all_by_label_contains(text).next().is_none() {
        assert!(start.elapsed() < PATIENCE, "no {text:?} in {:?}", window.root());
        other.step();
        window.step();
    }
    other.run_steps(3);
}

#[test]
fn an_invitation_opens_with_the_name_ready_to_type() {
    let (mut host, mut guest) = (Rig::new("--invite"), window("", 640.0, 480.0));
    guest.state_mut().open_link(&host.invitation());
    guest.run_steps(4);
    guest.get_by_label("A friend invites you to a game.");
    guest.event(Event::Text("Bo".into()));
    guest.run_steps(4);
    assert_eq!(guest.state().live().names()[0], "Bo");
}

#[test]
fn two_people_play_by_their_buttons_from_the_invitation_to_the_rematch() {
    let [ann, bo] =
        &mut [(1040.0, 720.0), (360.0, 640.0)].map(|(width, height)| window("", width, height));
    ann.state_mut().name("Ann", "");
    bo.state_mut().name("<b>Bo]", "");
    press(ann, "Friend");
    ann.state_mut().play("b2");
    assert_eq!((ann.state().moves(), ann.state().get::<Line>().is_open()), (String::new(), false));
    press(ann, "Invite");
    let link = ann.state_mut().invitation();
    sees(bo, ann, "QR code");
    bo.state_mut().open_link(&link);
    sees(ann, bo, "Ann invites you");
    assert!(bo.state().live().friend().is_none() && !bo.state().get::<Line>().is_open());
    press(bo, "Accept");
    sees(ann, bo, "Ann to move");
    sees(bo, ann, "Your turn");

    play(ann.state_mut(), bo.state_mut(), "a1 b2 c3");
    press(ann, "Ask to take your last move back");
    sees(ann, bo, "Ann asks to take a move back");
    press(bo, "Accept");
    both([ann.state_mut(), bo.state_mut()], |rig| rig.moves() == "a1 b2");
    press(bo, "Offer a draw. It stands until the next move.");
    sees(bo, ann, "<b>Bo] offers a draw");
    press(ann, "Decline");
    sees(ann, bo, "Ann says no");
    bo.state_mut().send(ShowGreetings(true));
    press(bo, "Oops!");
    sees(bo, ann, "<b>Bo]: Oops!");

    play(ann.state_mut(), bo.state_mut(), "a2 c1 a3");
    sees(bo, ann, "You win!");
    sees(ann, bo, "Ann wins");
    press(bo, "Rematch");
    sees(bo, ann, "offers a rematch");
    press(ann, "Accept");
    sees(ann, bo, "Your turn");
    assert_eq!(bo.state().live().host(), Mark::X);
    sees(bo, ann, "Won 1, drawn 0, lost 0");
    for window in [ann, bo] {
        assert_eq!(window.state_mut().listed(), [5]);
    }
}

#[test]
fn the_terms_hold_for_both_and_another_game_can_be_offered_afterwards() {
    let mut host = Rig::new("");
    host.send(PlayRequest::SeatFriend);
    let clock = Some(TimeControl::new(Duration::from_secs(3_600), Duration::from_secs(3)));
    host.start(
        Rules::GOMOKU,
        MatchSettings {
            opening: Opening::Rule(OpeningRule::Swap2),
            clock,
            ..MatchSettings::default()
        },
    );
    host.ask(FriendRequest::Invite);
    let mut guest = joined(&mut host);
    assert_eq!(guest.live().setup().settings, host.live().setup().settings);
    play(&mut host, &mut guest, "h8 i9 j10");
    guest.send(PlayRequest::Choose(Choice::Swap));
    both([&mut host, &mut guest], |rig| rig.live().game().ply() == 4);
    play(&mut host, &mut guest, "a1");
    assert_eq!([&host, &guest].map(|it| it.live().host()), [Mark::O, Mark::X]);
    for request in
        [PlayRequest::Pause, PlayRequest::Redo, PlayRequest::AgreeDraw(host.live().revision())]
    {
        host.send(request);
    }
    assert_eq!((host.mode(), host.game().result()), (Mode::Playing, None));
    assert!(host.live().running_seat().is_some());

    host.send(PlayRequest::Resign);
    let resigned = Some(GameResult::win(Mark::X, Ending::Resignation));
    both([&mut host, &mut guest], |rig| rig.game().result() == resigned);
    guest.send(PlayRequest::SetRules(Rules::GRAVITY));
    both([&mut host, &mut guest], |rig| {
        rig.friend().open_offers().next().or(rig.friend().own_offer()).is_some()
    });
    assert_eq!(guest.game().rules(), Rules::GOMOKU);

    // A change of mind replaces the offer, and a further setting builds on it.
    let offered = |rig: &Rig| {
        let offers = rig.friend().shared().offers_of(Side::Guest);
        offers
            .map(|it| if let Offer::NewGame(it) = it { (it.rules, it.clock) } else { panic!() })
            .collect::<Vec<_>>()
    };
    for rules in [Rules::ULTIMATE, Rules::GRAVITY] {
        guest.send(PlayRequest::SetRules(rules));
        both([&mut host, &mut guest], |rig| offered(rig) == [(rules, clock)]);
    }
    guest.configure(|setup| Setup { settings: MatchSettings::default(), ..setup });
    both([&mut host, &mut guest], |rig| offered(rig) == [(Rules::GRAVITY, None)]);
    assert!(!guest.notices().contains(&"friend-declines".into()));
    let offer = host.friend().open_offers().next().unwrap().clone();
    host.ask(FriendRequest::Offer(offer));
    both([&mut host, &mut guest], |rig| rig.game().rules() == Rules::GRAVITY);
}

#[test]
fn a_fair_opening_is_dealt_before_the_invitation() {
    let mut host = Rig::new("--o friend --board 15x15k5");
    host.start(Rules::GOMOKU, MatchSettings { opening: Opening::Fair, ..MatchSettings::default() });
    host.until(|rig| rig.mode() == Mode::Waiting);
    host.ask(FriendRequest::Invite);
    let guest = joined(&mut host);
    assert!(guest.game().ply() > 0 && guest.moves() == host.moves());
}

#[test]
fn a_game_goes_on_after_a_restart_and_after_it_was_put_aside() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Rig::at(home.path(), "--invite --board 4x4k4");
    let link = host.invitation();
    let mut guest = joined(&mut host);
    play(&mut host, &mut guest, "a1 b2 c3");
    drop(host);
    guest.until(|rig| rig.presence() == Presence::Left);
    guest.play("d4");
    let mut host = Rig::at(home.path(), "");
    both([&mut host, &mut guest], |rig| is_here(rig) && rig.moves() == "a1 b2 c3 d4");

    let leave = PlayRequest::SetOpponent(Level::Easy.into());
    guest.send(leave.clone());
    assert!(matches!(guest.get::<Question>(), Question::Consent(_)) && is_here(&guest));
    guest.send(leave.confirmed());
    assert_eq!((guest.moves(), guest.get::<Line>().is_open()), (String::new(), false));
    host.until(|rig| rig.presence() == Presence::Left);
    host.play("a2");
    guest.open_link(&link);
    let entry = guest.archive().games[0].0.clone();
    guest.open(&entry);
    both([&mut host, &mut guest], |rig| is_here(rig) && rig.live().game().ply() == 5);

    // Once it is over and delivered, a start stays off the network.
    guest.send(PlayRequest::Resign);
    both([&mut host, &mut guest], |rig| rig.game().result().is_some());
    drop(host);
    let mut host = Rig::at(home.path(), "");
    assert!(!host.get::<Line>().is_open());
    let entry = host.archive().games[0].0.clone();
    assert!(!std::fs::read_to_string(entry).unwrap().contains("secret"));
}

#[test]
fn no_help_is_given_until_the_game_ends() {
    let mut host = Rig::new("--invite --board 3x3k3");
    let mut guest = joined(&mut host);
    play(&mut host, &mut guest, "a1 b2");
    let has_help = |rig: &mut Rig| {
        rig.send(Show(Screen::Play));
        rig.send(AskForHint);
        rig.send(PlayRequest::ToggleValues);
        let values = rig.get::<MoveValues>().subject().is_some();
        let hint = rig.get::<Hinting>().search.is_some() || rig.get::<Hinting>().hint.is_some();
        rig.send(PlayRequest::Study);
        rig.send(EngineRequest::Start(Aim::Lines(1)));
        rig.send(AskForReview);
        rig.run_frames();
        let review = &rig.get::<Reviews>().current;
        let lines = &rig.get::<Analysing>().search;
        let study = [
            review.job.is_some() || review.finding.is_some(),
            lines.job.is_some() || lines.finding.is_some(),
        ];
        rig.send(Show(Screen::Lab));
        rig.send(SubjectRequest::Open(Box::new(rig.live().game().state().clone().into())));
        rig.run_frames();
        let tree = rig.get::<TreeLab>();
        ([hint, values], study, tree.is_recording() || tree.first.view().is_some())
    };
    assert_eq!(has_help(&mut host), ([false; 2], [false; 2], false));
    host.send(PlayRequest::PlayFrom(Box::new(host.live().game().clone())).confirmed());
    assert!(is_here(&host));
    guest.send(PlayRequest::Resign);
    both([&mut host, &mut guest], |rig| rig.live().game().result().is_some());
    assert_eq!(has_help(&mut host), ([false; 2], [true; 2], true));
}

#[test]
fn every_state_of_a_friend_is_drawn_in_english_and_russian() {
    for language in ["en", "ru"] {
        let window =
            &mut window(&format!("--invite --board 3x3k3 --lang {language}"), 800.0, 600.0);
        let mut guest = joined(window.state_mut());
        play(window.state_mut(), &mut guest, "a1 b2");
        for screen in [Screen::Study, Screen::Lab, Screen::Play] {
            window.state_mut().send(Show(screen));
            window.run_steps(3);
        }
        guest.ask(FriendRequest::Greet(Greeting::GoodGame));
        guest.ask(FriendRequest::Offer(Offer::Draw));
        wait(window, |rig| rig.friend().open_offers().next().is_some());
        drop(guest);
        for event in endings() {
            window.state_mut().ask(FriendRequest::Reconnect);
            window.state_mut().hear(event);
            window.run_steps(3);
            assert!(window.state().friend().wait_to_claim().is_some());
        }
    }
}

fn endings() -> impl Iterator<Item = LineEvent> {
    use LineEvent::{Cut, Failed, Frame, Left, Refused};
    let breaches = Breach::ALL.iter().copied();
    let accusations = breaches.clone().map(|it| Frame(Message::Stop(it).to_frame()));
    [Cut, Left, Refused, Failed("no socket".into())]
        .into_iter()
        .chain(breaches.map(LineEvent::Breach))
        .chain(accusations)
}

#[test]
fn a_reply_by_post_goes_on_with_the_stored_game_in_any_window() {
    let home = tempfile::tempdir().unwrap();
    let mut ann = Rig::at(home.path(), "--o friend");
    ann.name("Ann", "");
    ann.ask(FriendRequest::BeginByPost);
    ann.play("c3");
    ann.send(PlayRequest::Undo);
    ann.play("a1");
    let first = ann.letter();
    ann.send(PlayRequest::Undo);
    ann.open_link(&first);
    assert_eq!((ann.moves(), ann.notices()), ("a1".into(), vec!["link-is-own".into()]));

    let bo = &mut window("", 800.0, 600.0);
    bo.state_mut().open_link(&first);
    press(bo, "Accept");
    wait(bo, |_| true);
    bo.state_mut().play("b2");
    let reply = bo.state_mut().letter();
    bo.run_steps(3);
    let letter = Letter::in_link(&Link::find(&reply).unwrap().unwrap()).unwrap().unwrap();
    let forged = Letter { moves: Move::parse_list("a2 b2").unwrap(), ..letter };
    ann.open_link(&forged.to_link().unwrap().to_string());
    assert_eq!(ann.moves(), "a1");
    assert!(ann.notices().contains(&"cannot-open-link".into()));

    // A browser opens each link in a new tab, and the first stays behind.
    let mut tab = Rig::at(home.path(), "--o human");
    tab.play("c1");
    tab.open_link(&reply);
    let Question::Consent(request) = tab.get::<Question>().clone() else { panic!() };
    tab.send(request.confirmed());
    tab.play("a2");
    let bo = bo.state_mut();
    bo.open_link(&tab.letter());
    tab.settle();
    drop(tab);
    bo.play("c1");
    ann.open_link(&bo.letter());
    assert_eq!(ann.moves(), "a1 b2 a2 c1");
    ann.play("a3");
    ann.send(PlayRequest::NewGame);
    assert!(matches!(ann.get::<Question>(), Question::Consent(_)));
    bo.open_link(&ann.letter());
    assert_eq!(bo.game().result(), Some(GameResult::win(Mark::X, Ending::Line)));
    assert_eq!(
        (bo.game().player(Mark::X), bo.game().details().name_of(Mark::X)),
        (Player::Friend, Some("Ann"))
    );
    assert_eq!((bo.listed(), ann.listed()), (vec![5], vec![1, 5]));
    assert!(!bo.get::<Line>().is_open() && !ann.get::<Line>().is_open());
}
