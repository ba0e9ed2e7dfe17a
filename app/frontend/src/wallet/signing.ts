/** Call it before any key is made, in a worker too. */
export async function ensureSigning(): Promise<void> {
  if (!isSecureContext) (await import("./plain-http")).installWebCrypto();
}
