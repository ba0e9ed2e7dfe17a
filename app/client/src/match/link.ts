import { isAddress, type Address } from "@solana/kit";

const LONGEST_TEXT = 2000;
/** Chat apps and mail programs put these inside long words. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const URL_ESCAPE = /%[\da-f]{2}/gi;

/** The address in a pasted link or `text`, whatever spaces or punctuation came with it. */
export function findAddress(text: string): Address | undefined {
  const clean = text.slice(0, LONGEST_TEXT).replace(INVISIBLE, "").replace(URL_ESCAPE, " ");
  const words = (from: string): string[] => from.split(/[^A-Za-z\d]+/);
  // The second reading mends a link that was broken across lines.
  return [...words(clean), ...words(clean.replace(/\s/g, ""))].find(isAddress);
}
