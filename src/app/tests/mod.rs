//! The real plugins, without a window.

mod endurance;
mod files;
mod flow;
mod input;
mod keeping;
mod panels;
mod rig;
