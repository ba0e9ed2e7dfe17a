// Honest ranked matches. They come back to L1 unplayed, since systems run alike on both chains.

import * as client from "../../../../app/client/src";
import * as support from "../../support";
import { arcade, rewrite, TERMS, vm, type Member } from "./arcade";

/** A match that is set up, with the arcade's instructions for it. None has been sent. */
export async function newMatch(setup: client.Setup = { ranked: true }) {
  const match = await support.createMatch(vm, setup);
  const at = await client.findListingAccounts(match.entity);
  const { key: payer, wallet } = match.host;
  const [[state], refund] = [await arcade.findArcadePda(), wallet.address];
  const read = () => arcade.decodeListing(vm.account(at.listing)).data;
  const entrants = () => read().roll.wallets.slice(0, read().roll.entered);
  return {
    ...match,
    at,
    list: arcade.getListMatchInstruction({ ...at, arcade: state, payer, refund }),
    enter: (who: Member, spender = who.wallet) =>
      arcade.getEnterMatchInstruction({ ...who, ...at, spender }),
    settle: (wallets = entrants()) => client.settlement(match.entity, wallets),
    void: (wallets = entrants()) => client.voiding(match.entity, wallets),
    close: arcade.getCloseListingInstruction({ ...at, refund }),
    read,
    entrants,
  };
}

export type Ranked = Awaited<ReturnType<typeof newMatch>>;

export async function lend(
  match: Ranked,
  components: client.Component[] = client.componentsOf(match),
) {
  for (const component of components) {
    const { host, entity } = match;
    vm.expectAccepted(await client.delegate(host.key, entity, component, client.VALIDATORS.local));
  }
}

export async function bringBack(
  match: Ranked,
  components: client.Component[] = client.componentsOf(match),
) {
  for (const each of components)
    await support.commitAndUndelegate(vm, each, match.host.key.address);
}

export async function lentMatch(setup?: client.Setup): Promise<Ranked> {
  const match = await newMatch(setup);
  await lend(match);
  return match;
}

export async function listedMatch(entrants: readonly Member[] = [], setup?: client.Setup) {
  const match = await lentMatch(setup);
  vm.expectAccepted([match.list]);
  for (const entrant of entrants) vm.expectAccepted(match.enter(entrant));
  return match;
}

/** `who`'s components for the match, before `spawn-player`. */
export async function standingBy(match: Ranked, who: Member): Promise<support.Player> {
  return support.blankPlayer(vm, match, await support.newSession(vm, who.wallet));
}

export function rewriteRegistry(
  { registry }: Ranked,
  change: (registry: client.accounts.PlayerRegistry) => void,
): void {
  rewrite(registry.address, client.accounts.getPlayerRegistryCodec(), change);
}

/**
 * A finished match. The entrants sit down last first, but for those whose score is null. The
 * scores are then written in: tests/chains earns them by playing.
 */
export async function finishedMatch(
  entrants: readonly Member[],
  scores: readonly (number | null)[],
  setup?: client.Setup,
): Promise<Ranked> {
  const match = await listedMatch(entrants, setup);
  await bringBack(match);
  const seated = entrants
    .map((who, index) => ({ who, score: scores[index] }))
    .filter(({ score }) => score !== null)
    .toReversed();
  for (const { who } of seated) {
    const player = await standingBy(match, who);
    vm.expectAccepted(client.takeSeat(player, player.token, { listing: match.at.listing }));
  }
  support.finish(vm, match);
  rewriteRegistry(match, ({ game }) =>
    seated.forEach(({ score }, seat) => (game.standings[seat]!.coinsSaved = score!)),
  );
  return match;
}

/** Sets the clock to `seconds` after the match's entry closes. */
export function passEntry(match: Ranked, seconds = 0): void {
  vm.pass((Number(match.read().entryClosesAt) + seconds - vm.now) * 1000);
}

export async function overdueMatch(entrants: readonly Member[]): Promise<Ranked> {
  const match = await listedMatch(entrants);
  passEntry(match, TERMS.VOID_SECONDS);
  return match;
}
