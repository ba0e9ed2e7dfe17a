import { defineConfig } from "tsdown";

// Only `npm pack` runs this. The page and the tests import the source, through tsconfig.base.json.
export default defineConfig({
  entry: "src/index.ts",
  platform: "neutral",
  dts: true,
  copy: "../../LICENSE",
});
