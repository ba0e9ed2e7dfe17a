export { AddBots } from "./add-bots";
export { hostPractice, useBots } from "./use-bots";
