import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { release } from "../../tools/release";
import { InputError } from "../../src/text/input-error";

const STAMPED = ["module.json", "package.json", "package-lock.json"];

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  for (const name of STAMPED) copyFileSync(name, join(root, name));
});
afterEach(() => rmSync(root, { recursive: true }));

const textsIn = (folder) => STAMPED.map((name) => readFileSync(join(folder, name), "utf8"));
const stamped = () => textsIn(root).map((text) => JSON.parse(text));

it("stamps the version and the addresses before it builds, and nothing else", async () => {
  const [manifest, project, lock] = stamped();
  let built;
  await release(["v1.2.0", "ann/delve"], root, () => Boolean((built = stamped())));
  lock.packages[""].version = "1.2.0";
  expect(built).toEqual([
    {
      ...manifest,
      version: "1.2.0",
      url: "https://github.com/ann/delve",
      bugs: "https://github.com/ann/delve/issues",
      readme: "https://github.com/ann/delve/blob/v1.2.0/README.md",
      manifest: "https://github.com/ann/delve/releases/latest/download/module.json",
      download: "https://github.com/ann/delve/releases/download/v1.2.0/tabledelve.zip",
    },
    { ...project, version: "1.2.0" },
    { ...lock, version: "1.2.0" },
  ]);
  expect(stamped()).toEqual(built);
});

it.each([
  ["https://github.com/ann/my.delve", "https://github.com/ann/my.delve"],
  ["https://GitHub.com/Ann/delve.git/", "https://github.com/Ann/delve"],
  ["git+https://git.example:8443/ann/delve.git", "https://git.example:8443/ann/delve"],
  ["git@github.com:ann/delve.git", "https://github.com/ann/delve"],
  ["ssh://git@git.example:2222/ann/delve", "https://git.example/ann/delve"],
])("reads the address %s", async (address, url) => {
  await release(["2.0.0-beta.1", address], root, () => true);
  expect(stamped()[0]).toMatchObject({ url, download: `${url}/releases/download/v2.0.0-beta.1/tabledelve.zip` });
});

const BAD_VERSIONS = ["", "1.2", "01.2.3", "-1.2.3", "1.2.3-", "1.2.3-01", "1.2.3+a", "1.2.3\n", "latest", "<b>"];
const BAD_ADDRESSES = ["", "ann", "ann/", "../..", "ann/..", "ann/.git", "a b/c", "github.com/ann", "<b>/<i>"];

it.each([
  ...[[], ["1.2.3"], ["1.2.3", "ann/delve", "more"]].map((args) => [args, /Give a version and a repository/]),
  ...BAD_VERSIONS.map((version) => [[version, "ann/delve"], /version must be/]),
  ...BAD_ADDRESSES.map((address) => [["1.2.3", address], /repository must be/]),
  [["1.2.3", "http://github.com/ann/delve"], /repository must be/],
  [["1.2.3", "https://github.com/ann/delve/tree/main"], /repository must be/],
  [["1.2.3", "https://ann:word@github.com/ann/delve"], /^(?!.*ann:word).*password/],
])("refuses %j, and neither writes nor builds", async (args, cause) => {
  const build = vi.fn();
  const error = await release(args, root, build).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
  expect(build).not.toHaveBeenCalled();
  expect(textsIn(root)).toEqual(textsIn("."));
});

it("takes the stamps back when the build fails", async () => {
  await expect(release(["9.9.9", "ann/delve"], root, () => false)).rejects.toThrow(/build failed/);
  expect(textsIn(root)).toEqual(textsIn("."));
});
