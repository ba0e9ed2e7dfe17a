import { PROGRAMS, ticketToJoin } from "@cube3d/client";
import { expect, test, vi } from "vitest";
import { Tickets } from "./tickets";

test("damaged, newer and foreign tickets are passed over, and stay stored", () => {
  const ticket = ticketToJoin(PROGRAMS.world, PROGRAMS.world);
  const entries: Record<string, string> = {
    "cube3d:ticket:local:cut": '{"version":1,"tick',
    "cube3d:ticket:local:empty": '{"version":1}',
    "cube3d:ticket:local:null": "null",
    "cube3d:ticket:local:newer": JSON.stringify({ version: 2, ticket }),
    "cube3d:ticket:devnet:other": JSON.stringify({ version: 1, ticket }),
  };
  const before = { ...entries };
  const methods = {
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, text: string) => (entries[key] = text),
    removeItem: (key: string) => Reflect.deleteProperty(entries, key),
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(entries, methods));

  const tickets = new Tickets("local");
  tickets.keep(ticket);
  expect(tickets.survivesReload(ticket)).toBe(true);
  expect(tickets.all()).toMatchObject([{ ticket, isGivenUp: false }]);
  tickets.forget(ticket);
  expect({ ...entries }).toEqual(before);
});
