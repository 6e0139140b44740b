//! The Web Worker that draws pictures and prints sheets.

#[cfg(target_family = "wasm")]
mod serving;

fn main() {}

/// Does a task, and returns its result.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(name: &str, task: &[u8], searcher: u32) -> Vec<u8> {
    serving::serve(tictactree::tasks::printing::serve, name, task, searcher)
}

/// Takes the font for other scripts.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = lendFont)]
pub fn lend_font(font: Vec<u8>) {
    tictactree::render::raster::lend_font(font);
}
