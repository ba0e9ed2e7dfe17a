import { type BufferGeometry, ShaderMaterial } from "three";
import { type Rgb, WHITE } from "../palette";
import { Batch } from "./batch";

const vertexShader = /* glsl */ `
  attribute vec3 paint;
  attribute vec2 finish;
  attribute vec4 place, form, tone;
  varying vec3 shade;

  vec2 spin(vec2 v, float angle) {
    return vec2(v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle));
  }
  vec3 orient(vec3 v) {
    v.xy = spin(v.xy, form.w);
    v.xz = spin(v.xz, place.w);
    return v;
  }
  void main() {
    vec3 facing = orient(normal);
    float light = 0.56 + 0.5 * max(dot(facing, vec3(-0.48, 0.84, 0.25)), 0.0);
    vec3 color = paint * mix(vec3(1.0), tone.rgb, finish.x);
    vec3 lit = color * mix(vec3(0.86, 0.8, 1.0), vec3(1.0), light) * light;
    shade = mix(lit, color, finish.y) + tone.a;
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + orient(position * form.xyz), 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 shade;
  void main() { gl_FragColor = vec4(shade, 1.0); }`;

/** Opaque models, lit per vertex. */
export class Solids extends Batch {
  constructor(model: BufferGeometry, capacity: number) {
    super(model, new ShaderMaterial({ vertexShader, fragmentShader }), capacity);
  }

  add(x: number, y: number, height: number, size = 1, tall = size, deep = size): this {
    this.begin(x, y, height);
    this.write(4, size, tall, deep, 0);
    return this.tint(WHITE);
  }

  /** Banks the newest instance about the axis that it faces along. */
  roll(angle: number): this {
    this.data[this.cursor + 7] = angle;
    return this;
  }

  tint(color: Rgb, brighten = 0): this {
    this.writeTone(color, brighten);
    return this;
  }
}
