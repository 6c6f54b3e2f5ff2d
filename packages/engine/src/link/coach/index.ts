export * from "./blind-spots.ts";
export * from "./drill.ts";
export { LINK_KINDS, type LinkKind, type OpenPair } from "./kinds.ts";
export * from "./searches.ts";
