//! What is asked in the browser's own controls: a file, a download's name, and a phone's typing.

use bevy_egui::egui::Response;
use futures_channel::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::platform::common::{FileAnswer, FileRequest, PendingAnswer};

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    #[wasm_bindgen(js_name = openFile)]
    async fn open_file() -> JsValue;
    #[wasm_bindgen(js_name = nameDownload)]
    async fn name_download(
        title: String,
        name: String,
        kinds: Vec<String>,
        extensions: Vec<String>,
    ) -> JsValue;
    #[wasm_bindgen(js_name = offerKeyboard)]
    fn offer_keyboard(field: u64, text: &str, name: &str, has_lines: bool) -> bool;
    #[wasm_bindgen(js_name = takeTyped)]
    fn take_typed(field: u64) -> Option<String>;
}

/// Whether a dialog can give a folder.
pub const HAS_FOLDERS: bool = false;

pub fn choose_file(FileRequest { title, save_as, filters, .. }: FileRequest) -> PendingAnswer {
    let (answer, answered) = oneshot::channel();
    spawn_local(async move {
        let (kinds, extensions) =
            filters.into_iter().map(|(kind, all)| (kind, all[0].to_owned())).unzip();
        let path = match save_as {
            Some(name) => name_download(title, name, kinds, extensions).await,
            None => open_file().await,
        };
        let _ = path.as_string().map(|path| answer.send(FileAnswer::Chosen(path.into())));
    });
    Box::pin(async { answered.await.unwrap_or(FileAnswer::Cancelled) })
}

/// What has been typed for `field` outside the canvas, if that has changed. A phone shows its
/// keyboard only for a field of the page, and that one also stays clear of the keyboard.
pub fn typed_on_screen(
    field: &Response,
    text: &str,
    name: &str,
    has_lines: bool,
) -> Option<String> {
    if field.clicked() && offer_keyboard(field.id.value(), text, name, has_lines) {
        field.surrender_focus();
    }
    take_typed(field.id.value())
}
