// Ways to spoil one (program, component) pair of an honest `apply`.

import type { Instruction } from "@solana/kit";
import { PROGRAMS, type Component } from "../../../app/client/src";
import { readonly, type Vm } from "../support";
import { CHEATER, lookalike } from "./cheater";
import { editAccounts, swap, unwritable } from "./edit";

export interface Tampering {
  name: string;
  error: string;
  edit(apply: Instruction, component: Component, vm: Vm): Instruction;
}

export const TAMPERINGS: Tampering[] = [
  {
    name: "a program that drops the write",
    error: "WrongComponentProgram",
    edit: (apply, { program }) => swap(apply, program, CHEATER),
  },
  {
    name: "a lookalike account",
    error: "AccountOwnedByWrongProgram",
    edit: (apply, { address }, vm) => swap(apply, address, lookalike(vm, address)),
  },
  {
    name: "an account that cannot be written",
    error: "PrivilegeEscalation",
    edit: (apply, { address }) => unwritable(apply, address),
  },
  {
    // The system still gets every component, in order, but World would write only the earlier ones.
    name: "the pairs cut short",
    error: "InvalidSystemOutput",
    edit: (apply, { program }) =>
      editAccounts(apply, (accounts) => {
        const cut = accounts.findIndex(({ address }) => address === program);
        const programs: string[] = Object.values(PROGRAMS);
        const rest = accounts.slice(cut).filter(({ address }) => !programs.includes(address));
        return [...accounts.slice(0, cut), readonly(PROGRAMS.world), ...rest];
      }),
  },
];
