import { range } from "@tilerace/engine";
import { enter, newGuest } from "./socket.ts";

// A process of its own: in the racers' process, reading a thousand sockets would pass for the server's delay.
const [site = "", code = "", count] = process.argv.slice(2);
const movesSeen = range(Number(count)).map(() => 0);

for (const index of movesSeen.keys()) {
  const socket = await enter(newGuest(site), code, true);
  socket.onJson = (json) => (movesSeen[index]! += json.split('"type":"move"').length - 1);
  await socket.joined;
}

process.on("message", () => process.send!(Math.min(...movesSeen)));
process.on("disconnect", () => process.exit());
process.send!("watching");
