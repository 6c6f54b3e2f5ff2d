import type { Broadcast, OnAir } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import { t } from "../platform/language/index.ts";
import { Picture, type PictureProps } from "../race/picture/picture.tsx";
import { Screen, type ScreenProps } from "../race/picture/screen.tsx";
import { liveText } from "../race/picture/words.ts";
import { preloadBoard } from "../race/use-scene.ts";
import { useAfter } from "../ui/use-time.ts";
import { Aftermath } from "./aftermath.tsx";
import { Interlude } from "./interlude.tsx";
import { useUpdates, useWasStopped } from "./use-broadcast.ts";
import styles from "./show.module.css";

/** The last boards stay this long, and the score has reached the broadcast by then. */
const RESULTS_DELAY: Millis = 2500;

interface ShowProps
  extends
    Pick<ScreenProps, "start" | "end" | "footer">,
    Pick<PictureProps, "seats" | "onChoose" | "hasSound" | "graph"> {
  broadcast: Broadcast;
  onAir: OnAir | undefined;
  /** What a viewer can do with a result. A screen that nobody touches has none. */
  afterwards?: ComponentChildren;
  /** It is a small part of a page, so a race's last frame stands in for its results. */
  isInset?: boolean;
}

/** What a broadcast shows now: the wait, the countdown, the race or its result. Every kind of screen shares it. */
export function Show({ broadcast, onAir, afterwards, seats, isInset, ...props }: ShowProps): JSX.Element {
  const { start, end, footer, ...picture } = props;
  const { held, notes, viewers, failure, programme, tuning } = useUpdates(broadcast);
  const view = held?.view ?? onAir?.view;
  const card = view?.card ?? onAir?.card;
  const phase = onAir?.status.phase;

  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => view?.events.on("happened", ({ type }) => type === "end" && redraw()), [view]);
  const isOver = useAfter(!held && view?.race.ended === true, RESULTS_DELAY) && !isInset;
  const wasStopped = useWasStopped(broadcast);
  const game = programme?.next.game;
  useEffect(() => (game && onAir && !view ? preloadBoard(uiOf(game), onAir.card, []) : undefined), [card?.id, game]);

  function content(): JSX.Element {
    // The host's pause hides the boards from the racers, and so from anyone who could tell them.
    if (!view || phase === "paused") return <Interlude {...{ broadcast, onAir, wasStopped }} />;
    if (isOver) return <Aftermath key={view.card.id} {...{ broadcast, view, afterwards }} />;
    const steered = notes?.shot?.race === view.card.id ? notes.shot.seats : undefined;
    const shot = seats?.length ? seats : steered;
    return (
      <Picture
        key={view.card.id}
        {...picture}
        view={view}
        card={card}
        story={view.story}
        seats={shot}
        showsPairs={notes?.showsPairs}
      />
    );
  }

  const notice = failure
    ? t(failure.isFinal ? "broadcast.ended" : failure.reason === "locked" ? "invite.locked" : "notice.reconnecting")
    : view && !held && phase === "countdown" && t("broadcast.resuming");
  return (
    <Screen
      {...{ start, end, footer, card, viewers, isInset }}
      label={held || failure?.isFinal ? t("broadcast.earlier") : liveText(tuning?.delay)}
      isLive={!held && !failure}
      title={notes?.title}
    >
      {content()}
      {notice && (
        <p role="status" class={styles.notice}>
          {notice}
        </p>
      )}
    </Screen>
  );
}
