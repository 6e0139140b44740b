//! Jobs share the page's thread, and their tasks go to Web Workers.

use std::cell::{Cell, RefCell};
use std::future::{pending, poll_fn};
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::task::Poll;

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use js_sys::Uint8Array;
use tictactree::Control;
use tictactree::tasks::{Crew, Task, decode, encode};
use wasm_bindgen::prelude::*;

use crate::app::platform::common::Panicked;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    #[derive(Clone)]
    type Errand;
    #[wasm_bindgen(constructor)]
    fn new(crew: &str, name: &str, task: &[u8], searcher: u32) -> Errand;
    #[wasm_bindgen(method)]
    fn stop(this: &Errand);
    /// The next progress, and at last the result.
    #[wasm_bindgen(method, catch)]
    async fn next(this: &Errand) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, js_name = isOver)]
    fn is_over(this: &Errand) -> bool;
    /// The nodes, the depth and the positions done.
    #[wasm_bindgen(method, getter)]
    fn counts(this: &Errand) -> Vec<f64>;
}

thread_local! {
    static RUNNING: RefCell<Vec<(Errand, Control)>> = const { RefCell::new(Vec::new()) };
    /// Tells [`guarded`] that the work which it has just polled will never go on.
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, relay).add_systems(Last, relay);
}

/// Keeps each control in step with its worker.
fn relay() {
    RUNNING.with_borrow_mut(|running| {
        running.retain(|(errand, _)| !errand.is_over());
        for (errand, control) in running {
            if let [nodes, depth, done] = errand.counts()[..] {
                control.mirror(nodes as u64, depth as usize, done as usize);
            }
            if control.is_stopped() {
                errand.stop();
            }
        }
    });
}

/// Names a searcher whose tables a worker keeps from one task to the next.
#[derive(Clone)]
pub struct KeptSearcher(u32);

impl Default for KeptSearcher {
    fn default() -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Self(MADE.fetch_add(1, Relaxed))
    }
}

/// Runs `work` after the frame. Pieces of work begin in the order of these calls.
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    // Boxed, so that the pool's code is downloaded only once.
    let work: Pin<Box<dyn Future<Output = ()>>> = Box::pin(async move { work().await });
    AsyncComputeTaskPool::get().spawn_local(work).detach();
}

/// A panic cannot be caught on the page itself, but a worker's can.
pub async fn guarded<Output>(work: impl Future<Output = Output>) -> Result<Output, Panicked> {
    let mut work = pin!(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Pending if HAS_FAILED.take() => Poll::Ready(Err(Panicked)),
        poll => poll.map(Ok),
    })
    .await
}

/// Does `task`, as a part of [`guarded`] work.
pub async fn perform<Work: Task>(
    task: Work,
    searcher: &KeptSearcher,
    control: &Control,
    report: &mut dyn FnMut(Work::Progress),
) -> Work::Output {
    let crew = if Work::CREW == Crew::Searches { "searches" } else { "printing" };
    let errand = Errand::new(crew, Work::NAME, &encode(&task), searcher.0);
    decode(&follow(errand, control, &mut |progress| report(decode(progress))).await)
}

async fn follow(errand: Errand, control: &Control, report: &mut dyn FnMut(&[u8])) -> Vec<u8> {
    RUNNING.with_borrow_mut(|running| running.push((errand.clone(), control.clone())));
    while let Ok(message) = errand.next().await {
        let bytes = Uint8Array::from(message).to_vec();
        if errand.is_over() {
            return bytes;
        }
        report(&bytes);
    }
    HAS_FAILED.set(true);
    pending().await
}

/// Does one write after another.
pub struct Writer;

impl Writer {
    pub fn start() -> Self {
        Self
    }

    pub fn queue(&self, write: impl AsyncFnOnce() + Send + 'static) {
        spawn(write);
    }

    /// A frame's writes are done before the browser can close the page.
    pub fn flush(&self) {}
}
