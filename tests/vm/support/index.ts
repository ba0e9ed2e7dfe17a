export * from "./match";
export { recordsIn, type Outcome } from "./outcome";
export { TARGET, Vm, type Instructions } from "./vm";
export * from "./metas";
export { Random } from "./random";
export { commitAndUndelegate, delegationAccount } from "./validator";
