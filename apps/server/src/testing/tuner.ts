import { ApiError } from "@tilerace/client";

/** Calls a table's broadcast as its routes would. `lagOf` gives a route's time on the way there, and on the way back. */
export function tunerFor(table, lagOf = () => [0, 0]) {
  const sleep = (millis) => new Promise((resolve) => table.clock.after(millis, resolve));
  async function answer(route, { id, body }) {
    const { broadcaster } = table.runner;
    if (body) return { wait: broadcaster.count(body.tape, body.ticket, "192.0.2.1", body.isLeaving) };
    if (!id) return (await broadcaster.tuneIn()).value;
    const [tape, number] = id.split("-");
    const json = await broadcaster.read(route.split("/")[2], tape, Number(number));
    if (!json) throw new ApiError("not-found");
    return JSON.parse(json);
  }
  async function call(route, input) {
    const [there, back] = lagOf(route);
    await sleep(there);
    const reply = await answer(route, input);
    await sleep(back);
    return reply;
  }
  return { call, callShared: call };
}

/** Moves a table's clock on in short steps, and lets the promises run between them. */
export async function runFor({ clock }, millis, step = 10) {
  for (const until = clock.now() + millis; clock.now() < until;) {
    clock.advance(step);
    await new Promise(setImmediate);
  }
}
