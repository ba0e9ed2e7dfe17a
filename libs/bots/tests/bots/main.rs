mod arena;
mod bot;
mod pilot;
