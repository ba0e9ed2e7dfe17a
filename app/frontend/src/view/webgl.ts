import { WebGLUnavailableError } from "../scene/errors";

let isAvailable: boolean | undefined;

/** Asked before a seat is paid for. */
export function webGLProblem(): Error | undefined {
  if (isAvailable === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    isAvailable = context !== null;
  }
  return isAvailable ? undefined : new WebGLUnavailableError();
}
