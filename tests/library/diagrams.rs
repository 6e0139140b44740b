//! Diagrams as text and as pictures.

use tictactree::formats::TextDiagram;
use tictactree::rules::PositionError;
use tictactree::{GameState, Mark, Rules, Variant};

use crate::match_support::played;

pub const WITH_COORDINATES: &str =
    "White to move\n   f g h i j\n10 . . . . X\n 9 . . O . .\n 8 . . X . .\n";

fn read(text: &str) -> Result<GameState, PositionError> {
    let diagram = TextDiagram::find(text).expect(text)?;
    diagram.state(diagram.rules(Rules::CLASSIC)?, None)
}

#[test]
fn a_board_reads_the_same_however_it_is_drawn() {
    for text in [
        "xo.\n.x.\n...",
        "X O .\r\n. X .\r\n. . .\r\n",
        "\u{feff}xo-\r-x-\r---",
        "X|O| \n-+-+-\n |X| \n-+-+-\n | | ",
        "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "  a b c\n3 x o . 3\n2 . x . 2\n1 . . . 1\n  a b c",
        "  1 2 3\n1 x 0 _\n2 _ x _\n3 _ _ _",
        "> ● ○ ┐\n> ├ ● ┤\n> └ ┴ ┘",
        "Look at this:\n```\nх\tо\t.\n.\t(х)\t.\n.\t.\t.\n```\nWho wins?",
    ] {
        assert_eq!(read(text).unwrap().to_string(), "xo./.x./...", "{text}");
    }
}

#[test]
fn a_cropped_diagram_lies_where_its_coordinates_say() {
    assert_eq!(read(WITH_COORDINATES).unwrap(), *played(Rules::GOMOKU, "h8 h9 j10").state());
    assert_eq!(read("Black to play\nx..\n.x.\n...").unwrap().turn(), Mark::X);
}

#[test]
fn a_faulty_diagram_names_its_fault() {
    assert!(matches!(
        read("x o .\n. ? .\n. . ."),
        Err(PositionError::Symbol { row: 2, symbol: '?' })
    ));
    assert!(matches!(read("x o .\n. x\n. . ."), Err(PositionError::Ragged { row: 2, .. })));
    assert!(matches!(read("4 x o .\n3 . x .\n1 . . ."), Err(PositionError::RowNumbers { .. })));
    assert!(matches!(read("x x .\n. x .\n. . ."), Err(PositionError::Counts { .. })));
    assert!(TextDiagram::find("h8 i9\nj10 k11\nl12 m13").is_none());
}

#[test]
fn a_part_of_a_board_needs_coordinates() {
    let rules = |text: &str| TextDiagram::find(text).unwrap().unwrap().rules(Rules::GOMOKU);
    assert!(rules("15x15k5\n. X .\n. O .\n. . .").unwrap_err().to_string().contains("3x3"));
    let placed = rules("15x15k5, рендзю\n3 . X .\n2 . O .\n1 . . .\n  a b c").unwrap();
    assert_eq!(placed, Rules::GOMOKU.with_rule(tictactree::Rule::Renju).unwrap());
}

#[cfg(feature = "render")]
mod drawn {
    use tictactree::game::Markup;
    use tictactree::render::{Diagram, DiagramLook, raster};
    use tictactree::{Match, Rule};

    use super::*;
    use crate::support::cell;

