export { racerColour, teamColour } from "@tilerace/protocol";

export const CREAM = "#fff8e7";
export const GOLD = "#ffd23f";
export const ALARM = "#ff5a45";
export const HINT_BLUE = "#2fb4ff";
