import Head from "next/head";
import type { ReactNode } from "react";
import { App } from "../shell/app";

export default function Page(): ReactNode {
  return (
    <>
      <Head>
        <title>CUBE3D</title>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </Head>
      <App />
    </>
  );
}
