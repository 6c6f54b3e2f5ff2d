import { range } from "@tilerace/engine";
import type { ParticipantCommand } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Select, Switch } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import { teamName } from "../../ui/racer-name.tsx";
import { NameField } from "./fields.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import styles from "./participant-fields.module.css";

// The host's controls for one participant, shared by rooms and tournaments.

interface CommandProps {
  send: (command: ParticipantCommand) => unknown;
}

interface ParticipantFieldsProps extends CommandProps {
  participant: { name: string; typedName?: string; muted?: boolean; coHost?: boolean };
  mayAppoint: boolean;
}

export function ParticipantFields({ participant, mayAppoint, send }: ParticipantFieldsProps): JSX.Element {
  const { name, typedName, muted = false, coHost = false } = participant;
  return (
    <>
      <NameField label={t("hosting.name")} name={name} onRename={(given) => send({ type: "give-name", name: given })} />
      {typedName && (
        <div class="row spread wrap">
          <WithTypedName typedName={typedName} />
          <Button small label={t("hosting.allowName")} onClick={() => send({ type: "give-name", name: typedName })} />
        </div>
      )}
      <Switch label={t("room.mute")} value={muted} onChange={(isOn) => send({ type: "mute", muted: isOn })} />
      {mayAppoint && (
        <Switch
          label={t("hosting.coHost")}
          value={coHost}
          onChange={(isOn) => send({ type: "co-host", coHost: isOn })}
        />
      )}
    </>
  );
}

interface WithTypedNameProps {
  typedName?: string;
  children?: ComponentChildren;
}

/** Shows the name that the participant typed under the one that others see, if the two differ. */
export function WithTypedName({ typedName, children }: WithTypedNameProps): JSX.Element {
  if (!typedName) return <>{children}</>;
  return (
    <span class={styles.withTypedName}>
      {children}
      <small class="quiet">
        {t("hosting.typed")} <bdi>{typedName}</bdi>
      </small>
    </span>
  );
}

interface TeamFieldProps {
  team: number;
  count: number;
  onChange: (team: number) => void;
}

export function TeamField({ team, count, onChange }: TeamFieldProps): JSX.Element {
  const options = range(count).map((value) => ({ value, label: teamName(value) }));
  return <Select label={t("room.team")} value={team} options={options} onChange={onChange} />;
}

interface RemoveButtonProps extends CommandProps {
  label: string;
  /** Says what they lose, in place of the usual words. */
  text?: string;
  name: string;
  /** Locks the room. Given only if the participant could rejoin as someone new. */
  onLock?: () => void;
}

export function RemoveButton({
  label,
  text = t("hosting.remove.text"),
  name,
  onLock,
  send,
}: RemoveButtonProps): JSX.Element {
  const [locks, setLocks] = useState(false);
  function remove(): void {
    if (locks) onLock?.();
    send({ type: "remove" });
  }

  return (
    <ConfirmButton
      danger
      label={label}
      title={t("hosting.remove.ask", { name })}
      yes={t("hosting.remove.yes")}
      onYes={remove}
    >
      <p>{text}</p>
      {onLock && <Switch label={t("hosting.remove.lock")} value={locks} onChange={setLocks} />}
    </ConfirmButton>
  );
}
