import { componentsOf, type Setup } from "../../../app/client/src";
import { blankMatch, blankPlayer, createMatch, newSession, type Player, type Vm } from "../support";

/** One more than a match can seat. */
export const REGULARS = 11;

/** The same players serve in every match, because deriving their addresses takes longer than playing. */
export async function recruitRegulars(vm: Vm) {
  const nowhere = await blankMatch(vm);
  const regulars: Player[] = [];
  while (regulars.length < REGULARS) {
    // The oracle knows nothing of the limit on a result's zero bytes.
    const wallet = vm.signer(vm.address(vm.bytes().map((byte) => byte || 1)));
    regulars.push(await blankPlayer(vm, nowhere, await newSession(vm, wallet)));
  }
  const components = regulars.flatMap(({ player }) => componentsOf(player));
  const blanks = components.map(({ address }) => vm.account(address));
  const host = regulars[0]!;

  /** A new match, and `count` players who have yet to sit down. The first is its host. */
  async function gather(setup: Setup, count: number) {
    blanks.slice(0, 3 * count).forEach((blank) => vm.svm.setAccount(blank));
    const match = await createMatch(vm, setup, host);
    return { match, players: regulars.slice(0, count).map((player) => ({ ...player, match })) };
  }
  return { host, gather };
}
