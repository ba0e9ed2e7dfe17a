import type { AppProps } from "next/app";
import type { ReactNode } from "react";
import "../ui/theme.css";

export default function Root({ Component }: AppProps): ReactNode {
  return <Component />;
}
