//! The Web Worker that keeps the line to a friend, whose script is `site/line-worker.js`.

fn main() {}

#[cfg(target_family = "wasm")]
mod exports {
    use futures_channel::mpsc::{UnboundedSender, unbounded};
    use tictactree::friend::line::Outgoing;
    use tictactree::friend::network;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn post(event: js_sys::Uint8Array);
        /// Ends this worker.
        fn close();
    }

    /// Freeing it hangs up.
    #[wasm_bindgen]
    pub struct Line(UnboundedSender<Outgoing>);

    #[wasm_bindgen]
    impl Line {
        #[wasm_bindgen(constructor)]
        pub fn open(route_and_relay: &[u8]) -> Result<Line, JsError> {
            let (route, relay) = postcard::from_bytes(route_and_relay)?;
            let (sender, outgoing) = unbounded();
            let report = |event| post(postcard::to_stdvec(&event).unwrap_or_default()[..].into());
            wasm_bindgen_futures::spawn_local(async move {
                network::run(route, relay, outgoing, report).await;
                close();
            });
            Ok(Self(sender))
        }

        pub fn send(&self, outgoing: &[u8]) -> Result<(), JsError> {
            let _closed = self.0.unbounded_send(postcard::from_bytes(outgoing)?);
            Ok(())
        }
    }
}
