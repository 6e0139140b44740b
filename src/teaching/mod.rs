//! Exercises on alpha-beta: made from a code, checked, asked step by step, and printed.
//!
//! Shared with this package's programs, and no part of the stable interface.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "no part of the interface")]

mod class_list;
mod code;
mod entry;
mod exercise;
pub mod experiment;
mod marking;
mod mistake;
mod pages;
mod practice;
mod quiz;
mod worksheet;

pub use class_list::{ClassList, ClassListError};
pub use code::CodeError;
pub use entry::Field;
pub use exercise::{Exercise, Shape, ShapeError};
pub use marking::Work;
pub use mistake::{Fault, Mistake};
pub use practice::{Practice, node_name};
pub use quiz::{Prediction, Question};
pub use worksheet::{Homework, Printed};
