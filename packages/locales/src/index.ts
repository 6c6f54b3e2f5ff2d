export type * from "./keys.ts";
export * from "./languages.ts";
export * from "./translate.ts";
