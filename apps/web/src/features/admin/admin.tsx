import type { AdminStatus } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { reloadIfOutdated } from "../../platform/release.ts";
import { Choice, TextField } from "../../ui/fields.tsx";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { reasonOf, toastFailure } from "../../ui/toasts.tsx";
import { HomeLink, TopBar } from "../../ui/top-bar.tsx";
import { useLoaded, type Loaded } from "../../ui/use-loaded.ts";
import { useTitle } from "../../ui/use-title.ts";
import { changes, useAdmin } from "./actions.tsx";
import { subjectIn, type Subject } from "./links.ts";
import { Audit, Players, Reports, Rooms, Uploads, type ListProps } from "./lists.tsx";
import { TextLink } from "../../ui/button.tsx";
import { SignIn } from "./sign-in.tsx";
import { Site } from "./site-settings.tsx";
import { Team } from "./team.tsx";
import { named } from "./words.ts";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { ServerAlerts } from "./operations/alerts.tsx";
import { Server } from "./operations/server.tsx";
import styles from "./admin.module.css";

// The operator's pages are in English alone, as the command and the manual are.

const TABS = {
  Rooms,
  Reports,
  Players,
  Pictures: (props: ListProps) => <Uploads kind="picture" {...props} />,
  Decks: (props: ListProps) => <Uploads kind="deck" {...props} />,
  Site,
  Team,
  Server,
  Audit,
};

type Tab = keyof typeof TABS;

const SEARCHES: Partial<Record<Tab, string>> = {
  Rooms: "Code or racer",
  Players: "Name, account or id",
  Pictures: "Owner",
  Decks: "Owner",
};

export default function Admin(): JSX.Element {
  const status = useAdmin("GET admin/status");
  const reason = reasonOf(status.error);
  if (reason === "bad-secret" || reason === "too-many-guesses") return <SignIn />;
  const subject = subjectIn(address.value.query);
  if (subject) return <EvidencePage subject={subject} status={status} />;
  return (
    <SitePage title="Admin">
      <div class="stack" lang="en">
        <WhenLoaded loaded={status}>{(shown) => <Dashboard {...shown} />}</WhenLoaded>
      </div>
    </SitePage>
  );
}

/** It is wider than the other pages, and its code, which can play a replay, is loaded only here. */
function EvidencePage({ subject, status }: { subject: Subject; status: Loaded<AdminStatus> }): JSX.Element {
  const code = useLoaded(() => reloadIfOutdated(import("./evidence/evidence.tsx")), []);
  useTitle("Evidence");
  return (
    <>
      <TopBar>
        <HomeLink />
        <h1 lang="en">
          <a href="admin">Admin</a>: Evidence
        </h1>
      </TopBar>
      <main class="page stack" lang="en">
        <WhenLoaded loaded={{ value: status.value && code.value, error: status.error ?? code.error }}>
          {(screen) => <screen.default {...subject} />}
        </WhenLoaded>
      </main>
    </>
  );
}

function tabInAddress(): Tab {
  return (Object.keys(TABS) as Tab[]).find((tab) => tab === address.value.query.get("tab")) ?? "Rooms";
}

function Dashboard({ version, database, isDatabaseUp, process, counts }: AdminStatus): JSX.Element {
  const [tab, setTab] = useState(tabInAddress);
  const [search, setSearch] = useState(address.value.query.get("search") ?? "");
  // Back from the evidence returns to the same list. `navigate` would open the screen anew, and lose the focus.
  useEffect(() => {
    history.replaceState(null, "", `admin?${new URLSearchParams({ tab, ...(search && { search }) })}`);
  }, [tab, search]);
  const Shown = TABS[tab];
  const { value: me } = useLoaded(loadMe, [changes.value]);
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
      {me?.isOperator && <KeepOffer moment="operator" subject={me.id} />}
      <dl class={`panel ${styles.figures}`}>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="quiet small">{name}</dt>
            <dd>{figure ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {tab !== "Server" && <ServerAlerts onOpen={() => setTab("Server")} />}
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
      {me?.isOperator ? (
        <TextLink label={`Signed in as ${named(me.name)}`} href="me" />
      ) : (
        <TextLink label="Sign out" onClick={signOut} />
      )}
    </>
  );
}
