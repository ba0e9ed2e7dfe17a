//! What every CUBE3D program needs to know about the maze. No heap and no floats.

#![cfg_attr(not(feature = "idl-build"), no_std)]

pub mod bfs;
pub mod bitset;
pub mod coins;
mod geometry;
pub mod json;
pub mod maze;
mod random;
pub mod routes;

pub use geometry::{Direction, Point, Tile};
pub use random::Random;
