export { AddBots } from "./add-bots";
export { hostPractice, usePractice } from "./practice";
export { useBots } from "./use-bots";
