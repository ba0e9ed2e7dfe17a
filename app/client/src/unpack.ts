import { fromBase64 } from "./base64";

/** The bytes of a WebAssembly module that `scripts/generate.ts` has inlined. */
export function unpack(module: string): Promise<ArrayBuffer> {
  const compressed = new Blob([fromBase64(module)]);
  return new Response(
    compressed.stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}
