mod bfs;
mod bitset;
mod coins;
mod geometry;
mod json;
mod maze;
mod random;
mod routes;
