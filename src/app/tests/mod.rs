//! The real plugins, without a window.

mod browser;
mod endurance;
mod exploring;
mod files;
mod flow;
mod input;
mod keeping;
mod panels;
mod rig;
