import { Head, Html, Main, NextScript } from "next/document";
import type { ReactNode } from "react";

export default function Document(): ReactNode {
  return (
    <Html lang="en">
      <Head>
        <link rel="icon" href="icon.svg" />
        <meta name="theme-color" content="#0d0a1c" />
        <meta name="description" content="A multiplayer maze chase, played entirely on Solana." />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
