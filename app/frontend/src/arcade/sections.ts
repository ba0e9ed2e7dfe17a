export const SECTIONS = [
  { name: "profile", title: "Profile" },
  { name: "leaderboard", title: "Leaderboard" },
  { name: "tic-tac-toe", title: "Tic-tac-toe" },
] as const;

export type Section = (typeof SECTIONS)[number]["name"];
