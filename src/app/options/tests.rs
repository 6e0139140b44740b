use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::app::platform::SystemTheme;
use crate::app::services::settings::Settings;
use crate::app::tests::{press, window};
use crate::app::theme::palette::Palette;

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut window = window("", 900.0, 700.0);
    window.state_mut().app.insert_resource(SystemTheme { is_dark: true });
    press(&mut window, "Options");
    assert!(window.state().get::<Palette>().is_dark);
    press(&mut window, "Light");
    assert!(!window.state().get::<Palette>().is_dark);
}

#[test]
fn a_chosen_language_overrides_the_flag_at_once() {
    let mut window = window("--lang en", 900.0, 700.0);
    press(&mut window, "Options");
    window.get_by_role_and_label(Role::ComboBox, "Language").click();
    press(&mut window, "Русский");
    window.get_by_label("Партии");
    assert_eq!(window.state().get::<Settings>().language, Some(tictactree::support::Language::Ru));
}

#[test]
fn the_sheet_lists_the_shortcuts_of_every_feature() {
    let mut window = window("", 1200.0, 1200.0);
    press(&mut window, "Options");
    press(&mut window, "Keyboard shortcuts");
    for entry in [
        "Set the difficulty",
        "Review the game",
        "Fit the tree to the window",
        "Save the game to its file",
    ] {
        window.get_by_label(entry);
    }
    press(&mut window, "Close");
    assert!(window.query_by_label("Set the difficulty").is_none());
}
