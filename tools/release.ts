import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "oxfmt";
import { InputError, quote } from "../src/text/input-error";
import { t } from "../src/text/translate";

const NUMBER = String.raw`(?:0|[1-9]\d{0,8})`;
const LABEL = String.raw`(?:${NUMBER}|\d*[a-z-][a-z\d-]*)`;
const VERSION = new RegExp(String.raw`^v?(${NUMBER}\.${NUMBER}\.${NUMBER}(?:-${LABEL}(?:\.${LABEL})*)?)$`, "i");
const MAX_LENGTH = 200;
/** As in .oxfmtrc.jsonc, so that the stamped files pass the lint. */
const STYLE = { printWidth: 120, sortPackageJson: false };

function checkVersion(text: string): string {
  const [, version] = (text.length <= MAX_LENGTH && VERSION.exec(text)) || [];
  if (version) return version;
  throw new InputError("release.version", { value: quote(text) });
}

const HOST = String.raw`[a-z\d-]+(?:\.[a-z\d-]+)+`;
const PATH = String.raw`(?<owner>[a-z\d][\w-]*)/(?<name>(?!\.*(?:\.git)?/?$)[\w.-]+?)(?:\.git)?/?`;
/** The port of an ssh address is not the web's. */
const ADDRESSES = [
  "",
  String.raw`(?:git\+)?https://(?<host>${HOST}(?::\d+)?)/`,
  String.raw`(?:git\+)?ssh://git@(?<host>${HOST})(?::\d+)?/`,
  String.raw`git@(?<host>${HOST}):`,
].map((start) => new RegExp(`^${start}${PATH}$`, "i"));

/** The repository's web page. */
function checkRepository(text: string): string {
  if (/https?:\/\/[^/]*@/i.test(text)) throw new InputError("release.password");
  const parts = text.length <= MAX_LENGTH && ADDRESSES.map((form) => form.exec(text)?.groups).find(Boolean);
  if (parts) return `https://${parts.host?.toLowerCase() ?? "github.com"}/${parts.owner}/${parts.name}`;
  throw new InputError("release.address", { value: quote(text) });
}

const addressesOf = (url: string, version: string): Record<string, string> & { manifest: string } => ({
  url,
  bugs: `${url}/issues`,
  readme: `${url}/blob/v${version}/README.md`,
  // Foundry looks here for updates, so it names no version.
  manifest: `${url}/releases/latest/download/module.json`,
  download: `${url}/releases/download/v${version}/tabledelve.zip`,
});

interface Json {
  packages?: Record<string, object>;
}

/** Stamps the checkout at `root` and builds it. If `build` says that it failed, the stamps are taken back. */
export async function release(args: readonly string[], root: string, build: () => boolean): Promise<string> {
  const [givenVersion, repository, stray] = args;
  if (givenVersion === undefined || repository === undefined || stray !== undefined)
    throw new InputError("release.usage");
  const version = checkVersion(givenVersion);
  const url = checkRepository(repository);
  const addresses = addressesOf(url, version);
  const stamps: Record<string, (json: Json) => object> = {
    "module.json": () => ({ version, ...addresses }),
    "package.json": () => ({ version }),
    "package-lock.json": ({ packages }) => ({ version, packages: { ...packages, "": { ...packages?.[""], version } } }),
  };
  const files = await Promise.all(
    Object.entries(stamps).map(async ([name, stamp]) => {
      const filepath = join(root, name);
      const before = readFileSync(filepath, "utf8");
      const json = JSON.parse(before) as Json;
      const text = JSON.stringify({ ...json, ...stamp(json) }, null, 2);
      return { filepath, before, after: (await format(name, text, STYLE)).code };
    }),
  );
  try {
    for (const { filepath, after } of files) writeFileSync(filepath, after);
    if (!build()) throw new InputError("release.build");
  } catch (error) {
    for (const { filepath, before } of files) writeFileSync(filepath, before);
    throw error;
  }
  return t("cli.released", { version, url, manifest: addresses.manifest });
}
