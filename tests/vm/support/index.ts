export * from "./match";
export { recordsIn, type Outcome } from "./outcome";
export { TARGET, Vm, type Instructions } from "./vm";
