//! Invitations, and games by post, in which each move is a link.

use fastrand::Rng;
use tictactree::formats::{Link, LinkError};
use tictactree::friend::line::Relay;
use tictactree::friend::*;
use tictactree::game::OpeningRule;
use tictactree::{Move, Rules};

use crate::friend::*;

fn by_link(letter: &Letter) -> Letter {
    let text = format!("Your move: {}", letter.to_link().unwrap());
    Letter::in_link(&Link::find(&text).unwrap().unwrap()).unwrap().unwrap()
}

#[test]
fn whole_games_are_played_by_post_under_every_opening() {
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let mut writer = Correspondence::begin(some_terms(rng), TOKEN, name("Ann")).unwrap();
        let mut reader = None;
        loop {
            while !writer.is_ready() {
                match rng.usize(..60) {
                    0 => assert!(writer.resign()),
                    1..20 if writer.offer_draw() => {}
                    _ => assert!(writer.play(some_move(&writer.shared().game(), rng).unwrap())),
                }
            }
            if rng.usize(..20) == 0 {
                writer.offer_draw();
            }
            let letter = by_link(&writer.write());
            let fresh = Correspondence::join(&letter, name("Bo")).unwrap();
            let mut next = match reader {
                Some(mut reader) => {
                    Correspondence::read(&mut reader, &letter).map(|()| reader).unwrap()
                }
                None => fresh.clone(),
            };
            let view = |it: &Correspondence| (line_of(it.shared()), it.shared().result());
            assert_eq!([view(&next), view(&fresh)], [view(&writer), view(&writer)], "seed {seed}");
            assert_eq!(
                (next.read(&letter), writer.read(&letter)),
                (Err(Refusal::Old), Err(Refusal::Own))
            );
            if next.shared().result().is_some() {
                break;
            }
            (reader, writer) =
                (Some(writer), serde_json::from_value(serde_json::json!(next)).unwrap());
        }
    }
}

#[test]
fn a_reply_that_rewrites_the_game_is_refused() {
    let moves = |text: &str| Move::parse_list(text).unwrap();
    let mut ann = Correspondence::begin(Terms::new(Rules::CLASSIC), TOKEN, name("Ann")).unwrap();
    assert!(ann.play(moves("c3")[0]) && ann.take_back() && ann.play(moves("b2")[0]));
    let mut bo = Correspondence::join(&ann.write(), name("Bo")).unwrap();
    assert!(!ann.take_back() && !bo.take_back() && bo.play(moves("a1")[0]));
    let reply = bo.write();
    let with = |text| Letter { moves: moves(text), ..reply.clone() };
    for (forged, refusal) in [
        (with("b1 a1"), Refusal::Rewritten),
        (Letter { terms: reply.terms.reversed(), ..reply.clone() }, Refusal::Rewritten),
        (with("b2 a1 c3"), Refusal::Breach(Breach::OutOfTurn)),
        (with("b2 b2"), Refusal::Breach(Breach::IllegalMove)),
        (Letter { has_accepted_draw: true, ..with("b2") }, Refusal::Breach(Breach::NoConsent)),
    ] {
        assert_eq!(
            (ann.read(&by_link(&forged)), line_of(ann.shared())),
            (Err(refusal), "b2".into())
        );
    }
    assert_eq!(ann.read(&reply), Ok(()));
    assert_eq!(
        (ann.read(&with("b2 c1")), ann.friends_name().as_str()),
        (Err(Refusal::Rewritten), "Bo")
    );
}

fn invitation() -> Invitation {
    let (relay, direct) =
        (Some("https://relay.example/".into()), vec!["192.168.1.7:4000".parse().unwrap()]);
    let terms = Terms { opening: Some(OpeningRule::Swap2), ..timed(300, 3) };
    Invitation {
        token: TOKEN,
        address: Address { key: [9; 32], relay, direct },
        terms,
        name: name("Ann"),
    }
}

#[test]
fn links_of_this_version_keep_their_meaning() {
    let link = |code| Link::find(code).unwrap().unwrap();
    let letter =
        Correspondence::begin(Terms::new(Rules::RENJU), TOKEN, name("Ann")).unwrap().write();
    let letter =
        Letter { moves: Move::parse_list("h8 i9 j10").unwrap(), offers_draw: true, ..letter };
    assert_eq!(
        Invitation::in_link(&link(
            "ttt1IhcAxCoAgFABQPxEf14Yau0Fi4NLWURx-BJmICult2uoIjR2lozQ39RC_-A-o5xhdGITwZHTuKOnVGRJwn4B7i1IlqRbFJ08UYjbEGJRh065n8BzV1RSjtS8y5vT"
        )),
        Some(Ok(invitation()))
    );
    assert_eq!(
        Letter::in_link(&link(
            "ttt1CVcAxCgAgCABAU8Lv5CDU2GOCMnAIgp4fjR3zD6i6s-gRnRpXc9vwEPaMo5BJCgAXhnN3"
        )),
        Some(Ok(letter))
    );
}

#[test]
fn a_forged_link_is_refused_or_harmless() {
    let mut forged = invitation();
    forged.address.relay = Some("https://school.example@elsewhere.example/".into());
    assert_eq!(Invitation::in_link(&forged.to_link().unwrap()), Some(Err(LinkError::Damaged)));
    assert_eq!(
        "HTTP://Relay.example:3340".parse(),
        Ok(Relay::Own("http://relay.example:3340/".into()))
    );
    assert_eq!("relay.example".parse::<Relay>(), Err(()));

    let mut post = Correspondence::begin(Terms::new(Rules::GOMOKU), TOKEN, name("Ann")).unwrap();
    assert!(post.play("h8".parse().unwrap()));
    let links = [invitation().to_link(), post.write().to_link()].map(Result::unwrap);
    let (rng, mut opened) = (&mut Rng::with_seed(1), 0);
    for link in links.iter().cycle().take(40 * rounds() as usize) {
        let mut content = link.content().to_vec();
        let at = rng.usize(..content.len());
        content[at] = if rng.bool() { rng.u8(..) } else { rng.u8(..3) };
        let link = Link::new(link.kind(), content).unwrap();
        if let Some(Ok(invitation)) = Invitation::in_link(&link) {
            assert!(SharedGame::new(invitation.terms, Side::Guest).is_some());
        }
        let letter = Letter::in_link(&link).and_then(Result::ok);
        opened += letter.iter().flat_map(|it| Correspondence::join(it, name(""))).count();
    }
    assert!(opened > 0);
}
