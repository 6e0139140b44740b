mod book;
mod editor;
mod engine;
mod review;
mod tree;
