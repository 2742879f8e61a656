// Node 20 cannot run our source, which is TypeScript and imports YAML. Whatever needs it unbuilt loads it here.
import { resolve } from "node:path";
import { runnerImport } from "vite";
import { parse } from "yaml";

const root = resolve(import.meta.dirname, "..");

/** @type {import("vite").Plugin} */
export const yaml = {
  name: "yaml",
  transform: {
    filter: { id: /\.yaml$/ },
    handler: (text) => ({ code: `export default ${JSON.stringify(parse(text))}`, map: null }),
  },
};

/**
 * Runs a file and gives its exports.
 * @param {string} path From the root of the checkout.
 */
export async function load(path) {
  const { module } = await runnerImport(resolve(root, path), { root, plugins: [yaml] });
  return module;
}
