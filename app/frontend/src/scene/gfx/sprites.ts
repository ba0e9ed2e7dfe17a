import { PlaneGeometry, ShaderMaterial, type Texture } from "three";
import { type Rgb, WHITE } from "../palette";
import { ATLAS_COLUMNS, ATLAS_ROWS } from "./atlas";
import { Batch } from "./batch";

const vertexShader = /* glsl */ `
  attribute vec4 place, form, tone;
  varying vec2 texel;
  varying vec4 shade;

  void main() {
    vec2 v = position.xy * form.xy;
    v = vec2(v.x * cos(place.w) + v.y * sin(place.w), v.y * cos(place.w) - v.x * sin(place.w));
    #ifdef FLAT
      vec4 seen = viewMatrix * vec4(place.xyz + vec3(v.x, 0.0, -v.y), 1.0);
    #else
      vec4 seen = viewMatrix * vec4(place.xyz, 1.0) + vec4(v, 0.0, 0.0);
    #endif
    gl_Position = projectionMatrix * seen;

    vec2 grid = vec2(${ATLAS_COLUMNS}, ${ATLAS_ROWS});
    float row = floor((form.z + 0.5) / grid.x);
    texel = (vec2(form.z - row * grid.x, row) + vec2(uv.x, 1.0 - uv.y)) / grid;
    // With premultiplied alpha, a sprite that covers nothing adds light: one call does both.
    shade = vec4(tone.rgb, form.w) * tone.a;
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 texel;
  varying vec4 shade;
  void main() { gl_FragColor = texture2D(atlas, texel, -0.5) * shade; }`;

/** Lying flat among the solids, or facing the camera in front of everything. */
type Layer = "flat" | "overlay";

/** Pictures from the atlas, drawn in the order that they are added. */
export class Sprites extends Batch {
  constructor(atlas: Texture, layer: Layer, capacity: number) {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { atlas: { value: atlas } },
      defines: { FLAT: layer === "flat" },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: layer === "flat",
    });
    super(new PlaneGeometry(), material, capacity);
  }

  add(picture: number, x: number, y: number, height: number, width: number, tall = width): this {
    this.begin(x, y, height);
    this.write(4, width, tall, picture, 1);
    return this.tint(WHITE);
  }

  tint(color: Rgb, opacity = 1): this {
    this.writeTone(color, opacity);
    return this;
  }

  /** Makes the newest sprite add light to what is behind it. */
  shine(color: Rgb, strength: number): this {
    this.data[this.cursor + 7] = 0;
    return this.tint(color, strength);
  }
}
