import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";
import type { Rgb } from "../palette";

/** Each instance is three vec4: `place` (position, bearing), `form` and `tone`. */
const STRIDE = 12;

/** Copies of one shape, listed afresh every frame and drawn in one call. */
export abstract class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  protected readonly data: Float32Array;
  /** Where the instance being described starts in `data`. */
  protected cursor = 0;
  private readonly buffer: InstancedInterleavedBuffer;
  private count = 0;

  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    private readonly capacity: number,
  ) {
    // The spare slot takes whatever overflows, and is never drawn.
    this.data = new Float32Array((capacity + 1) * STRIDE);
    this.buffer = new InstancedInterleavedBuffer(this.data, STRIDE).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    geometry.attributes = { ...shape.attributes };
    ["place", "form", "tone"].forEach((name, i) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, i * 4));
    });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** Turns the newest instance clockwise. */
  turn(bearing: number): this {
    this.data[this.cursor + 3] = bearing;
    return this;
  }

  /** Hands this frame's instances to the GPU and starts an empty list. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.count * STRIDE);
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  protected begin(x: number, y: number, height: number): void {
    this.cursor = this.count * STRIDE;
    if (this.count < this.capacity) this.count++;
    this.write(0, x, height, y, 0);
  }

  protected writeTone(color: Rgb, amount: number): void {
    this.write(8, color[0], color[1], color[2], amount);
  }

  protected write(offset: number, a: number, b: number, c: number, d: number): void {
    const at = this.cursor + offset;
    this.data[at] = a;
    this.data[at + 1] = b;
    this.data[at + 2] = c;
    this.data[at + 3] = d;
  }
}
