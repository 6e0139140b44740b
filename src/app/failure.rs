//! Tells the player why the game cannot run, wherever they will see it.

use std::io::Write;

use super::words::Words;

/// A Windows game has no console of its own, so it borrows the one that it was started from.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: the call takes no pointers, and does nothing if the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Shows a message box on Windows, where a game started from the desktop has nowhere to print.
fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
    #[cfg(windows)]
    {
        use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
        let [text, title] = [message, super::window::TITLE]
            .map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both strings end in a zero and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

/// Bevy panics if it finds no display or graphics; from now on the player gets advice instead.
pub fn replace_panics_with_advice(words: &Words) {
    let no_graphics = if cfg!(target_os = "linux") { "no-vulkan" } else { "no-graphics" };
    let causes = [
        (&["event loop", "EventLoop"][..], words.say("no-display")),
        (&["libxkbcommon", "XKBNotFound"], words.say("no-keyboard-library")),
        (
            &["Unable to find a GPU", "wgpu surface", "RequestDeviceError", "No supported formats"],
            words.say(no_graphics),
        ),
    ];
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        match causes.iter().find(|(signs, _)| signs.iter().any(|sign| text.contains(sign))) {
            Some((_, advice)) => {
                tell(advice);
                std::process::exit(1);
            }
            None => report_bug(panic),
        }
    }));
}
