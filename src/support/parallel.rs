//! Shares independent pieces of work among the cores.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

/// Does `work` on each of `items`, and returns the results in the items' order.
///
/// The caller's thread takes part, and does it all where no other can be started.
pub fn map<Item, Output: Send>(
    items: impl IntoIterator<Item = Item, IntoIter: ExactSizeIterator + Send>,
    work: impl Fn(Item) -> Output + Sync,
) -> Vec<Output> {
    let items = items.into_iter().enumerate();
    let threads = match items.len() {
        0 | 1 => 1,
        count => thread::available_parallelism().map_or(1, usize::from).min(count),
    };
    let items = Mutex::new(items);
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let share = || std::iter::from_fn(next).map(|(index, item)| (index, work(item))).collect();
    let mut done = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut done: Vec<_> = share();
        for other in others {
            done.append(&mut other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, output)| output).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_the_order_of_the_items() {
        for count in [0, 1, 10_000] {
            let squares = super::map(0..count, |number: usize| number * number);
            assert!(squares.into_iter().eq((0..count).map(|number| number * number)));
        }
    }
}
