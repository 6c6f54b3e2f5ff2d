import type { LiveRace } from "@tilerace/client";
import { Story } from "@tilerace/engine";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Picture, type PictureProps } from "../race/picture/picture.tsx";
import { FullScreen, Screen, type ScreenProps } from "../race/picture/screen.tsx";
import { liveText } from "../race/picture/words.ts";
import type { Room } from "./use-room.ts";

interface DuelScreenProps extends Pick<ScreenProps, "start" | "end" | "footer">, Pick<PictureProps, "marksOf"> {
  room: Room;
  view: LiveRace;
}

/** A duel in the broadcast's picture, for a projector or a member who watches. Its moves come from the room's socket. */
export function DuelScreen({ room, view, marksOf, ...slots }: DuelScreenProps): JSX.Element {
  const { title, showsPairs, delay } = room.settings;
  const isUndelayed = room.isHost && view.card.entrants.every(({ member }) => member !== room.me?.id);
  const story = useStory(view);
  return (
    <FullScreen>
      <Screen
        {...slots}
        label={liveText(isUndelayed ? 0 : delay)}
        isLive
        title={title}
        card={view.card}
        viewers={room.spectators}
      >
        <Picture view={view} card={view.card} story={story} showsPairs={showsPairs} marksOf={marksOf} hasSound />
      </Screen>
    </FullScreen>
  );
}

/** A socket has a snapshot and no log, so the story begins there, and again after a reconnection that missed anything. */
function useStory(view: LiveRace): Story {
  const [story, setStory] = useState(() => new Story(view.confirmed));
  useLayoutEffect(() => {
    let current = story;
    const restartIfBehind = (): void => {
      const [told, shown] = [current.race, view.confirmed].map(({ at, racers, ended }) =>
        JSON.stringify([at, racers, ended]),
      );
      if (told !== shown) setStory((current = new Story(view.confirmed)));
    };
    restartIfBehind();
    const stops = [
      view.events.on("happened", (event) => current.add(event)),
      view.events.on("changed", restartIfBehind),
    ];
    return () => stops.forEach((stop) => stop());
  }, [view]);
  return story;
}
