import type { Address } from "@solana/kit";
import type { Chains } from "../chain/chains";
import * as arcade from "../generated/arcade";
import { decodeOwn, offsetOf, readWithTime, searchOwn } from "./reading";

export interface Listing extends arcade.Listing {
  address: Address;
  entrants: Address[];
}

function describe(address: Address, listing: arcade.Listing): Listing {
  return { ...listing, address, entrants: listing.roll.wallets.slice(0, listing.roll.entered) };
}

/** For each match, undefined if it is not listed, or no longer. */
export async function readListings(
  chains: Chains,
  matches: readonly Address[],
): Promise<{ now: number; listings: (Listing | undefined)[] }> {
  const found = await Promise.all(matches.map((entity) => arcade.findListingPda({ entity })));
  const addresses = found.map(([address]) => address);
  const { now, accounts } = await readWithTime(chains, addresses);
  const listings = accounts.map((account) => {
    const listing = decodeOwn(account, arcade.LISTING_DISCRIMINATOR, arcade.getListingDecoder());
    return account && listing ? describe(account.address, listing) : undefined;
  });
  return { now, listings };
}

export async function readListing(
  chains: Chains,
  match: Address,
): Promise<{ now: number; listing: Listing | undefined }> {
  const { now, listings } = await readListings(chains, [match]);
  return { now, listing: listings[0] };
}

/** The matches that `wallet` has entered and that are neither settled nor voided. */
export async function findUnsettled(chains: Chains, wallet: Address): Promise<Listing[]> {
  const { Open, Settled } = arcade.ListingStatus;
  const codec = arcade.getListingCodec();
  const statusAt = offsetOf(codec, (blank) => (blank.status = Settled));
  const isOpen = { offset: statusAt, bytes: arcade.getListingStatusEncoder().encode(Open) };
  const open = await searchOwn(chains, arcade.LISTING_DISCRIMINATOR, isOpen);
  return open
    .map(({ address, data }) => describe(address, codec.decode(data)))
    .filter(({ entrants }) => entrants.includes(wallet));
}
