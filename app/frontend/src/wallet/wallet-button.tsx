import { lazy, Suspense, useState, type ReactNode } from "react";
import { useApp } from "../shell/context";
import { Button, type Tone } from "../ui/button";
import { Icon } from "../ui/icon";
import { useObservable } from "../ui/observable";
import { ShortAddress } from "../ui/player";

const WalletDialog = lazy(() => import("./wallet-dialog"));

/** Says who is playing, and opens the choice of wallets. */
export function WalletButton({ tone }: { tone?: Tone }): ReactNode {
  const identity = useObservable(useApp().wallets.current);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone={tone} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="wallet" />
        <span className={identity?.isGuest === false ? "max-sm:sr-only" : ""}>
          {identity?.name ?? "Connect a wallet"}
        </span>
        {identity && <ShortAddress address={identity.signer.address} />}
      </Button>
      <Suspense>{isOpen && <WalletDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
