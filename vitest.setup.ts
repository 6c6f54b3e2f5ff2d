import { configureGlobal } from "fast-check";

// A fixed seed makes every run of a property test the same run.
configureGlobal({ seed: 2567 });
