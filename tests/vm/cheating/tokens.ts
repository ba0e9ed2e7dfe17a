import type { Address, TransactionSigner } from "@solana/kit";
import * as client from "../../../app/client/src";
import { newSession, type Vm } from "../support";
import { CHEATER, lookalike } from "./cheater";
import { swap } from "./edit";

/** Makes a token with which `key` must not be able to act for `wallet`. */
type BadToken = (vm: Vm, wallet: TransactionSigner, key: TransactionSigner) => Promise<Address>;

const { world, sessionKeys } = client.PROGRAMS;

export const BAD_TOKENS: Record<string, BadToken> = {
  "is another key's": async (vm, wallet) => (await newSession(vm, wallet)).token,
  "has just expired": async (vm, wallet, key) => {
    const validUntil = BigInt(vm.now + 1);
    vm.expectAccepted(await client.createSession(wallet, key, { lamports: 0n, validUntil }));
    vm.pass(1000);
    return client.findSessionToken(key.address, wallet.address);
  },
  "was revoked": async (vm, wallet, key) => {
    const { token } = await newSession(vm, wallet, key);
    vm.expectAccepted(await client.revokeSession(wallet.address, key.address));
    return token;
  },
  "is a forged copy": async (vm, wallet, key) =>
    lookalike(vm, (await newSession(vm, wallet, key)).token),
  "is for another program": async (vm, wallet, key) => {
    const seeds = [CHEATER, key.address, wallet.address].map(client.bytesOf);
    const token = await client.derive(sessionKeys, "session_token", ...seeds);
    const forWorld = await client.createSession(wallet, key, { lamports: 0n });
    const usual = await client.findSessionToken(key.address, wallet.address);
    vm.expectAccepted(swap(swap(forWorld, usual, token), world, CHEATER));
    return token;
  },
  "is some other account of the session program": async (vm, wallet, key) => {
    const { token } = await newSession(vm, wallet, key);
    vm.plant(token, sessionKeys, vm.account(token).data.slice().fill(1, 0, 8));
    return token;
  },
};
