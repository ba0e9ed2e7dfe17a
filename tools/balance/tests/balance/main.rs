mod command;
mod estimate;
mod simulation;
mod strategy;
mod targets;
