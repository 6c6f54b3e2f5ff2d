import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A way to a server on loopback that delays each direction, and can be stalled or cut. */
export async function slowLink(site, oneWayMillis = 0) {
  const target = new URL(site);
  const sockets = new Set();
  let held;
  let isCut = false;
  const link = { bytesDown: 0 };

  function carry(from, to) {
    const later = (deliver) => setTimeout(() => (held ? held.push(deliver) : deliver()), oneWayMillis);
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(target.port), "127.0.0.1");
    far.on("data", (chunk) => (link.bytesDown += chunk.length));
    carry(near, far);
    carry(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return Object.assign(link, {
    site: Object.assign(new URL(site), { port: proxy.address().port }).href,
    stall: () => (held = []),
    cut,
    mend() {
      const waiting = held ?? [];
      [held, isCut] = [undefined, false];
      for (const deliver of waiting) deliver();
    },
    close() {
      cut();
      proxy.close();
    },
  });
}
