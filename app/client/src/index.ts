export type * from "./play/frame";
