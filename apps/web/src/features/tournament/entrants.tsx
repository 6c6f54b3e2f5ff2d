import type { EntrantView, ParticipantCommand } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { t } from "../../platform/language/index.ts";
import { ParticipantFields, RemoveButton, TeamField } from "../../room/hosting/participant-fields.tsx";
import { nameOf } from "../../ui/racer-name.tsx";
import { EntrantList } from "./standings.tsx";
import type { Tournament } from "./use-tournament.ts";

interface EntrantsProps {
  tournament: Tournament;
  /** The page has the options elsewhere. */
  isPlain?: boolean;
}

/** The standings, with what can be done about each entrant. An entrant who is far down is shown below the rest. */
export function Entrants({ tournament, isPlain }: EntrantsProps): JSX.Element {
  const { standings, me, entrants, settings, role } = tournament;
  // A class's names and members are its register's, which leaves only the teams.
  const hasOptions = settings && !isPlain && (!tournament.class || (role && settings.rules.teams));
  const [chosen, choose] = useState<number>();
  const shown = !me || standings.some(({ entrant }) => entrant === me.entrant) ? standings : [...standings, me];
  const entrant = shown.find((each) => each.entrant === chosen);
  return (
    <>
      <EntrantList tournament={tournament} entrants={shown} onChoose={hasOptions ? choose : undefined} />
      {entrants > shown.length && <p class="quiet">{t("room.more", { count: entrants - shown.length })}</p>}
      {entrant && <EntrantDialog tournament={tournament} shown={entrant} onClose={() => choose(undefined)} />}
    </>
  );
}

interface EntrantDialogProps {
  tournament: Tournament;
  shown: EntrantView;
  onClose: () => void;
}

function EntrantDialog({ tournament, shown, onClose }: EntrantDialogProps): JSX.Element {
  const { code, role, phase, settings, teamCount } = tournament;
  const { entrant, team } = shown;
  const send = (command: ParticipantCommand): unknown => tournament.send({ ...command, entrant });
  const isOpen = phase !== "over" && !settings!.locked;
  const teamField = team !== undefined && (
    <TeamField team={team} count={teamCount} onChange={(next) => send({ type: "team", team: next })} />
  );
  if (tournament.class) {
    return (
      <Dialog title={nameOf(shown)} onClose={onClose}>
        {teamField}
      </Dialog>
    );
  }
  return (
    <Dialog title={nameOf(shown)} onClose={onClose}>
      {role && (
        <>
          <ParticipantFields
            participant={shown}
            mayAppoint={role === "owner" && entrant !== tournament.me?.entrant}
            send={send}
          />
          {teamField}
          <RemoveButton
            label={t("tournament.remove")}
            name={nameOf(shown)}
            onLock={isOpen ? () => tournament.send({ type: "configure", settings: { locked: true } }) : undefined}
            send={send}
          />
        </>
      )}
      <AbuseReportButton report={{ kind: "name", code, member: String(entrant) }} />
    </Dialog>
  );
}
