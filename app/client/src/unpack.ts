import { getBase64Encoder } from "@solana/kit";

/** The bytes of a WebAssembly module that `scripts/generate.ts` has inlined. */
export function unpack(module: string): Promise<ArrayBuffer> {
  const compressed = new Blob([getBase64Encoder().encode(module)]);
  return new Response(
    compressed.stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}
