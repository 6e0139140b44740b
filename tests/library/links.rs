//! Our own links.

use tictactree::formats::{Collection, Link, LinkError, LinkKind, RecordError, RecordFormat};
use tictactree::game::Origin;
use tictactree::{Control, Mark, Match, Puzzle, Rule, Rules, Variant};

use crate::support::*;

fn code(link: &Link) -> String {
    link.to_string().rsplit('#').next().unwrap().into()
}

fn read(text: &str) -> Result<Match, LinkError> {
    Link::find(text).unwrap()?.game()
}

fn sgf(game: &Match) -> String {
    let mut game = game.clone();
    game.set_origin(Origin::File);
    game.to_text(RecordFormat::Sgf).unwrap()
}

fn annotated() -> Match {
    let text = "(;SZ[15]RU[renju]PB[Анна <b>]PW[李明]RE[W+R];B[hh]C[a\\]\nb](;W[ii];B[jh])(;W[hi]LB[aa:A]KC[1]))";
    Collection::parse(text.as_bytes()).unwrap().game(0).unwrap()
}

#[test]
fn any_game_and_any_position_come_back_with_their_rule() {
    let mut rng = fastrand::Rng::with_seed(3);
    let others = ["22x22k6", "17x16k5", "16x16k5", "4x7k3"].map(rules);
    for rules in
        Rule::ALL.iter().map(|&rule| Rules::usual(rule)).chain(others).collect::<Vec<_>>().repeat(8)
    {
        let mut game = Match::begun_by(Mark::BOTH[rng.usize(..2)], rules);
        while game.result().is_none() && rng.u8(..) > 6 {
            let cell = rng.choice(Vec::from_iter(game.state().legal_cells())).unwrap();
            game.play_as(None, cell.into()).unwrap();
        }
        let position =
            Some(Match::starting_at(game.state().clone())).filter(|_| game.result().is_none());
        for game in [game].into_iter().chain(position) {
            let link = Link::to_game(&game).unwrap();
            assert_eq!(
                (link.kind(), sgf(&read(&link.to_string()).unwrap())),
                (LinkKind::Moves, sgf(&game))
            );
        }
    }
}

#[test]
fn a_plain_game_takes_under_two_characters_for_a_move() {
    let game = random_game(Rules::GOMOKU, 165, &mut fastrand::Rng::with_seed(1));
    assert!(
        game.ply() > 30 && code(&Link::to_game(&game).unwrap()).len() <= 22 + game.ply() * 4 / 3
    );
}

