//! Exercises on alpha-beta: made from a code, checked, asked step by step, and printed.
//!
//! ```
//! use tictactree::support::Language;
//! use tictactree::teaching::{Exercise, Practice, Work};
//! use tictactree::textbook::Algorithm;
//!
//! let Exercise { tree, shape, .. } = "0005-030J".parse()?;
//! let practice = Practice::new(Algorithm::AlphaBeta, &tree.into(), shape.options()).unwrap();
//! assert!(practice.check(&practice.solution(Language::En)).is_ok());
//! assert!(practice.check(&Work::default()).is_err());
//! # Ok::<(), tictactree::teaching::CodeError>(())
//! ```

mod bot_exam;
mod class_list;
mod code;
mod entry;
mod exercise;
pub mod experiment;
mod marking;
mod mistake;
mod name_columns;
#[cfg(feature = "render")]
mod pages;
mod practice;
mod quiz;
mod roster;
mod title;
#[cfg(feature = "render")]
mod worksheet;

pub use bot_exam::{BotExam, BotMark, WrongMove};
pub use class_list::{ClassList, ClassListError};
pub use code::CodeError;
pub use entry::Field;
pub use exercise::{Exercise, Shape, ShapeError};
pub use marking::Work;
pub use mistake::{Fault, Mistake};
pub use practice::{Practice, node_name};
pub use quiz::{Prediction, Question};
pub use roster::Roster;
#[cfg(feature = "render")]
pub use {pages::Sheet, worksheet::Homework, worksheet::Printed};
