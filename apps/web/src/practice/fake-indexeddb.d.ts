// The package has these types, but does not export them.
declare module "fake-indexeddb/auto";
