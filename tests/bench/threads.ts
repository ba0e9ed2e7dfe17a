import { readdirSync, readFileSync } from "node:fs";

/** Nanoseconds on a processor, by thread. */
function runTimes(pid: number) {
  const time = (id: string) => parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"));
  return new Map(readdirSync(`/proc/${pid}/task`).map((id) => [id, time(id)]));
}

/** Returns a function that says how much of a core the process has used since, in percent. */
export function watchThreads(pid: number) {
  const [before, start] = [runTimes(pid), process.hrtime.bigint()];
  return () => {
    const elapsed = Number(process.hrtime.bigint() - start);
    const shares = [...runTimes(pid)].map(
      ([id, time]) => (100 * (time - (before.get(id) ?? 0))) / elapsed,
    );
    return { all: shares.reduce((sum, share) => sum + share), busiest: Math.max(...shares) };
  };
}
