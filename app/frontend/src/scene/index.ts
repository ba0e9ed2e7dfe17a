export type { ScreenPoint, View } from "./camera";
export { WebGLUnavailableError } from "./errors";
export { createScene, type Scene, type SceneOptions, type SceneStats } from "./scene";
