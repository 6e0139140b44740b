use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::analysis::Searcher;
use crate::support::Control;

/// The two kinds of worker. A browser fetches the code of each only when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crew {
    /// [`searches`](super::searches)
    Searches,
    /// [`printing`](super::printing)
    Printing,
}

/// A piece of work with all that it needs.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    /// Whose `serve` knows it.
    const CREW: Crew;
    /// Its name there.
    const NAME: &str;
    /// What it reports as it goes.
    type Progress: Serialize + DeserializeOwned + Send + 'static;
    /// Its result.
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work. `searcher` may have tables from an earlier task.
    fn run(
        self,
        searcher: &mut Searcher,
        control: &Control,
        report: &mut dyn FnMut(Self::Progress),
    ) -> Self::Output;
}

/// Runs the task of this name, with its progress and its result [encoded](encode) as it is.
pub type Server = fn(&str, &[u8], &mut Searcher, &Control, &mut dyn FnMut(Vec<u8>)) -> Vec<u8>;

/// The bytes are only for a worker of the same build.
pub fn encode(data: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(data).expect("a task's data has a known length")
}

/// # Panics
/// The bytes are not from [`encode`].
pub fn decode<Data: DeserializeOwned>(bytes: &[u8]) -> Data {
    postcard::from_bytes(bytes).expect("the bytes are a task's data")
}

/// Defines the tasks of a crew, and its `serve`. Each is `Name { fields } -> Output, Progress`,
/// and then its work, which can use the fields and the three names given first.
macro_rules! tasks {
    ($crew:expr, |$searcher:ident, $control:ident, $report:ident| $(
        $(#[$doc:meta])*
        $name:ident { $($field:ident: $kind:ty),* $(,)? } -> $output:ty, $progress:ty => $work:block
    )*) => {
        $(
            $(#[$doc])*
            #[derive(serde::Serialize, serde::Deserialize)]
            #[allow(missing_docs, reason = "the fields are the arguments of what is called")]
            pub struct $name { $(pub $field: $kind),* }

            impl Task for $name {
                const CREW: Crew = $crew;
                const NAME: &str = stringify!($name);
                type Progress = $progress;
                type Output = $output;

                #[allow(unused_variables, reason = "few tasks need all three")]
                fn run(
                    self,
                    searcher: &mut Searcher,
                    $control: &Control,
                    $report: &mut dyn FnMut($progress),
                ) -> $output {
                    let Self { $($field),* } = self;
                    let $searcher = searcher.with_control($control);
                    $work
                }
            }
        )*

        /// The crew's [`Server`](super::Server).
        pub fn serve(
            name: &str,
            task: &[u8],
            searcher: &mut Searcher,
            control: &Control,
            report: &mut dyn FnMut(Vec<u8>),
        ) -> Vec<u8> {
            use $crate::tasks::task::{decode, encode};
            match name {
                $($name::NAME => {
                    let report = &mut |progress| report(encode(&progress));
                    encode(&decode::<$name>(task).run(searcher, control, report))
                })*
                _ => panic!("there is no task {name}"),
            }
        }
    };
}
pub(super) use tasks;
