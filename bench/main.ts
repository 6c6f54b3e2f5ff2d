/** Each benchmark is a module of this name that runs when it is imported. */
const BENCHMARKS: Record<string, string> = {
  audience: "10,000 viewers behind nginx against 100, and racers beside 2,000 with no proxy (Linux; takes a part)",
  balance: "How close each kind of item makes a race of bots, and how often each bot clears each Journey level",
  classes: "A class's grid for a school year against a tenth of one, and a race meanwhile (build first)",
  cluster: "One, two and three processes on Redis and PostgreSQL, and a kill under load (Linux; takes `small`)",
  coach: "How often Link's coach names a planted blind spot, and one that is not there, on simulated players",
  decks: "Reading lists of 200 and 2,000 pairs, and a race meanwhile (build first)",
  engine: "Listing legal links against the usual algorithm, and dealing",
  guest: "The most that one guest can cost the server, in memory and in pauses (Linux; build first)",
  page: "The page in Chromium: bytes, the answer to a press, frame rate, rest, memory and stalls (build first)",
  lag: "The times recorded for two equally quick racers, one of them 250 ms away",
  learning: "What simulated pupils recall a month on, dealt by need and in rotation (takes `tune`)",
  load: "CPU, p99, memory and capacity as ratios to a bare Colyseus relay, in 15 minutes (takes a part, such as `lobby`)",
  solver: "Both Slide solvers' lengths and times, against a plain IDA* (takes the path of Korf's 100 puzzles)",
  store: "Leaderboard, profile and history queries at 100,000 and a million races, and the bytes per race",
  story: "The chance of winning and the director, on simulated races that nothing was tuned on (takes `fit`)",
  tournament: "A move in a round of 500 against one in a round of 50, and how closely its heats start (build first)",
};

const name = process.argv[2];
if (name !== undefined && Object.hasOwn(BENCHMARKS, name)) {
  await import(`./${name}.ts`);
} else {
  if (name !== undefined) {
    console.error(`There is no benchmark called "${name}".`);
    process.exitCode = 1;
  }
  console.log("npm run bench -- NAME\n");
  for (const [known, purpose] of Object.entries(BENCHMARKS)) console.log(`  ${known.padEnd(12)}${purpose}`);
}
