import { globSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";

/** Names a built class by its module's index and its own, such as `c1f_3`. Development keeps Vite's readable names. */
export const shortClassNames: Plugin = {
  name: "short-class-names",
  apply: "build",
  config() {
    const root = import.meta.dirname;
    const files = globSync("src/**/*.module.css", { cwd: root }).map((file) => resolve(root, file));
    const modules = new Map(files.toSorted().map((file, index) => [file, { index, names: new Set<string>() }]));
    function generateScopedName(name: string, file: string): string {
      const { index, names } = modules.get(resolve(file))!;
      return `c${index.toString(36)}_${[...names.add(name)].indexOf(name)}`;
    }
    return { css: { modules: { generateScopedName } } };
  },
};
