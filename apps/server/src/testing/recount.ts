// A contest's standings, counted the slow and obvious way from the races that were played. It shares no code with
// the formats.

/** Whether one run is strictly better than another, in a plain race. */
function beats(one, other) {
  if (one.outcome === "absent") return false;
  if (other.outcome === "absent") return true;
  if ((one.outcome === "gave-up") !== (other.outcome === "gave-up")) return other.outcome === "gave-up";
  if (one.time !== other.time) return other.time === undefined || one.time < other.time;
  return one.progress > other.progress;
}

function byPlace(results, points) {
  for (const round of new Set(results.map((result) => result.round))) {
    const came = results
      .filter((result) => result.round === round)
      .flatMap((result) => result.runs)
      .filter((run) => run.outcome !== "absent");
    for (const run of came) {
      if (run.outcome === "played" || (run.outcome === "cut-short" && run.progress > 0))
        points[run.entrant] += came.filter((other) => !beats(other, run)).length;
    }
  }
}

const ownResults = (results, entrant, round) =>
  results.filter((result) => result.round === round && result.runs[0]?.entrant === entrant);

/** An entrant's runs on a board, in the last try in which they cleared it, or else in the last in which they saw it. */
function countedRuns(results, entrant, round) {
  const own = ownResults(results, entrant, round);
  const cleared = own.filter(({ runs }) => runs[0].time !== undefined);
  const counted = Math.max(...(cleared.length > 0 ? cleared : own).map((result) => result.try ?? 1));
  return own.filter((result) => (result.try ?? 1) === counted).map(({ runs }) => runs[0]);
}

function challenge(results, points, { isUnranked }) {
  const isFirstSight = ({ round, runs: [run] }) => run && countedRuns(results, run.entrant, round)[0] === run;
  if (!isUnranked) byPlace(results.filter(isFirstSight), points);
}

/** One entrant's mark for homework. */
export function recountMark({ rounds, results, entrants }, entrant) {
  const mark = { status: "not-started", boards: 0, boardsLeft: rounds, correct: 0, mistakes: 0 };
  for (let round = 0; round < rounds; round++) {
    const runs = countedRuns(results, entrant, round);
    if (runs.length > 0) mark.status = "part-done";
    if (runs.some((run) => run.time !== undefined)) mark.boards++;
    mark.correct += Math.max(0, ...runs.map((run) => run.answers.correct));
    for (const run of runs) mark.mistakes += run.answers.mistakes;
    const latest = ownResults(results, entrant, round).filter((result) => result.try === entrants[entrant].tries);
    if (latest.some((result) => result.runs[0].outcome !== "cut-short")) mark.boardsLeft--;
  }
  return mark.boards === rounds ? { ...mark, status: "done" } : mark;
}

function arena(results, points) {
  const history = points.map(() => "");
  for (const { runs } of results) {
    for (const [run, rival] of [runs, runs.toReversed()]) {
      const isWin = beats(run, rival);
      if (isWin) points[run.entrant] += history[run.entrant].endsWith("ww") ? 4 : 2;
      else if (!beats(rival, run) && run.outcome === "played") points[run.entrant] += 1;
      history[run.entrant] += isWin ? "w" : "-";
    }
  }
}

/** In each round the best line left meets the worst, and a winner takes over the better of the two lines. */
function knockout(results, points, { seeds, rounds: bestOf }) {
  const out = new Set();
  let lines = [...seeds];
  while (Math.log2(lines.length) % 1 !== 0) lines.push(undefined);

  for (let round = 0; lines.length > 1; round++) {
    lines = lines.slice(0, lines.length / 2).map((one, line) => {
      const other = lines[lines.length - 1 - line];
      if (other === undefined) return one;

      const better = seeds.indexOf(one) < seeds.indexOf(other) ? one : other;
      const wins = { [one]: 0, [other]: 0 };
      let hasTied = false;
      for (const { runs } of results.filter(
        (each) => each.round === round && each.runs.some((run) => run.entrant === one),
      )) {
        if (!runs.some((run) => run.entrant === other)) throw new Error(`${one} met someone other than ${other}`);
        if (Math.max(wins[one], wins[other]) * 2 > bestOf) throw new Error("A match went on after it was won");
        const [a, b] = runs;
        if (beats(a, b)) wins[a.entrant]++;
        else if (beats(b, a)) wins[b.entrant]++;
        else if (hasTied || (a.outcome !== "played" && b.outcome !== "played")) wins[better]++;
        else hasTied = true;
      }
      if (Math.max(wins[one], wins[other]) * 2 <= bestOf) throw new Error("A match was left open");
      out.add(wins[one] > wins[other] ? other : one);
      return wins[one] > wins[other] ? one : other;
    });
    for (const winner of lines) points[winner]++;
  }
  return out;
}

