// What the game's generated codecs import in place of Kit. A match is decoded for every frame, and
// Kit's decoders allocate a buffer for each number and convert each wallet to base58 anew.

import * as kit from "@solana/kit";

export * from "@solana/kit";

function unsigned<Size extends number>(size: Size): kit.FixedSizeDecoder<number, Size> {
  return kit.createDecoder({
    fixedSize: size,
    read(bytes, offset) {
      kit.assertByteArrayHasEnoughBytesForCodec("number", size, bytes, offset);
      let value = 0;
      for (let at = offset + size - 1; at >= offset; at--) value = value * 256 + (bytes[at] ?? 0);
      return [value, offset + size];
    },
  });
}

export const getU8Decoder = (): kit.FixedSizeDecoder<number, 1> => unsigned(1);
export const getU16Decoder = (): kit.FixedSizeDecoder<number, 2> => unsigned(2);
export const getU32Decoder = (): kit.FixedSizeDecoder<number, 4> => unsigned(4);

const MOST_REMEMBERED = 256;
const remembered = new Map<string, kit.Address>();

export function getAddressDecoder(): kit.FixedSizeDecoder<kit.Address, 32> {
  const base58 = kit.getAddressDecoder();
  return kit.createDecoder({
    fixedSize: base58.fixedSize,
    read(bytes, offset) {
      const end = offset + base58.fixedSize;
      const key = String.fromCharCode(...bytes.subarray(offset, end));
      const address = remembered.get(key) ?? base58.decode(bytes, offset);
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      remembered.set(key, address);
      return [address, end];
    },
  });
}