    fn svg(diagram: &Diagram, game: &Match) -> String {
        let mut bytes = Vec::new();
        diagram.write_svg(game, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn the_text_of_any_position_reads_back_whole_or_cropped() {
        let mut rng = fastrand::Rng::with_seed(6);
        for &rule in Rule::ALL {
            let mut game = Match::begun_by(Mark::BOTH[rng.usize(..2)], Rules::usual(rule));
            while game.result().is_none() && game.ply() < 12 {
                let mut diagram = Diagram::default();
                diagram.is_cropped = rng.bool();
                let text = diagram.text(&game);
                let again = read(&text).expect(&text);
                let about = |it: &GameState| (it.rules(), it.turn(), it.to_string());
                assert_eq!(about(&again), about(game.state()), "{text}");
                let cells: Vec<_> = game.state().legal_cells().collect();
                game.play(rng.choice(cells).unwrap().into()).unwrap();
            }
        }
    }

    #[test]
    fn a_picture_shows_its_range_of_moves_and_keeps_text_as_text() {
        let mut game = played(Rules::GOMOKU, "h8 h9 j10 i9 g9");
        game.notes_mut(game.line()[3]).set_label(cell("g8"), "<&>");
        let mut diagram = Diagram::default();
        diagram.look = DiagramLook::Stones;
        diagram.is_cropped = true;
        (diagram.numbered_from, diagram.last) = (Some(3), Some(4));
        diagram.caption = "</text><script>".into();
        let text = svg(&diagram, &game);
        assert_eq!(text.matches("fill=\"url(#").count(), 4);
        let has = |word: &str| text.contains(&format!(">{word}</text>"));
        assert_eq!(
            ["2", "3", "4", "5", "a", "e", "&lt;&amp;&gt;"].map(has),
            [false, true, true, false, false, true, true]
        );
        assert!(!text.contains("<script"));
    }

    #[test]
    fn an_animation_has_a_frame_for_the_start_and_for_each_move() {
        let mut bytes = Vec::new();
        Diagram::default().write_gif(&played(Rules::CLASSIC, "b2 a1 c3"), &mut bytes).unwrap();
        let frames: Vec<_> =
            gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!(frames.len(), 4);
        assert!(frames[1].width < frames[0].width && frames[3].delay > frames[2].delay);
    }

    #[test]
    fn each_frame_of_an_animation_shows_the_diagram_of_its_move() {
        let mut noted = played(Rules::GOMOKU, "a1 a2 b1 b2 c1 pass d1 c2 e1");
        noted.notes_mut(noted.line()[2]).set_label(cell("c3"), "WWWWWW");
        noted.notes_mut(noted.line()[3]).set_markup(cell("a2"), Some(Markup::Triangle));
        let mut fonts = resvg::usvg::Options::default();
        fonts.fontdb_mut().load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        for (game, look) in [
            (noted.clone(), DiagramLook::Stones),
            (noted, DiagramLook::Paper),
            (played(Rules::VANISHING, "a1 a2 b1 b2 c3 c1 a3 b3"), DiagramLook::Clean),
            (played(Rules::ULTIMATE, "d4 b2 e4 e2 f4 h2"), DiagramLook::Clean),
        ] {
            let (mut diagram, mut bytes) = (Diagram::default(), Vec::new());
            (diagram.look, diagram.caption) = (look, "Caption".into());
            diagram.write_gif(&game, &mut bytes).unwrap();
            let mut options = gif::DecodeOptions::new();
            options.set_color_output(gif::ColorOutput::RGBA);
            let frames = options.read_info(&bytes[..]).unwrap();
            let width = usize::from(frames.width());
            let mut shown = vec![[0; 4]; width * usize::from(frames.height())];
            for (number, frame) in frames.into_iter().map(Result::unwrap).enumerate() {
                let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
                let pixels = frame.buffer.as_chunks::<4>().0.iter().enumerate();
                for (index, &pixel) in pixels.filter(|(_, pixel)| pixel[3] > 0) {
                    shown[(top + index / columns) * width + left + index % columns] = pixel;
                }
                diagram.last = Some(number);
                let whole = raster::render(svg(&diagram, &game).as_bytes(), 1.0, &fonts).unwrap();
                let gaps =
                    whole.data().iter().zip(shown.as_flattened()).map(|(a, b)| a.abs_diff(*b));
                assert_eq!(gaps.filter(|&gap| gap > 64).count(), 0, "{look}, move {number}");
            }
        }
    }

    #[test]
    fn a_picture_shows_what_the_marks_alone_do_not() {
        let picture = |rules, moves| svg(&Diagram::default(), &played(rules, moves));
        let faded = picture(Rules::VANISHING, "a1 a2 b1 b2 c3");
        assert_eq!(faded.matches(r#"opacity="0.35""#).count(), 1);
        let boards = picture(Rules::ULTIMATE, "d4 b2 e4 e2 f4 h2");
        assert_eq!(boards.matches(r#"width="3" height="3""#).count(), 8);
        assert_eq!(boards.matches("scale(3)").count(), 1);
    }

    #[test]
    fn a_picture_numbers_past_a_pass_and_holds_only_what_xml_allows() {
        let mut diagram = Diagram::default();
        diagram.caption = ('\0'..='\u{10001}').collect();
        let svg = svg(&diagram, &played(Rules::GOMOKU, "h8 pass i9"));
        let is_allowed = |symbol| matches!(symbol, '\n' | ' '..='\u{d7ff}' | '\u{e000}'..='\u{fffd}' | '\u{10000}'..);
        assert_eq!(svg.chars().find(|&symbol| !is_allowed(symbol)), None);
        assert_eq!(svg.matches("%&amp;'()*+,-./0123456789:;&lt;=&gt;?").count(), 2);
        assert_eq!(svg.matches("\u{fffd}\u{10000}").count(), 2);
        let board = svg.split_once("clip-path").unwrap().1;
        let mut numbers: Vec<_> =
            board.match_indices("</text>").map(|(end, _)| &board[end - 2..end]).collect();
        numbers.sort();
        assert_eq!(numbers, [">1", ">3"]);
    }

    #[test]
    fn a_failure_to_write_a_picture_is_reported() {
        let error =
            Diagram::default().write_svg(&played(Rules::CLASSIC, "b2"), &mut &mut [0; 600][..]);
        assert_eq!(error.unwrap_err().kind(), std::io::ErrorKind::WriteZero);
    }
}

#[test]
#[cfg(feature = "render")]
fn a_diagram_shows_forbidden_points_and_its_text_keeps_any_caption() {
    let (game, mut diagram) =
        (played(Rules::RENJU, "f8 a1 g8 a3 h9 a5 h10 a7"), tictactree::render::Diagram::default());
    let svg = |diagram: &tictactree::render::Diagram| {
        let mut svg = Vec::new();
        diagram.write_svg(&game, &mut svg).map(|()| svg).unwrap()
    };
    let plain = svg(&diagram);
    diagram.shows_fouls = true;
    assert!(svg(&diagram).len() > plain.len());
    for caption in ["x o x", "abc", "Caro on 9x9, White to play", "1 2 3"] {
        diagram.caption = caption.into();
        let text = diagram.text(&game);
        assert!(text.contains(caption) && text.contains("X X * ."), "{text}");
        assert_eq!(read(&text).unwrap(), *game.state(), "{text}");
    }
}
