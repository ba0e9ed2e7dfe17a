// Every model faces north and is about one unit across.
export * from "./ghosts";
export * from "./props";
export * from "./snake";
