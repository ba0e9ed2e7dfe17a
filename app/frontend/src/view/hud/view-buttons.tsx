import type { ReactNode } from "react";
import type { View } from "../../scene";
import { changeSettings, useSettings } from "../../storage/settings";
import { IconButton } from "../../ui/button";
import { useKey } from "../../ui/use-key";

interface ViewButtonsProps {
  view: View;
  /** Missing when there is nobody to follow. */
  onView: ((view: View) => void) | undefined;
}

export function ViewButtons({ view, onView }: ViewButtonsProps): ReactNode {
  const { isMuted } = useSettings();
  const isFollowing = view === "follow";
  const switchView = (): void => onView?.(isFollowing ? "overview" : "follow");
  const switchSound = (): void => changeSettings({ isMuted: !isMuted });
  useKey("v", switchView);
  useKey("m", switchSound);
  return (
    <>
      {onView && (
        <IconButton
          icon={isFollowing ? "maze" : "focus"}
          label={isFollowing ? "Whole maze (V)" : "Close view (V)"}
          onClick={switchView}
        />
      )}
      <IconButton
        icon={isMuted ? "muted" : "sound"}
        label={isMuted ? "Unmute (M)" : "Mute (M)"}
        onClick={switchSound}
      />
    </>
  );
}