/** By entrant. The `hidden` take no place. */
export function recount({ format, entrants, seeds, rounds, isUnranked }, results, hidden = []) {
  const points = entrants.map(() => 0);
  const count = { rounds: byPlace, challenge, arena, knockout }[format];
  const placed = results.map((each) => ({ ...each, runs: each.runs.filter((run) => !hidden.includes(run.entrant)) }));
  const out =
    count([byPlace, challenge].includes(count) ? placed : results, points, { seeds, rounds, isUnranked }) ?? new Set();
  const outcomesOf = (entrant) =>
    results.flatMap(({ runs }) => runs.filter((run) => run.entrant === entrant).map((run) => run.outcome)).join();
  const neverCame = entrants.map(
    (_, entrant) =>
      format === "knockout" && /absent/.test(outcomesOf(entrant)) && !/played|idle|gave-up/.test(outcomesOf(entrant)),
  );
  for (const entrant of entrants.keys()) if (neverCame[entrant]) points[entrant] = 0;

  const shown = [...entrants.keys()].filter((entrant) => !hidden.includes(entrant));
  const isAhead = (other, entrant) =>
    neverCame[other] !== neverCame[entrant]
      ? neverCame[entrant]
      : points[other] > points[entrant] || (points[other] === points[entrant] && out.has(entrant) && !out.has(other));
  return Object.fromEntries(
    shown.map((entrant) => [
      entrant,
      { points: points[entrant], place: 1 + shown.filter((other) => isAhead(other, entrant)).length },
    ]),
  );
}

/** `points` is by name. Gives each name its points and its place. */
function withPlaces(points) {
  const all = Object.values(points);
  return Object.fromEntries(
    Object.entries(points).map(([name, own]) => [
      name,
      { points: own, place: 1 + all.filter((each) => each > own).length },
    ]),
  );
}

/** A tournament's teams, by number, from its entrants' standings. */
export function recountTeams({ entrants }, standings) {
  const points = {};
  for (const team of [0, 1, 2, 3]) {
    const own = Object.keys(standings).filter((entrant) => entrants[entrant].team === team);
    const total = own.reduce((sum, entrant) => sum + standings[entrant].points, 0);
    if (own.length > 0) points[team] = Math.round((total * 10) / own.length) / 10;
  }
  return withPlaces(points);
}

/** In a room's race, whose racers have a `name`, `team`, `gaveUp`, `time`, `progress`, `score` and `steps`. */
function isAheadIn({ mode }, one, other) {
  if (one.gaveUp !== other.gaveUp) return other.gaveUp;
  if (mode === "grab") return one.score > other.score;
  if (one.time !== other.time) return other.time === undefined || one.time < other.time;
  return one.progress > other.progress;
}

/** The team that won a race, if one did. */
function winningTeamOf({ racers, length }) {
  const teams = [...new Set(racers.map(({ team }) => team))].flatMap((team) => {
    const own = racers.filter((racer) => racer.team === team);
    const mean = (figure) => own.reduce((sum, racer) => sum + figure(racer), 0) / own.length;
    const [progress, time] = [mean((racer) => racer.progress), Math.round(mean((racer) => racer.time ?? length))];
    return own.every((racer) => racer.gaveUp) ? [] : [{ team, progress, time }];
  });
  const isAhead = (one, other) =>
    Math.abs(one.progress - other.progress) > 1e-6 ? one.progress > other.progress : one.time < other.time;
  return teams.find((one) => teams.every((other) => other === one || isAhead(one, other)))?.team;
}

/** A room's contest: its racers by name, a series' teams by number, and whether it is over. The `hidden` take no place. */
export function recountRoom({ party, series, rules }, races, hidden) {
  const [points, teamWins] = [{}, {}];
  for (const race of races) {
    const team = rules?.teams ? winningTeamOf(race) : undefined;
    for (const racer of race.racers) {
      const rivals = race.racers.filter((other) => other !== racer);
      const placed = rivals.filter((other) => !hidden.includes(other.name));
      const ahead = placed.filter((other) => isAheadIn(race, other, racer)).length;
      const hasPlayed = !racer.gaveUp && racer.steps > 0;
      const isWinner = rules?.teams
        ? racer.team === team
        : !racer.gaveUp && rivals.every((other) => isAheadIn(race, racer, other));

      points[racer.name] ??= 0;
      if (series) points[racer.name] += Number(isWinner);
      else if (hasPlayed) points[racer.name] += party ? [15, 12, 10, 8, 7, 6, 5, 4][ahead] : placed.length + 1 - ahead;
      if (rules?.teams) teamWins[racer.team] ??= 0;
    }
    if (team !== undefined) teamWins[team]++;
  }
  const isOver = party
    ? races.length === 5
    : !!series && Object.values(rules?.teams ? teamWins : points).includes(series);
  for (const name of hidden) delete points[name];
  return { racers: withPlaces(points), teams: withPlaces(teamWins), isOver };
}
