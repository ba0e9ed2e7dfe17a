import * as kit from "@solana/kit";

const dataEncoder = kit.addEncoderSizePrefix(kit.getBytesEncoder(), kit.getShortU16Encoder());

/**
 * Compiling a transaction takes far longer than running it, and a match repeats a few of them
 * with other data. So this compiles each once, without the data that ends it.
 */
export class Compiler {
  readonly #known = new Map<string, kit.Transaction>();

  constructor(
    readonly feePayer: kit.Address,
    readonly blockhash: kit.Blockhash,
  ) {}

  compile(instructions: kit.Instruction[]): kit.Transaction {
    const { data = new Uint8Array(), ...last } = instructions.at(-1)!;
    const shape = instructions.with(-1, last);
    const key =
      JSON.stringify(shape, ["programAddress", "accounts", "address", "role"]) +
      shape.map((each) => each.data).join("/");
    const blank = this.#known.get(key) ?? this.#compileAnew(shape);
    if (this.#known.size > 1000) this.#known.clear();
    this.#known.set(key, blank);
    // A legacy message ends with its last instruction's data, here only the length 0.
    const bytes = Buffer.concat([
      blank.messageBytes.slice(0, -1),
      dataEncoder.encode(data) as Uint8Array,
    ]);
    return {
      ...blank,
      messageBytes: bytes as kit.ReadonlyUint8Array as kit.TransactionMessageBytes,
    };
  }

  #compileAnew(instructions: kit.Instruction[]): kit.Transaction {
    const lifetime = { blockhash: this.blockhash, lastValidBlockHeight: 0n };
    return kit.pipe(
      kit.createTransactionMessage({ version: "legacy" }),
      (message) => kit.setTransactionMessageFeePayer(this.feePayer, message),
      (message) => kit.setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
      (message) => kit.appendTransactionMessageInstructions(instructions, message),
      kit.compileTransaction,
    );
  }
}
