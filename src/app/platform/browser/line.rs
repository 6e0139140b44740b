//! The line to a friend runs in a Web Worker, which goes on while the page is hidden.

use tictactree::friend::Route;
use tictactree::friend::line::{LineEvent, Relay};
use tictactree::tasks::{decode, encode};
use wasm_bindgen::prelude::*;

use crate::app::platform::common::{Listener, Sender};

#[wasm_bindgen(raw_module = "./line.js")]
extern "C" {
    #[wasm_bindgen(js_name = relaySetting)]
    pub fn relay_setting() -> Option<String>;
    #[wasm_bindgen(js_name = openLine)]
    fn open(route_and_relay: &[u8], hear: JsValue, fail: JsValue) -> u32;
    #[wasm_bindgen(js_name = sendOnLine)]
    fn send(line: u32, outgoing: &[u8]);
    #[wasm_bindgen(js_name = hangUp)]
    fn hang_up(line: u32);
}

struct Line(u32);

impl Line {
    fn send(&self, outgoing: &[u8]) {
        send(self.0, outgoing);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        hang_up(self.0);
    }
}

pub fn open_line(route: Route, relay: Relay, listener: Listener) -> Sender {
    let listener = std::rc::Rc::new(listener);
    let second = listener.clone();
    let hear = Closure::<dyn Fn(Vec<u8>)>::new(move |event: Vec<u8>| listener(decode(&event)));
    let fail = Closure::<dyn Fn(String)>::new(move |cause| second(LineEvent::Failed(cause)));
    let line = Line(open(&encode(&(route, relay)), hear.into_js_value(), fail.into_js_value()));
    Box::new(move |outgoing| line.send(&encode(&outgoing)))
}

/// A page cannot wait when it is closed.
pub fn finish_lines() {}
