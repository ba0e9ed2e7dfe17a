import type { Network } from "@cube3d/client";
import {
  address,
  assertIsTransactionWithinSizeLimit,
  getCompiledTransactionMessageDecoder,
  getTransactionCodec,
  getTransactionLifetimeConstraintFromCompiledTransactionMessage as lifetimeOf,
  type Transaction,
  type TransactionModifyingSigner,
} from "@solana/kit";
import type { SolanaSignTransactionFeature } from "@solana/wallet-standard-features";
import { getWallets } from "@wallet-standard/app";
import type { Wallet, WalletAccount, WalletWithFeatures } from "@wallet-standard/base";
import type { StandardConnectFeature, StandardEventsFeature } from "@wallet-standard/features";
import { Observable } from "../ui/observable";

type SolanaWallet = WalletWithFeatures<
  StandardConnectFeature & StandardEventsFeature & SolanaSignTransactionFeature
>;
type Signed = Awaited<ReturnType<TransactionModifyingSigner["modifyAndSignTransactions"]>>[number];

const FEATURES = ["standard:connect", "standard:events", "solana:signTransaction"];
const CHAINS = {
  local: "solana:localnet",
  devnet: "solana:devnet",
  mainnet: "solana:mainnet",
  custom: undefined,
} as const;

const isUsable = (wallet: Wallet): wallet is SolanaWallet =>
  FEATURES.every((feature) => feature in wallet.features);

const registry = getWallets();
export const installed = new Observable(registry.get().filter(isUsable));
registry.on("register", () => installed.set(registry.get().filter(isUsable)));

/** An extension may announce itself after the page has started. */
function waitForWallet(name: string): Promise<SolanaWallet> {
  return new Promise((resolve) => {
    const look = (): void => {
      const wallet = installed.get().find((each) => each.name === name);
      if (!wallet) return;
      stopLooking();
      resolve(wallet);
    };
    const stopLooking = installed.subscribe(look);
    look();
  });
}

/** Connects, and reports the wallet's account now and whenever it changes. */
export async function followWallet(
  name: string,
  { network, silent, signal }: { network: Network["name"]; silent: boolean; signal: AbortSignal },
  onAccount: (signer: TransactionModifyingSigner | undefined) => void,
): Promise<void> {
  const wallet = await waitForWallet(name);
  const { accounts } = await wallet.features["standard:connect"].connect({ silent });
  signal.throwIfAborted();
  let reported: string | undefined | null = null;
  const report = (all: readonly WalletAccount[]): void => {
    const account = all.find(({ chains }) => chains.some((chain) => chain.startsWith("solana:")));
    if (account?.address === reported) return;
    reported = account?.address;
    onAccount(account && signerFor(wallet, account, network));
  };
  report(accounts);
  const stop = wallet.features["standard:events"].on("change", () => report(wallet.accounts));
  signal.addEventListener("abort", stop);
}

/** The wallet signs first and may add instructions; the session key signs what comes back. */
function signerFor(
  wallet: SolanaWallet,
  account: WalletAccount,
  network: Network["name"],
): TransactionModifyingSigner {
  const codec = getTransactionCodec();
  const chain = account.chains.find((each) => each === CHAINS[network]);
  const sign = async (unsigned: Transaction): Promise<Signed> => {
    const [output] = await wallet.features["solana:signTransaction"]
      .signTransaction({ account, chain, transaction: new Uint8Array(codec.encode(unsigned)) })
      .catch((cause: unknown) => {
        const reason = cause instanceof Error ? ` (${cause.message})` : "";
        throw new Error(`${wallet.name} did not approve${reason}. Nothing was paid.`, { cause });
      });
    if (!output) throw new Error(`${wallet.name} returned no transaction.`);
    const signed = codec.decode(output.signedTransaction);
    assertIsTransactionWithinSizeLimit(signed);
    const message = getCompiledTransactionMessageDecoder().decode(signed.messageBytes);
    return { ...signed, lifetimeConstraint: await lifetimeOf(message) };
  };
  return {
    address: address(account.address),
    modifyAndSignTransactions: (transactions) => Promise.all(transactions.map(sign)),
  };
}
