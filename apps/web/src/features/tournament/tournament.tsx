import type { LiveRace } from "@tilerace/client";
import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address, navigate } from "../../platform/address.ts";
import { api, guest } from "../../platform/guest.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { Notice } from "../../ui/notice.tsx";
import { failureText, toastFailure } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { Refused } from "../../room/refused.tsx";
import { Reconnecting } from "../../room/phase-screen.tsx";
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
  return <WhenPolled {...polled}>{(tournament) => <Projector tournament={tournament} />}</WhenPolled>;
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
  const problem = useEntry(tournament);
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
  return (
    <WhenPolled {...polled}>
      {(shown) => (
        <TournamentLobby
          tournament={isStale ? { ...shown, room: undefined } : shown}
          problem={problem}
          last={last?.race}
          onPlay={() => setHeat(shown.room)}
        />
      )}
    </WhenPolled>
  );
}

/** Joins automatically on opening, and again when the lock is lifted. Returns the reason if it was refused. */
function useEntry(tournament: Tournament | undefined): string | undefined {
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!tournament) return;
    const { code, me, role, phase, isRemoved, settings, format, submit } = tournament;
    if (me || role || isRemoved || phase === "over") return;
    if (settings?.seats === "closed" && format !== "challenge") return navigate(`t/${code}/watch`, "replaceState");
    const { name, avatar } = guest();
    setProblem(undefined);
    void submit(
      api()
        .call("POST tournaments/:code/join", { code, body: { name, avatar } })
        .catch((error: unknown) => setProblem(failureText(error))),
    );
  }, [tournament !== undefined, tournament?.settings?.locked]);
  return problem;
}

function WhenPolled({
  tournament,
  failure,
  children,
}: ReturnType<typeof useTournament> & { children: (tournament: Tournament) => JSX.Element }): JSX.Element {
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
