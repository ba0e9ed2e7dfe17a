export type { View } from "./camera";
export { createScene, type Scene } from "./scene";
