use egui_kittest::kittest::Queryable;

use crate::app::services::overlay::Overlay;
use crate::app::services::screen::Screen;
use crate::app::tests::{press, window};

#[test]
fn each_tab_opens_its_screen() {
    let mut window = window("", 640.0, 480.0);
    for screen in
        [Screen::Learn, Screen::Study, Screen::Lab, Screen::Games, Screen::Options, Screen::Play]
    {
        press(&mut window, &format!("{screen:?}"));
        assert_eq!(window.state().screen(), screen);
    }
}

#[test]
fn a_problem_covers_part_of_the_board_until_it_is_dismissed() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().paste("?");
    window.run_steps(3);
    window.get_by_label_contains("The clipboard holds no link, game");
    assert_eq!(window.state().get::<Overlay>().covered.len(), 1);
    press(&mut window, "Dismiss");
    assert!(window.state().get::<Overlay>().covered.is_empty());
}
