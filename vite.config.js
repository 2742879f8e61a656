import { defineConfig } from "vitest/config";
import { parse } from "yaml";

const yaml = {
  name: "yaml",
  transform: (text, id) => (id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(parse(text))}`, map: null } : null),
};

export default defineConfig({
  plugins: [yaml],
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
});
