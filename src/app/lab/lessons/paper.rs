//! The paper, from its Figure 1 to its Table 1.

use tictactree::textbook::{Algorithm, MoveOrder, Options};
use tictactree::{GameState, Rules};

use super::slide::{Lesson, Scene, Slide};
use crate::app::lab::subject::example::Example;
use crate::app::lab::subject::recipe::{Recipe, Twin};
use crate::app::lab::subject::state::Exhibit;
use crate::app::services::phrase::phrase;

/// Both of its trees can be read side by side, from the back of a hall.
const SMALL_SAVING: &str = "xx./oox/o..";

pub fn lesson() -> Lesson {
    // With wins first, counting level by level gives the numbers that the paper's text cites.
    let pruning = Recipe::PLAIN.with_options(Options::new().with_order(MoveOrder::BestFirst));
    let minimax = |recipe| Recipe { algorithm: Algorithm::Minimax, ..recipe };
    let figure = |recipe| Exhibit {
        problem: Example::Paper.problem(),
        recipe,
        twin: None,
        is_numbered: true,
    };
    let plain = |problem, recipe, twin| Exhibit { problem, recipe, twin, is_numbered: false };
    let horizon = plain(Example::Horizon.problem(), minimax(Example::Horizon.searches().0), None);
    let empty = plain(GameState::new(Rules::CLASSIC).into(), Recipe::PLAIN, None);
    let slides = [
        ("figure", Scene::Tree, figure(minimax(pruning)), None),
        ("minimax", Scene::Tree, figure(minimax(pruning)), Some(0)),
        ("depth", Scene::Tree, horizon, None),
        ("pruning", Scene::Tree, figure(pruning), Some(0)),
        (
            "gain",
            Scene::Tree,
            plain(
                SMALL_SAVING.parse::<GameState>().expect("it is well formed").into(),
                Recipe::PLAIN,
                Some(Twin::Algorithm),
            ),
            None,
        ),
        ("table", Scene::Table, empty.clone(), None),
        ("claims", Scene::Plot, empty, None),
    ];
    let slide = |(key, scene, exhibit, step)| Slide {
        id: None,
        title: phrase(format!("paper-{key}")),
        note: phrase(format!("paper-{key}-note")),
        scene,
        exhibit,
        step,
    };
    Lesson { name: None, slides: slides.map(slide).into() }
}
