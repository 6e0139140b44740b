//! A Windows game has no console of its own, so `--help` and errors would print nowhere.

/// Borrows the console that the game was started from. Other systems need nothing.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: the call takes no pointers, and does nothing if the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_game_is_still_built_without_a_console() {
        assert!(include_str!("../../../main.rs").contains(r#"windows_subsystem = "windows""#));
    }
}
