import { Playback } from "@tilerace/client";
import { storyOf, type Millis, type Story } from "@tilerace/engine";
import { setupOf, type Recording, type WatchList } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Show } from "../../broadcast/show.tsx";
import { useBroadcast, useShownRace } from "../../broadcast/use-broadcast.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Picture } from "../../race/picture/picture.tsx";
import { Screen } from "../../race/picture/screen.tsx";
import { useRace } from "../../race/use-race.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useTimeout } from "../../ui/use-time.ts";
import { bestRaces } from "./best-races.ts";
import { exhibition } from "./exhibition.ts";

/** How long a rerun's result stays up. */
const INTERMISSION: Millis = 4000;
/** How long a live room is waited for after its race: briefly, or longer in the middle of a contest. */
const WAITS = { usual: 8000, inContest: 45_000 };

interface Dressing {
  start?: ComponentChildren;
  isInset?: boolean;
}

interface ChannelProps extends Dressing {
  /** Undefined until it has loaded, and empty if it cannot be. */
  list: WatchList | undefined;
}

/** Always something on: a live race as soon as there is one, else the best recent races in turn, and then bots. */
export function Channel({ list, ...dressing }: ChannelProps): JSX.Element {
  const [tuned, tune] = useState<string>();
  const [isOnAir, setOnAir] = useState(false);
  const refused = useRef(new Set<string>());
  const racing = [...(list?.tournaments ?? []), ...(list?.rooms ?? [])]
    .filter(({ phase }) => phase !== "waiting")
    .toSorted((a, b) => b.spectators - a.spectators)
    .map(({ code }) => code);
  useEffect(() => {
    refused.current = new Set(racing.filter((code) => refused.current.has(code)));
    tune((code) => code ?? racing.find((each) => !refused.current.has(each)));
  }, [list, tuned]);

  function leave(isRefused: boolean): void {
    if (isRefused) refused.current.add(tuned!);
    tune(undefined);
    setOnAir(false);
  }
  const live = { isOnAir, isDue: racing.includes(tuned ?? ""), onOnAir: () => setOnAir(true), onOver: leave };
  return (
    <>
      {tuned && <Live key={tuned} code={tuned} {...live} {...dressing} />}
      {!isOnAir && <Filler list={list} {...dressing} />}
    </>
  );
}

interface LiveProps extends Dressing {
  code: string;
  /** A race is on, although with a delay it may not be on air yet. */
  isDue: boolean;
  /** Until its race is on air, it shows nothing. */
  isOnAir: boolean;
  onOnAir: () => void;
  onOver: (isRefused: boolean) => void;
}

function Live({ code, isDue, isOnAir, onOnAir, onOver, ...dressing }: LiveProps): JSX.Element | null {
  const broadcast = useBroadcast(code, { forgetsPass: true });
  const onAir = useShownRace(broadcast, undefined);
  const { failure, races, programme, tuning } = broadcast;
  const isRacing = races.some(({ status }) => status.phase !== "over");
  useEffect(() => (failure?.isFinal ? onOver(true) : undefined), [failure]);
  useEffect(() => (isRacing ? onOnAir() : undefined), [isRacing]);

  const isInContest = programme?.scoreboard?.phase === "running" && programme.scoreboard.format !== "room";
  // A race that is shorter than the delay is over before it comes on air.
  const wait = isOnAir ? (isInContest ? WAITS.inContest : WAITS.usual) : WAITS.usual + 1000 * (tuning?.delay ?? 0);
  useTimeout(() => onOver(failure !== undefined), (failure !== undefined || (!isDue && !isRacing)) && wait);
  return isOnAir ? <Show broadcast={broadcast} onAir={onAir} hasSound={!dressing.isInset} {...dressing} /> : null;
}

function Filler({ list, ...dressing }: ChannelProps): JSX.Element {
  const [slot, setSlot] = useState(0);
  const shown = useRef(new Set<string>());
  const exhibitions = useRef(0);
  // The last picture stays up until the next has loaded.
  const { value } = useLoaded(
    async (cancel) => {
      if (!list) return undefined;
      for (const { id } of bestRaces(list.replays).filter((race) => !shown.current.has(race.id))) {
        shown.current.add(id);
        // One that cannot be fetched or played is left out.
        const rerun = await api().replay(id).then(withStory).catch(console.warn);
        if (rerun) return { slot, ...rerun, isExhibition: false };
      }
      shown.current.clear();
      return { slot, ...withStory(await exhibition(exhibitions.current++, cancel)), isExhibition: true };
    },
    [slot, list === undefined],
  );
  if (!value) return <Screen label={t("action.loading")} {...dressing} children={null} />;
  return <Rerun key={value.slot} {...value} onOver={() => setSlot(slot + 1)} {...dressing} />;
}

function withStory(recording: Recording): { recording: Recording; story: Story } {
  return { recording, story: storyOf(setupOf(recording), recording.events) };
}

interface RerunProps extends Dressing {
  recording: Recording;
  story: Story;
  isExhibition: boolean;
  onOver: () => void;
}

function Rerun({ recording, story, isExhibition, onOver, start, isInset }: RerunProps): JSX.Element {
  const playback = useMemo(() => new Playback(recording), []);
  useTimeout(onOver, useRace(playback).ended && INTERMISSION);
  useEffect(() => {
    playback.play();
    return () => playback.pause();
  }, []);
  const title = isExhibition ? t("watch.exhibitionText") : undefined;
  return (
    <Screen label={t(isExhibition ? "watch.exhibition" : "watch.rerun")} {...{ title, start, isInset }}>
      <Picture view={playback} story={story} showsPairs hasSound={!isInset} />
    </Screen>
  );
}
