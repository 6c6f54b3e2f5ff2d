// Loaded into a server that is being measured. It is plain JavaScript, so that no type stripper adds to the memory.
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

let [peak, pause, worked] = [0, 0, 0];

/** With that of its picture encoder, less the program files that the two share. One that has ended has no such line. */
function memory() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").match(/\d+/g) ?? [];
  const kilobytes = children.map((pid) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return kilobytes.reduce((bytes, each = 0) => bytes + 1024 * each, process.memoryUsage.rss());
}

/** A pause is counted in the thread's own time, so that other programs on the machine add nothing to it. */
function sample() {
  const { user, system } = process.threadCpuUsage();
  const now = (user + system) / 1000;
  pause = Math.max(pause, now - worked);
  worked = now;
  peak = Math.max(peak, memory());
}

// The store's worker inherits the flag that loads this.
if (isMainThread) setInterval(sample, 5).unref();

process.on("SIGURG", () => {
  sample();
  console.log(`probe ${JSON.stringify({ rss: process.memoryUsage.rss(), peak, pause })}`);
  peak = pause = 0;
});
