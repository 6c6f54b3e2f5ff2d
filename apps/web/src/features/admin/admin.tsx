import type { AdminStatus } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Choice, TextField } from "../../ui/fields.tsx";
import { Notice, Problem } from "../../ui/notice.tsx";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { failureText, reasonOf, toastFailure } from "../../ui/toasts.tsx";
import { changes, useAdmin } from "./actions.tsx";
import { Audit, Players, Reports, Rooms, Uploads, type ListProps } from "./lists.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import styles from "./admin.module.css";

// The operator's pages are in English alone, as the command and the manual are.

const TABS = {
  Rooms,
  Reports,
  Players,
  Pictures: (props: ListProps) => <Uploads kind="picture" {...props} />,
  Decks: (props: ListProps) => <Uploads kind="deck" {...props} />,
  Audit,
};

type Tab = keyof typeof TABS;

const SEARCHES: Partial<Record<Tab, string>> = {
  Rooms: "Code or racer",
  Players: "Name or id",
  Pictures: "Owner",
  Decks: "Owner",
};

export default function Admin(): JSX.Element {
  const status = useAdmin("GET admin/status");
  const reason = reasonOf(status.error);
  if (reason === "admin-off") return <Notice emoji="lock" title="Admin" text={failureText(status.error)} />;
  if (reason === "bad-secret" || reason === "too-many-guesses") return <SignIn />;
  return (
    <SitePage title="Admin">
      <div class="stack" lang="en">
        <WhenLoaded loaded={status}>{(shown) => <Dashboard {...shown} />}</WhenLoaded>
      </div>
    </SitePage>
  );
}

function SignIn(): JSX.Element {
  const [problem, setProblem] = useState<string>();

  function signIn(event: SubmitEvent): void {
    event.preventDefault();
    const secret = new FormData(event.currentTarget as HTMLFormElement).get("secret") as string;
    api()
      .call("POST admin/session", { body: { secret } })
      .then(
        () => changes.value++,
        (error: unknown) => setProblem(failureText(error)),
      );
  }

  return (
    <Notice emoji="lock" title="Admin">
      <form class="stack" lang="en" onSubmit={signIn}>
        <input
          type="password"
          name="secret"
          aria-label="Secret"
          placeholder="ADMIN_SECRET"
          autocomplete="current-password"
          required
        />
        {problem && <Problem>{problem}</Problem>}
        <Button primary label="Sign in" />
      </form>
    </Notice>
  );
}

function Dashboard({ version, database, isDatabaseUp, process, counts }: AdminStatus): JSX.Element {
  const [tab, setTab] = useState<Tab>("Rooms");
  const [search, setSearch] = useState("");
  const Shown = TABS[tab];
  const signOut = (): Promise<unknown> =>
    api()
      .call("DELETE admin/session")
      .then(() => changes.value++, toastFailure);
  const figures = {
    Version: version,
    [database]: isDatabaseUp ? "takes writes" : "takes no writes",
    "Up for": `${(process.uptime / 3_600_000).toFixed(1)} h`,
    Memory: `${Math.round(process.memory / 2 ** 20)} MB`,
    "Sockets here": process.connections,
    Rooms: counts?.rooms ?? process.rooms,
    Players: counts?.players,
    Races: counts?.races,
  };

  return (
    <>
      <dl class={`panel ${styles.figures}`}>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="quiet small">{name}</dt>
            <dd>{figure ?? "–"}</dd>
          </div>
        ))}
      </dl>
      <section class={`panel stack ${styles.tabs}`}>
        <Choice
          label="Section"
          value={tab}
          options={(Object.keys(TABS) as Tab[]).map((value) => ({
            value,
            label: value === "Reports" && counts?.reports ? `Reports (${counts.reports})` : value,
          }))}
          onChange={(next) => {
            setTab(next);
            setSearch("");
          }}
        />
        {SEARCHES[tab] && (
          <TextField key={tab} label="Search" value={search} placeholder={SEARCHES[tab]} onChange={setSearch} />
        )}
        <Shown search={search} />
      </section>
      <TextLink label="Sign out" onClick={signOut} />
    </>
  );
}
