//! The Web Worker that searches.

#[cfg(target_family = "wasm")]
mod serving;

fn main() {}

/// Does a task, and returns its result.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(name: &str, task: &[u8], searcher: u32) -> Vec<u8> {
    serving::serve(tictactree::tasks::searches::serve, name, task, searcher)
}
