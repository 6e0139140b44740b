//! The large files of `assets/`. They are built in, except that a browser's worker fetches each
//! when a search first needs it.

/// The bytes of the file at this path.
#[cfg(not(all(target_family = "wasm", feature = "workers")))]
macro_rules! asset {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)).as_slice()
    };
}

#[cfg(all(target_family = "wasm", feature = "workers"))]
macro_rules! asset {
    ($path:literal) => {{
        #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./errand.js")]
        extern "C" {
            #[wasm_bindgen(js_name = fetchAsset)]
            fn fetch(path: &str) -> Vec<u8>;
        }
        static BYTES: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
        BYTES.get_or_init(|| fetch($path)).as_slice()
    }};
}

pub(crate) use asset;
