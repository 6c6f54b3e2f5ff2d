// A file of its own, so that the optimal solver is fetched only once a solve is over.
export { parOf } from "@tilerace/engine";
