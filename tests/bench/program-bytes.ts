import { readdirSync, statSync } from "node:fs";

const sizeOf = (folder: string) => statSync(`target/deploy/${folder.replaceAll("-", "_")}.so`).size;

export function measureProgramBytes() {
  const programs = ["components", "systems"].flatMap((kind) => readdirSync(`programs-ecs/${kind}`));
  return {
    program_bytes: programs.reduce((total, folder) => total + sizeOf(folder), 0),
    arcade_bytes: sizeOf("arcade"),
  };
}
