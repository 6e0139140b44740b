//! One window by itself.

use tictactree::Mark;
use tictactree::rules::Outcome;

use crate::desktop::{Desktop, played, read, wait_for};

/// In the window at its first size.
const MASTER_BUTTON: (usize, usize) = (922, 152);

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_whole_game_is_played_by_clicks_with_a_switch_of_difficulty() {
    let desktop = Desktop::new();
    let _game = desktop.open("--board 3x3k3 --x human --o beginner --seed 1");
    let mut game = desktop.play("b2".parse().unwrap());
    wait_for("the switch to Master", || {
        desktop.click(MASTER_BUTTON);
        desktop.saved().filter(|game| game.player(Mark::O).name() == "master")
    });
    assert_eq!(
        played(&desktop.saved().unwrap()),
        played(&game),
        "the overlay's click reached the board"
    );
    while game.state().outcome().is_none() {
        let next = game.state().free_cells().next().unwrap();
        game = desktop.play(next);
    }
    assert_ne!(game.state().outcome(), Some(Outcome::Win(Mark::X)));
    let listed = wait_for("the list of games", || {
        read(&std::fs::read_dir(desktop.home.path().join("games")).ok()?.next()?.ok()?.path())
    });
    assert_eq!(played(&listed), played(&game));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_killed_game_comes_back() {
    let desktop = Desktop::new();
    let first = desktop.open("--board 3x3k3 --o master");
    let before = desktop.play("a1".parse().unwrap());
    drop(first);
    let _second = desktop.open("");
    let after = desktop.play(before.state().free_cells().next().unwrap());
    assert_eq!((after.ply(), &played(&after)[..2]), (4, &played(&before)[..]));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn no_display_and_no_graphics_give_plain_advice() {
    let desktop = Desktop::new();
    let (mut no_display, mut no_graphics) = (desktop.game(""), desktop.game(""));
    no_display.env_remove("DISPLAY");
    no_graphics.env("WGPU_BACKEND", "metal");
    for (mut game, advice) in
        [(no_display, "graphical desktop"), (no_graphics, "mesa-vulkan-drivers")]
    {
        let output = game.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(advice)
                && !message.contains("panicked"),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn without_vulkan_the_game_is_drawn_with_opengl() {
    let desktop = Desktop::new();
    let mut game = desktop.game("--board 3x3k3 --o master");
    game.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    let game = desktop.start(game);
    assert_eq!(desktop.play("a1".parse().unwrap()).ply(), 2);
    let libraries = std::fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
    assert!(libraries.contains("libEGL") && !libraries.contains("libvulkan_"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn memory_does_not_grow_with_the_frames_drawn() {
    let desktop = Desktop::new();
    let game = desktop.open("--board 3x3k3 --o master");
    desktop.play("a1".parse().unwrap());
    let megabytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1024
    };
    let before = megabytes();
    for step in 0..100 {
        desktop.xdotool(&format!("mousemove {} 500 sleep 0.05", 800 + step)).unwrap();
    }
    assert!(megabytes() < before + 20, "from {before} to {} MB", megabytes());
}

#[test]
#[ignore = "needs Xvfb and xdotool; scripts/test installs them"]
fn a_game_is_saved_through_the_systems_dialog_and_then_in_place() {
    let desktop = Desktop::new();
    let game = desktop.open("--board 3x3k3 --o master");
    let first = desktop.play("a1".parse().unwrap());
    desktop.xdotool("key ctrl+s").unwrap();
    let dialog = wait_for("the dialog", || desktop.xdotool("search --onlyvisible --class zenity"));
    let saved = || read(&desktop.home.path().join("game.sgf")).as_ref().map(played);
    let accept = format!("windowfocus {dialog} key Return");
    assert_eq!(
        wait_for("the file", || saved().or_else(|| desktop.xdotool(&accept).and(None))),
        played(&first)
    );

    desktop.focus(&game);
    let second = desktop.play(first.state().free_cells().next().unwrap());
    desktop.xdotool("key ctrl+s").unwrap();
    wait_for("the second save", || saved().filter(|saved| *saved == played(&second)));
}
