// Loaded into a server that is being measured. It is plain JavaScript, so that no type stripper adds to the memory.
let [peak, pause, worked] = [0, 0, 0];

/** A pause is counted in the thread's own time, so that other programs on the machine add nothing to it. */
function sample() {
  const { user, system } = process.threadCpuUsage();
  const now = (user + system) / 1000;
  pause = Math.max(pause, now - worked);
  worked = now;
  peak = Math.max(peak, process.memoryUsage.rss());
}

setInterval(sample, 5).unref();

process.on("SIGURG", () => {
  sample();
  console.log(`probe ${JSON.stringify({ rss: process.memoryUsage.rss(), peak, pause })}`);
  peak = pause = 0;
});
