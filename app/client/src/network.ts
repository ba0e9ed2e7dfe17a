import type { Address } from "@solana/kit";

export interface Endpoint {
  http: string;
  ws: string;
}

export type Region = "local" | "eu" | "us" | "asia";

/** Where the chains are. It is always configuration, and never comes from a link. */
export interface Network {
  name: "local" | "devnet" | "mainnet" | "custom";
  l1: Endpoint;
  rollups: Partial<Record<Region, Endpoint>>;
}

/** The validators that the programs trust, in the order in which they number them. */
export const VALIDATORS = {
  local: "mAGicPQYBMvcYveUZA5F5UNNwyHvfYh5xkLS2Fr1mev" as Address,
  eu: "MEUGGrYPxKk17hCr7wpT6s8dtNokZj5U2L57vjYMS8e" as Address,
  us: "MUS3hc9TCw4cGC12vHNoYcCGzJG1txjgQLZWVoeNHNd" as Address,
  asia: "MAS1Dt9qreoRMQ14YQuhg8UTZMMzDdKhmkZMECCzk57" as Address,
} as const satisfies Record<Region, Address>;

export const REGIONS = Object.keys(VALIDATORS) as Region[];

/** An endpoint that takes WebSockets at the same address. */
export function endpoint(http: string): Endpoint {
  return { http, ws: http.replace(/^http/, "ws") };
}

/** The chains of `cargo xtask localnet --port-offset N`. */
export function localNetwork(portOffset = 0): Network {
  const at = (port: number): Endpoint => ({
    http: `http://127.0.0.1:${String(port + portOffset)}`,
    ws: `ws://127.0.0.1:${String(port + portOffset + 1)}`,
  });
  return { name: "local", l1: at(8899), rollups: { local: at(7799) } };
}

/** The local chains, through the server of `cargo xtask play` at `origin`. */
export function gatewayNetwork(origin: string): Network {
  return {
    name: "local",
    l1: endpoint(`${origin}/l1`),
    rollups: { local: endpoint(`${origin}/rollup`) },
  };
}

/** MagicBlock's hosted rollups, with Solana's public RPC unless another is given. */
export function hostedNetwork(name: "devnet" | "mainnet", l1?: Endpoint): Network {
  const cluster = name === "devnet" ? "devnet" : "mainnet-beta";
  const at = (host: string): Endpoint =>
    endpoint(`https://${name === "devnet" ? "devnet-" : ""}${host}.magicblock.app`);
  return {
    name,
    l1: l1 ?? endpoint(`https://api.${cluster}.solana.com`),
    rollups: { eu: at("eu"), us: at("us"), asia: at("as") },
  };
}
