// Loaded into a server that is being measured. It is plain JavaScript, so that no type stripper adds to the memory.
function printUsage() {
  const [cpuMicros, threadMicros] = [process.cpuUsage(), process.threadCpuUsage()].map((cpu) => cpu.user + cpu.system);
  const { rss, heapUsed, external } = process.memoryUsage();
  const busyMillis = performance.eventLoopUtilization().active;
  console.log(`probe ${JSON.stringify({ cpuMicros, threadMicros, busyMillis, rss, heap: heapUsed + external })}`);
}

/** The first call starts a CPU profile of the main thread, and the second prints it. */
let profiler;
async function toggleProfile() {
  if (profiler) return console.log(`probe ${JSON.stringify((await profiler.post("Profiler.stop")).profile)}`);
  profiler = new (await import("node:inspector/promises")).Session();
  profiler.connect();
  await profiler.post("Profiler.enable");
  await profiler.post("Profiler.start");
  printUsage();
}

// Colyseus takes SIGUSR2 for a stop, and Node takes SIGUSR1.
process.on("SIGURG", printUsage);
process.on("SIGIO", () => void toggleProfile());
process.on("SIGWINCH", () => {
  // The first collection only marks the buffers that the second frees.
  globalThis.gc();
  globalThis.gc();
  printUsage();
});
