use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy_egui::egui::ColorImage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    async fn paste() -> JsValue;
    #[wasm_bindgen(catch)]
    async fn copy(text: String) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = copyPicture, catch)]
    async fn copy_picture(rgba: Vec<u8>, width: usize) -> Result<(), JsValue>;
}

#[derive(SystemParam)]
pub struct Clipboard {
    _main_thread: NonSendMarker,
}

fn worded(error: JsValue) -> String {
    format!("{error:?}")
}

impl Clipboard {
    /// Nothing follows if the person declines.
    pub fn paste(&mut self, then: impl FnOnce(String) + Send + 'static) {
        spawn_local(async { _ = paste().await.as_string().map(then) });
    }

    pub fn copy(&mut self, text: &str, then: impl FnOnce(Result<(), String>) + Send + 'static) {
        let text = text.to_owned();
        spawn_local(async { then(copy(text).await.map_err(worded)) });
    }

    pub fn copy_picture(
        &mut self,
        picture: &ColorImage,
        then: impl FnOnce(Result<(), String>) + Send + 'static,
    ) {
        let rgba = picture.pixels.iter().flat_map(|it| it.to_srgba_unmultiplied()).collect();
        let width = picture.width();
        spawn_local(async move { then(copy_picture(rgba, width).await.map_err(worded)) });
    }
}
