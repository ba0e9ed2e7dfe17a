import { findAssociatedTokenPda, TOKEN_PROGRAM_ADDRESS } from "@solana-program/token";
import type { Address } from "@solana/kit";
import * as arcade from "../generated/arcade";
import { findDelegationRecord, findMatchAccounts } from "../programs/addresses";

/** Named as the instructions name them. */
export interface WalletAccounts extends Record<"arcade" | "playMint" | "trophyMint", Address> {
  profile: Address;
  /** The wallet's associated accounts for the two mints. */
  tokens: Address;
  trophies: Address;
}

type Lent = "config" | "monster" | "registry";
export type ListingAccounts = Record<"entity" | "listing" | Lent | `${Lent}Record`, Address>;

export async function findProfile(wallet: Address): Promise<Address> {
  return (await arcade.findProfilePda({ wallet }))[0];
}

export async function findWalletAccounts(wallet: Address): Promise<WalletAccounts> {
  const [[playMint], [trophyMint]] = [
    await arcade.findPlayMintPda(),
    await arcade.findTrophyMintPda(),
  ];
  const associated = async (mint: Address): Promise<Address> =>
    (await findAssociatedTokenPda({ owner: wallet, mint, tokenProgram: TOKEN_PROGRAM_ADDRESS }))[0];
  return {
    arcade: (await arcade.findArcadePda())[0],
    playMint,
    trophyMint,
    profile: await findProfile(wallet),
    tokens: await associated(playMint),
    trophies: await associated(trophyMint),
  };
}

export async function findListingAccounts(entity: Address): Promise<ListingAccounts> {
  const { config, monster, registry } = await findMatchAccounts(entity);
  return {
    entity,
    listing: (await arcade.findListingPda({ entity }))[0],
    config: config.address,
    configRecord: await findDelegationRecord(config.address),
    monster: monster.address,
    monsterRecord: await findDelegationRecord(monster.address),
    registry: registry.address,
    registryRecord: await findDelegationRecord(registry.address),
  };
}
