//! The inside of a Web Worker, whose script is `site/worker.js`.

use std::cell::RefCell;

use tictactree::tasks::Server;
use tictactree::{Control, Searcher};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./errand.js")]
extern "C" {
    fn report(progress: &[u8]);
    #[wasm_bindgen(js_name = shouldStop)]
    fn should_stop(nodes: f64, depth: usize, done: usize) -> bool;
    fn fail(cause: &str);
}

thread_local! {
    static CONTROL: RefCell<Control> = RefCell::default();
    /// The last task's searcher, and what the page calls it.
    static KEPT: RefCell<Option<(u32, Searcher)>> = RefCell::default();
}

fn poll() -> bool {
    CONTROL.with_borrow(|it| should_stop(it.nodes() as f64, it.depth(), it.done()))
}

pub fn serve(server: Server, name: &str, task: &[u8], searcher: u32) -> Vec<u8> {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    let control = Control::polling(poll);
    CONTROL.set(control.clone());
    KEPT.with_borrow_mut(|kept| {
        kept.take_if(|(known, _)| *known != searcher);
        let (_, searcher) = kept.get_or_insert_with(|| (searcher, Searcher::new()));
        server(name, task, searcher, &control, &mut |progress| report(&progress))
    })
}
