/** One for each seat, the most distinct first. All are light enough to read on the dark background. */
const RACER_COLOURS = `
  #ffd23f #5ec8ff #ff8a9b #9be564 #c9a2ff #ffa552 #5ff0d2 #ff9be8 #f4f1de #9fb4ff #d6e04c #ff9478 #7fe3ff #e3b778 #7ee0a0 #e6c3ff
  #ffe899 #a5dcff #ffc2cb #cdf2b0 #b3b0f5 #ffcfa3 #b0f7e8 #f2a7c9 #c9c5a8 #8fc1d6 #b8c46a #e8a598 #6fcfc4 #d9a7e0 #a3cf9c #f5bf42
`
  .trim()
  .split(/\s+/);

const TEAM_COLOURS = ["#ff8a9b", "#5ec8ff", "#ffd23f", "#c9a2ff"];

export function racerColour(colour: number): string {
  return RACER_COLOURS[colour % RACER_COLOURS.length]!;
}

export function teamColour(team: number): string {
  return TEAM_COLOURS[team % TEAM_COLOURS.length]!;
}
