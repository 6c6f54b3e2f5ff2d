import { range } from "@tilerace/engine";
import type { EntrantView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../controls/dialog.tsx";
import { Select, Switch } from "../../controls/fields.tsx";
import { ReportButton } from "../../controls/report-button.tsx";
import { t } from "../../language/index.ts";
import { NameField } from "../hosting/fields.tsx";
import { nameOf, teamName } from "../race/racer-name.tsx";
import { EntrantList } from "./standings.tsx";
import type { Tournament } from "./use-tournament.ts";

/** The standings, with what can be done about each entrant. An entrant who is far down is shown below the rest. */
export function Entrants({ tournament }: { tournament: Tournament }): JSX.Element {
  const { standings, me, entrants, settings } = tournament;
  const [chosen, choose] = useState<number>();
  const shown = !me || standings.some(({ entrant }) => entrant === me.entrant) ? standings : [...standings, me];
  const entrant = shown.find((each) => each.entrant === chosen);
  return (
    <>
      <EntrantList tournament={tournament} entrants={shown} onChoose={settings && choose} />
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

function EntrantDialog({
  tournament: { code, role, teamCount, send },
  shown,
  onClose,
}: EntrantDialogProps): JSX.Element {
  const { entrant, name, team, muted = false } = shown;
  return (
    <Dialog title={nameOf(shown)} onClose={onClose}>
      {role && (
        <>
          <NameField
            label={t("hosting.name")}
            name={name}
            onRename={(given) => send({ type: "give-name", entrant, name: given })}
          />
          {team !== undefined && (
            <TeamField team={team} count={teamCount} onChange={(next) => send({ type: "team", entrant, team: next })} />
          )}
          <Switch
            label={t("room.mute")}
            value={muted}
            onChange={(isOn) => send({ type: "mute", entrant, muted: isOn })}
          />
          <button class="button danger" onClick={() => send({ type: "remove", entrant })}>
            {t("tournament.remove")}
          </button>
        </>
      )}
      <ReportButton report={{ kind: "name", code, member: String(entrant) }} />
    </Dialog>
  );
}

export function TeamField({
  team,
  count,
  onChange,
}: {
  team: number;
  count: number;
  onChange: (team: number) => void;
}): JSX.Element {
  const options = range(count).map((value) => ({ value, label: teamName(value) }));
  return <Select label={t("room.team")} value={team} options={options} onChange={onChange} />;
}
