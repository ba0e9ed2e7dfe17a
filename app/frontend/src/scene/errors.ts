/** The browser gave no WebGL 2 context: it is too old, or 3D graphics are switched off. */
export class WebGLUnavailableError extends Error {
  override readonly name = "WebGLUnavailableError";

  constructor() {
    super("CUBE3D needs WebGL 2. Turn on graphics acceleration, or try another browser.");
  }
}
