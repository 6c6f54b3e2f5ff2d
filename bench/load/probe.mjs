// Loaded into a server that is being measured. It is plain JavaScript, so that no type stripper adds to the memory.
function report() {
  const [cpuMicros, threadMicros] = [process.cpuUsage(), process.threadCpuUsage()].map((cpu) => cpu.user + cpu.system);
  const { rss, heapUsed, external } = process.memoryUsage();
  const busyMillis = performance.eventLoopUtilization().active;
  console.log(`probe ${JSON.stringify({ cpuMicros, threadMicros, busyMillis, rss, heap: heapUsed + external })}`);
}

// Colyseus takes SIGUSR2 for a stop, and Node takes SIGUSR1.
process.on("SIGURG", report);
process.on("SIGWINCH", () => {
  // The first collection only marks the buffers that the second frees.
  globalThis.gc();
  globalThis.gc();
  report();
});
