import type { LiveRace } from "@tilerace/client";
import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { Notice } from "../../ui/notice.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { Refused } from "../../room/refused.tsx";
import { Reconnecting } from "../../room/phase-screen.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { NamePrompt } from "../../room/name-prompt.tsx";
import { ClassOnly } from "./class-entry.tsx";
import { HomeworkPage } from "./homework/page.tsx";
import { describeHomework, dueStatus } from "./homework/status-text.ts";
import { titleOf } from "./status-text.ts";
import { useEntry, type Entry } from "./use-entry.ts";
import { Heat } from "./heat.tsx";
import { TournamentLobby } from "./lobby.tsx";
import { Projector } from "./projector.tsx";
import { useTournament, type Tournament } from "./use-tournament.ts";

/** Hundreds of phones ask every second, so each is sent only the top of the standings. */
const ROWS_FOR_ENTRANTS = 40;

export default function TournamentScreen({ typedCode = "", view }: { typedCode?: string; view?: string }): JSX.Element {
  const code = guessRoomCode(typedCode);
  if (!code) return <Refused reason="bad-code" />;
  return view ? <Projected code={code} /> : <AcceptCoHostKey code={code} />;
}

function Projected({ code }: { code: string }): JSX.Element {
  const polled = useTournament(code, { live: true });
  useEffect(keepAwake, []);
  return (
    <WhenPolled code={code} {...polled}>
      {(tournament) => <Projector tournament={tournament} />}
    </WhenPolled>
  );
}

/** Redeems a co-host's key before the page joins, so that a co-host is not entered as a racer. */
function AcceptCoHostKey({ code }: { code: string }): JSX.Element {
  const { value: isReady } = useLoaded(async () => {
    const key = address.value.query.get("key");
    if (!key) return true;
    await api()
      .call("POST tournaments/:code/co-host", { code, body: { key: withoutSentence(key) } })
      .catch(toastFailure);
    history.replaceState(null, "", location.pathname);
    return true;
  }, []);
  return isReady ? <EntrantScreen code={code} /> : <Notice emoji="bolt" title={t("room.joining")} />;
}

/** Joins the tournament, switches to each of the player's heats, and comes back to the lobby. */
function EntrantScreen({ code }: { code: string }): JSX.Element {
  const [heat, setHeat] = useState<string>();
  const [last, setLast] = useState<{ race?: LiveRace; asOf?: Tournament }>();
  const [scope, setScope] = useState<"own" | "all" | "controls">("own");
  const polled = useTournament(code, {
    top: scope === "own" ? ROWS_FOR_ENTRANTS : undefined,
    live: scope !== "own",
    isSuspended: heat !== undefined && scope !== "controls",
  });
  const { tournament } = polled;
  // The state from before a heat still names that heat's room, so wait for a new one.
  const isStale = tournament === last?.asOf;
  const entry = useEntry(tournament);
  const isLive = tournament !== undefined && tournament.phase !== "over" && tournament.format !== "challenge";
  useEffect(() => (isLive ? keepAwake() : undefined), [isLive]);

  useEffect(() => {
    if (!tournament) return;
    const { role, me, format, phase, room, isRacing } = tournament;
    // Whoever has no race to wait for watches the others, and a knockout's entrants follow their bracket.
    const isWatching = phase !== "waiting" && format !== "challenge" && (!me || format === "knockout");
    setScope(role ? "controls" : isWatching ? "all" : "own");

    // A board of homework waits for a press, unless its clock is running already.
    if (!heat && room && !isStale && (format !== "challenge" || isRacing)) setHeat(room);
  }, [tournament, heat]);

  function leaveHeat(race?: LiveRace): void {
    setLast({ race, asOf: tournament });
    setHeat(undefined);
  }

  if (tournament?.isRemoved && !tournament.role) return <Refused reason="removed" />;
  if (tournament && heat) return <Heat key={heat} tournament={tournament} code={heat} onOver={leaveHeat} />;

  function pageOf(shown: Tournament): JSX.Element {
    if (entry.isAskingName) return <Door tournament={shown} entry={entry} />;
    const props = {
      tournament: isStale ? { ...shown, room: undefined } : shown,
      problem: entry.problem,
      last: last?.race,
      onEnter: entry.enter,
    };
    if (shown.format !== "challenge") return <TournamentLobby {...props} />;
    return <HomeworkPage {...props} onPlay={() => setHeat(shown.room)} />;
  }
  return (
    <WhenPolled code={code} {...polled}>
      {pageOf}
    </WhenPolled>
  );
}

function Door({ tournament, entry }: { tournament: Tournament; entry: Entry }): JSX.Element {
  const { format, settings } = tournament;
  const about =
    format === "challenge" ? [dueStatus(tournament), describeHomework(tournament)] : describeSettings(settings!);
  return (
    <NamePrompt
      title={titleOf(tournament)}
      about={about.join(" · ")}
      isNameGiven={settings!.names === "generated"}
      problem={entry.problem}
      onNamed={entry.join}
    />
  );
}

function WhenPolled({
  code,
  tournament,
  failure,
  children,
}: ReturnType<typeof useTournament> & {
  code: string;
  children: (tournament: Tournament) => JSX.Element;
}): JSX.Element {
  if (failure === "class-only") return <ClassOnly code={code} />;
  if (failure === "no-such-tournament" || failure === "access-needed") return <Refused reason={failure} />;
  if (!tournament) {
    return failure ? (
      <Notice title={t("notice.offline")} text={t(`refusal.${failure}`)} />
    ) : (
      <Notice emoji="bolt" title={t("room.joining")} />
    );
  }
  return (
    <>
      {children(tournament)}
      {failure && tournament.phase !== "over" && <Reconnecting />}
    </>
  );
}
