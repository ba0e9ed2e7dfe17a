import { BufferGeometry, Float32BufferAttribute, ShaderMaterial, type Texture } from "three";
import { ATLAS_COLUMNS, ATLAS_ROWS, PICTURE } from "./atlas";
import { Batch } from "./batch";
import { rectangle } from "./mesher";

const vertexShader = /* glsl */ `
  attribute vec4 place, form;
  varying vec2 texel;

  void main() {
    vec2 quadrant = vec2(mod(position.z, 2.0), floor(position.z / 2.0)) * 0.5 - 0.25;
    vec4 seen = viewMatrix * vec4(place.xyz + vec3(quadrant.x, 0.0, quadrant.y), 1.0);
    seen.xy += position.xy * vec2(cos(place.w), -1.0) * form[int(position.z)];
    gl_Position = projectionMatrix * seen;

    vec2 cell = vec2(${PICTURE.coin % ATLAS_COLUMNS}, ${Math.floor(PICTURE.coin / ATLAS_COLUMNS)});
    texel = (cell + position.xy + 0.5) / vec2(${ATLAS_COLUMNS}, ${ATLAS_ROWS});
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 texel;
  void main() { gl_FragColor = texture2D(atlas, texel, -0.5); }`;

const QUADRANTS = [0, 1, 2, 3];

/** The maze's coins. An instance is a tile's four, because software renderers pay by the instance. */
export class CoinField extends Batch {
  constructor(atlas: Texture, tiles: number) {
    const corners = QUADRANTS.flatMap((quadrant) =>
      rectangle(1).flatMap(([x, y]) => [x, y, quadrant]),
    );
    const shape = new BufferGeometry()
      .setIndex(QUADRANTS.flatMap((quadrant) => [0, 1, 2, 0, 2, 3].map((i) => quadrant * 4 + i)))
      .setAttribute("position", new Float32BufferAttribute(corners, 3));
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { atlas: { value: atlas } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    super(shape, material, tiles);
  }

  /** `sizes` holds the width of each quadrant's coin, in reading order. */
  add(x: number, y: number, height: number, sizes: Float32Array): this {
    this.begin(x, y, height);
    this.data.set(sizes, this.cursor + 4);
    return this;
  }
}
