import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  transpilePackages: ["@cube3d/client"],
  // `npm run typecheck` does this, with the rest of the TypeScript.
  typescript: { ignoreBuildErrors: true },
};

export default config;
