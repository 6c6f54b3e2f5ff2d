import { isDeepStrictEqual } from "node:util";
import { dialRoom, Player } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { API } from "@tilerace/protocol";
import { onTestFinished } from "vitest";
import { until } from "./live-site.ts";

/** All but those that show nothing: an upload, a write that names no room or race, and a reply of `{}`. */
const ROUTES = Object.values(API)
  .flatMap((routes) => Object.entries(routes))
  .filter(([name, { upload }]) => !upload && /^GET|:code|:id/.test(name))
  .filter(([, { reply }]) => !reply.shape || Object.keys(reply.shape).length > 0);
const BODIES = { "POST replays/:id/ghost": { seat: 0 } };
/** A request that failed for one of these reasons would prove nothing. */
const UNHEARD = ["too-fast", "too-many-guesses", "offline", "server-error"];
/** An event, or a racer's state after one. */
const MOVE = /"type":"move"|"(steps|progress|lastNumber|score)":(0\.|[1-9])/;

/** Someone who tries every way to see the moves of one race. `target` has its `codes`, `room`, `race` and other `ids`. */
export class Onlooker {
  /** The routes and tabs that have shown a move. */
  #found = new Set();
  #tabs = [];

  constructor(site, target, api = site.guest()) {
    Object.assign(this, { site, target, api });
  }

  /** A tab that stays open, and notes whatever its socket is sent. */
  async openTab(label, watch = true) {
    const dial = dialRoom(this.api, this.target.room, () => ({ name: "Onlooker", watch }));
    const overhear = (listener, kind) => (data) => {
      this.#check(label, JSON.stringify(data));
      if (data.type === "alive") tab.isAlive = true;
      listener[kind](data);
    };
    const tab = new Player((to) => dial({ ...to, message: overhear(to, "message"), view: overhear(to, "view") }));
    onTestFinished(() => tab.disconnect());
    this.#tabs.push(tab);
    await until(() => tab.id && tab.room && (watch || tab.me));
    return tab;
  }

  /** Waits until each tab has read all that was sent to it. Gives what has shown a move so far. */
  async readTabs() {
    for (const tab of this.#tabs) {
      tab.isAlive = false;
      await until(() => tab.isAlive || (tab.status === "online" && tab.send({ type: "nudge" })));
    }
    return [...this.#found];
  }

  /** Also tries every route, the replay's previews and a new tab. */
  async tryEverything() {
    const { codes, race, ids } = this.target;
    const tab = await this.openTab("new tab");
    await Promise.all(
      codes.map(async (code) => {
        const tuning = await this.api.call("GET broadcasts/:code", { code });
        const routes = ROUTES.filter(([name]) => name.includes(":code") || code === codes[0]);
        for (const [name, { isCached }] of routes) {
          const candidates = isCached && name.includes(":code") ? idsOn(tuning) : [race, ...ids];
          await Promise.all((name.includes(":id") ? candidates : [""]).map((id) => this.#try(name, { code, id })));
        }
      }),
    );
    for (const page of ["replay", "embed/replay"]) {
      if ((await this.site.page(`${page}/${race}`)).includes("Ann")) this.#found.add(`the preview of ${page}`);
    }
    const picture = await fetch(`${this.site.site}previews/replay/${race}.png`, { redirect: "manual" });
    if (picture.ok) this.#found.add("the replay's picture");
    await picture.arrayBuffer();
    const found = await this.readTabs();
    this.#tabs.splice(this.#tabs.indexOf(tab), 1);
    tab.disconnect();
    return found;
  }

  async #try(name, params) {
    const [method, pattern] = name.split(" ");
    const path = pattern.replaceAll(/:(\w+)/g, (_, param) => ({ game: "link", format: "csv", ...params })[param]);
    const body = method === "GET" ? undefined : (BODIES[name] ?? {});
    const reply = await this.api.request(method, `${path}?live`, body).catch(({ reason }) => {
      if (UNHEARD.includes(reason)) throw new Error(`${name} failed as ${reason}`);
    });
    if (reply === undefined || isDeepStrictEqual(reply, {})) return;
    // A ghost or a picture shows moves without their JSON.
    if (params.id === this.target.race && !name.includes("players/:id")) this.#found.add(name);
    this.#check(name, reply instanceof Blob ? await reply.text() : JSON.stringify(reply));
  }

  #check(way, text) {
    if (MOVE.test(text)) this.#found.add(way);
  }
}

/** The last few numbers that are published, and those that are recorded but not. The very next one would be held. */
function idsOn({ tape, latest, delay }) {
  const numbers = [...range(4).flatMap((each) => [latest - each, latest + delay - each]), latest + 2];
  return numbers.filter((number) => number !== latest + 1).map((number) => `${tape}-${number}`);
}
