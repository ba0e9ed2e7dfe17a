import type { Focus } from "@cube3d/client";
import { BANK_SIGN, PICTURE } from "../gfx/atlas";
import { approach, type Moment } from "../motion";
import { DANGER, IVORY, SAFE } from "../palette";
import type { Fixture, Layout } from "../world/layout";
import { FLOOR, type Kit } from "./kit";

const BARS = 5;
const BAR_HEIGHT = 0.85;

/** The moving parts of the house: its sign, and doors that beckon or are barred. */
export class Bank {
  private barred = 0;

  constructor(private readonly layout: Layout) {}

  draw(kit: Kit, focus: Focus | null, moment: Moment): void {
    const { house, doors } = this.layout;
    const locked = (focus?.lockMs ?? 0) > 0;
    this.barred = moment.reducedMotion
      ? Number(locked)
      : approach(this.barred, Number(locked), 22, moment.elapsed);

    let x = house.x - 1.11;
    for (const letter of BANK_SIGN) {
      kit.flat.add(letter, x, house.y, FLOOR, 1.1).tint(IVORY, 0.8);
      x += 0.74;
    }
    for (const door of doors) {
      if (this.barred > 0.02) drawBars(kit, door, this.barred, moment);
      if (!locked) drawWelcome(kit, door, moment);
    }
  }
}

function drawBars(kit: Kit, { x, y, outward }: Fixture, raised: number, moment: Moment): void {
  // At the outer edge, because a locked player may still stand in the doorway.
  const [gateX, gateY] = [x + outward.x * 0.62, y + outward.y * 0.62];
  const tall = BAR_HEIGHT * raised;
  for (let bar = 0; bar < BARS; bar++) {
    const across = (bar / (BARS - 1) - 0.5) * 1.1;
    kit.blocks
      .add(gateX + outward.y * across, gateY + outward.x * across, tall / 2, 0.12, tall)
      .tint(DANGER, 0.1);
  }
  kit.blocks
    .add(gateX, gateY, tall, 1.4, 0.12, 0.16)
    .turn(Math.atan2(outward.x, outward.y))
    .tint(DANGER, 0.1);
  kit.flat.add(PICTURE.hazard, x, y, FLOOR, 1.15).tint(DANGER, raised * 0.9);
  kit.overlay.add(PICTURE.padlock, x, y, 0.75, 0.62 * moment.magnify).tint(IVORY, raised);
}

function drawWelcome(kit: Kit, { x, y, outward }: Fixture, moment: Moment): void {
  const inward = Math.atan2(-outward.x, outward.y);
  for (let i = -1; i <= 1; i++) {
    const pulse = 0.7 + 0.3 * Math.sin(moment.idle * 5 + i * 1.2);
    kit.flat
      .add(PICTURE.chevron, x + outward.x * i * 0.3, y + outward.y * i * 0.3, FLOOR, 0.75, 0.42)
      .turn(inward)
      .tint(SAFE, pulse);
  }
}
