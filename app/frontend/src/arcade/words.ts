import { GameKind, League, Outcome, type PastGame } from "@cube3d/client";
import { RULESET_NAMES } from "../ui/format";

export const GAME_NAMES: Record<GameKind, string> = {
  [GameKind.Classic]: RULESET_NAMES.classic,
  [GameKind.Blitz]: RULESET_NAMES.blitz,
  [GameKind.TicTacToe]: "Tic-tac-toe",
};

export const OUTCOMES: Record<PastGame["outcome"], { name: string; color: string }> = {
  [Outcome.Win]: { name: "Win", color: "text-safe" },
  [Outcome.Loss]: { name: "Loss", color: "text-danger" },
  [Outcome.Tie]: { name: "Tie", color: "text-power" },
  [Outcome.Solo]: { name: "Solo", color: "text-dim" },
};

export const LEAGUE_COLORS: Record<League, string> = {
  [League.Unranked]: "text-dim",
  [League.Winless]: "text-dim",
  [League.Bronze]: "text-[#f0a06a]",
  [League.Silver]: "text-[#dfe4f2]",
  [League.Gold]: "text-gold",
  [League.Diamond]: "text-power",
};