#[test]
fn notes_lines_names_the_result_and_the_cursor_come_back_but_no_path() {
    let mut game = annotated();
    let whole = sgf(&game);
    game.set_property("KW", r#"{"file":"/home/ann/secret.sgf"}"#);
    let back = read(&Link::to_game(&game).unwrap().to_string()).unwrap();
    assert_eq!((sgf(&back), back.ply()), (whole, 1));
}

/// These are version 1. They must open like this for good.
#[test]
fn links_that_were_handed_out_open() {
    assert_eq!(
        sgf(&read("#ttt1mMTV4MTVrNSByZW5qdQpwgHINPJA").unwrap()),
        sgf(&game(Rules::RENJU, "h8 i9 j8"))
    );
    assert_eq!(sgf(&read("#ttt1gKDtTWlsxNV1SVVtyZW5qdV1QQlvQkNC90L3QsCA8Yj5dUFdb5p2O5piOXVJFW1crUl1DQVtVVEYtOF1LVlsyXUtSWzVdCjtCW2hoXUNbYVxdCmJdCig7V1tpaV0KO0JbamhdCikKKDtXW2hpXUxCW2FhOkFdS0NbMV0KKQopCgkme3").unwrap()), sgf(&annotated()));
}

#[test]
fn a_link_is_found_as_messages_and_mail_leave_it() {
    let code = code(&Link::to_game(&annotated()).unwrap());
    let wrapped: Vec<_> = code.as_bytes().chunks(50).map(String::from_utf8_lossy).collect();
    for text in [
        code.clone(),
        format!("\u{feff}See (https://example.org/a/b/?x=1#{code}).\r\nThanks"),
        format!("_file:///game/index.html#{code}_"),
        format!("<a href=\"x#{code}\">"),
        format!("https://example.org/%23{code}&from=chat"),
        format!("> http://example.org/#{}\r\n> Yours", wrapped.join("\r\n> ")),
    ] {
        assert_eq!(sgf(&read(&text).unwrap()), sgf(&annotated()), "{text}");
        let in_file = Collection::parse(text.as_bytes()).unwrap().game(0).unwrap();
        assert_eq!(sgf(&in_file), sgf(&annotated()), "{text}");
    }
    for other in ["https://example.org/ttt1/#h8i9", "ttt1 h8 i9", "#ttt", "h8 i9"] {
        assert_eq!(Link::find(other), None, "{other}");
    }
}

#[test]
fn every_cut_and_every_wrong_character_is_noticed() {
    let link = Link::to_game(&annotated()).unwrap().to_string();
    for place in link.find('#').unwrap() + "#ttt1".len()..link.len() {
        let wrong = if &link[place..=place] == "A" { "B" } else { "A" };
        for damaged in
            [link[..place].into(), format!("{}{wrong}{}", &link[..place], &link[place + 1..])]
        {
            assert_eq!(Link::find(&damaged), Some(Err(LinkError::Damaged)), "{damaged}");
        }
    }
}

#[test]
fn a_newer_an_oversized_and_an_illegal_link_are_told_apart() {
    let holding = |kind, content: &[u8]| read(&Link::new(kind, content)?.to_string()).map(drop);
    assert_eq!(read("#ttt2anything").err(), Some(LinkError::Newer));
    assert_eq!(holding(LinkKind::Game, b"(;KV[99];B[hh])"), Err(LinkError::Newer));
    assert_eq!(read(&format!("#ttt1m{}", "A".repeat(10 << 20))).err(), Some(LinkError::TooLarge));
    assert_eq!(holding(LinkKind::Game, &vec![b' '; 2 << 20]), Err(LinkError::TooLarge));
    for illegal in
        [&b"3x3k3\n\x04\x04"[..], b"3x3k3\n\x09", b"22x22k5\n\x00", b"99x3k3\n", b"3x3k3"]
    {
        assert_eq!(holding(LinkKind::Moves, illegal), Err(LinkError::Damaged));
    }
    let tree = Link::new(LinkKind::Tree, "{}").unwrap().to_string();
    assert!(matches!(
        Collection::parse(tree.as_bytes()),
        Err(RecordError::Link(LinkError::NoGame))
    ));
}

#[test]
fn changed_content_under_a_true_check_never_panics() {
    let mut rng = fastrand::Rng::with_seed(4);
    let set_up = Match::starting_at(game(Rules::VANISHING, "b2 a1").state().clone());
    for game in [annotated(), set_up, game(Rules::ULTIMATE, "e5 e4")] {
        let link = Link::to_game(&game).unwrap();
        let opened = (0..2_000).filter(|_| {
            let mut content = link.content().to_vec();
            let place = rng.usize(..content.len());
            content[place] =
                if rng.bool() { rng.u8(..) } else { content[rng.usize(..content.len())] };
            Link::new(link.kind(), content).unwrap().game().is_ok()
        });
        assert!((1..2_000).contains(&opened.count()));
    }
}

#[test]
fn a_puzzle_from_elsewhere_is_set_only_as_it_is_proven() {
    let proven = |line: &str| {
        line.parse::<Puzzle>().unwrap().proven_again(&Control::new()).map(|it| it.to_string())
    };
    let win = "freestyle 3x3k3 o1x/x2/xoo x b1 win1 400 b2";
    assert_eq!(proven(win).unwrap(), win);
    assert_eq!(proven(&win.replace("400 b2", "400 c2")).unwrap(), win);
    for untrue in [
        &win.replace("win1", "win2"),
        "freestyle 3x3k3 3/3/3 x - win3 400 b2",
        "misere 3x3k3 3/3/3 x - win4 400 b2",
    ] {
        assert_eq!(proven(untrue), None, "{untrue}");
    }
    // With another rating they are no longer the bundle's own.
    for puzzle in Puzzle::bundled().iter().step_by(97) {
        let line = puzzle.to_string().replace(&format!(" {} ", puzzle.rating()), " 2599 ");
        assert_eq!(proven(&line).as_ref(), Some(&line));
    }
}
