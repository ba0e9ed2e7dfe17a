import { paintAtlas } from "../gfx/atlas";
import type { Batch } from "../gfx/batch";
import { Solids } from "../gfx/solids";
import { Sprites } from "../gfx/sprites";
import { SEATS } from "../seats";
import * as models from "./models";

/** The height of marks on the floor: just clear of the vault's inlay. */
export const FLOOR = 0.03;

/** Every batch that moving things are drawn with. Each costs one draw call when it is not empty. */
export class Kit {
  private readonly atlas = paintAtlas();
  readonly runners = new Solids(models.runner(), SEATS.length);
  readonly coins = new Solids(models.coin(), 256);
  readonly blocks = new Solids(models.block(), 256);
  readonly ghosts = [models.dart(), models.seer(), models.warden()].map(
    (model) => new Solids(model, 1),
  );
  readonly snakeHead = new Solids(models.snakeHead(), 1);
  readonly snakePlates = new Solids(models.snakePlate(), 32);
  readonly flat = new Sprites(this.atlas, "flat", 512);
  readonly upright: Sprites;
  readonly overlay = new Sprites(this.atlas, "overlay", 256);
  readonly batches: readonly Batch[];

  constructor(mazeCoins: number) {
    this.upright = new Sprites(this.atlas, "upright", mazeCoins + 64);
    this.batches = [
      this.runners,
      this.coins,
      this.blocks,
      ...this.ghosts,
      this.snakeHead,
      this.snakePlates,
      this.flat,
      this.upright,
      this.overlay,
    ];
  }

  flush(): void {
    for (const batch of this.batches) batch.flush();
  }

  dispose(): void {
    this.atlas.dispose();
    for (const { mesh } of this.batches) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }
}
