export { createInput, type Input } from "./input";
