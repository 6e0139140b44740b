//! The paper, from its Figure 1 to its Table 1.

use tictactree::textbook::{Algorithm, MoveOrder, Options};
use tictactree::{GameState, Rules};

use super::slide::{Lesson, Slide};
use crate::app::lab::page::Page;
use crate::app::lab::subject::example::Example;
use crate::app::lab::subject::recipe::{Recipe, Twin};
use crate::app::lab::subject::state::Exhibit;
use crate::app::services::phrase::phrase;

pub fn lesson() -> Lesson {
    // With wins first, counting level by level gives the numbers that the paper's text cites.
    let pruning = Recipe::PLAIN.with_options(Options::new().with_order(MoveOrder::BestFirst));
    let minimax = |recipe| Recipe { algorithm: Algorithm::Minimax, ..recipe };
    let figure = |recipe| Exhibit {
        problem: Example::Paper.position().into(),
        recipe,
        twin: None,
        is_numbered: true,
    };
    let plain = |state: GameState, recipe, twin| Exhibit {
        problem: state.into(),
        recipe,
        twin,
        is_numbered: false,
    };
    let horizon = plain(Example::Horizon.position(), minimax(Example::Horizon.searches().0), None);
    let empty = plain(GameState::new(Rules::CLASSIC), Recipe::PLAIN, None);
    let slides = [
        ("figure", Page::Tree, figure(minimax(pruning)), None),
        ("minimax", Page::Tree, figure(minimax(pruning)), Some(0)),
        ("depth", Page::Tree, horizon, None),
        ("pruning", Page::Tree, figure(pruning), Some(0)),
        (
            "gain",
            Page::Tree,
            plain(Example::Pruning.position(), Recipe::PLAIN, Some(Twin::Algorithm)),
            None,
        ),
        ("table", Page::Timing, empty, None),
    ];
    let slide = |(key, page, exhibit, step)| Slide {
        id: None,
        title: phrase(format!("paper-{key}")),
        note: phrase(format!("paper-{key}-note")),
        page,
        exhibit,
        step,
    };
    Lesson { name: None, slides: slides.map(slide).into() }
}
