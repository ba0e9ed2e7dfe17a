import { afterEach, expect, test, vi } from "vitest";
import { createTransport, transportBy, waitingWhileBusy } from "./transport";

const post = waitingWhileBusy(createTransport("http://127.0.0.1:1"));
const payload = { jsonrpc: "2.0", id: 1, method: "getSlot", params: [] };
const error = (code: number) => Response.json({ error: { code, message: "in its words" } });

function answerWith(...responses: Response[]) {
  const fetch = vi.fn(async () => responses.shift());
  vi.stubGlobal("fetch", fetch);
  return fetch;
}
afterEach(() => vi.unstubAllGlobals());

test("a node that limits the rate or lags is asked again", async () => {
  const limited = new Response(null, { status: 429 });
  answerWith(limited, error(-32005), error(-32016), Response.json({ result: 7 }));
  expect(await post({ payload })).toEqual({ result: 7n });
});

test.each([
  ["Refused", error(-32602), "in its words"],
  ["Unreachable", new Response(null, { status: 502 }), "127.0.0.1"],
])("any other failure is %s at once", async (name, response, words) => {
  const fetch = answerWith(response);
  const message = expect.stringContaining(words);
  await expect(post({ payload })).rejects.toMatchObject({ name, message });
  expect(fetch).toHaveBeenCalledOnce();
});

test("a caller's signal ends a request with its own reason, and keeps the timeout", async () => {
  vi.stubGlobal("fetch", () => new Promise(() => undefined));
  const caller = new AbortController();
  const request = { payload, signal: caller.signal };
  const hasty = createTransport("http://127.0.0.1:1", 1);
  await expect(hasty(request)).rejects.toMatchObject({ name: "Unreachable" });
  const asking = post(request);
  caller.abort(new Error("cancelled"));
  await expect(asking).rejects.toThrow("cancelled");
});

test("a courier's answers and failures read like any other", async () => {
  const ask = (answer: () => Promise<unknown>) =>
    transportBy(answer, "http://127.0.0.1:1")({ payload });
  expect(await ask(async () => ({ result: 7 }))).toEqual({ result: 7 });
  await expect(ask(() => error(-32602).json())).rejects.toMatchObject({ name: "Refused" });
  await expect(ask(() => Promise.reject(new Error()))).rejects.toMatchObject({
    name: "Unreachable",
  });
});
