//! The rules: squares, pieces, attacks, knight distances and sprites.

pub mod attacks;
pub mod board;
pub mod knight;
pub mod piece;
pub mod sliders;
pub mod sprite;
pub mod square;
