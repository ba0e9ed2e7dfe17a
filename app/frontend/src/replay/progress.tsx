import type { ReactNode } from "react";
import { Busy } from "../ui/problem";

export function Progress({ fraction }: { fraction: number }): ReactNode {
  return <Busy>Reading every input from the rollup… {Math.floor(100 * fraction)}%</Busy>;
}
