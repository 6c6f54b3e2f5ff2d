import { judgeChances, reportChances, type Judged } from "./story/chances.ts";
import { judgeDirector, reportDirector, type Directed } from "./story/director.ts";
import { fitWeights } from "./story/fit.ts";
import { playRace, type Family } from "./story/races.ts";

const RACES = 12_000;

function report(family: Family): void {
  const judged: Judged[] = [];
  const directed: Directed[] = [];
  for (let index = 0; index < RACES; index++) {
    const race = playRace(family, index);
    judged.push(...judgeChances(race, `${family} ${index}`));
    directed.push(...judgeDirector(race.story));
  }
  console.log(`${RACES} simulated races between bots, on the ${family} seeds\n`);
  // The races are seeded and take no real time, so a miss is never the machine's fault.
  if ([reportChances(judged), reportDirector(directed)].includes(false)) process.exitCode = 1;
}

const asked = process.argv[3];
if (asked === "fit") fitWeights();
else report(asked === "tuning" ? "tuning" : "held-out");
