// Each folder of test/fixtures/ holds what one release saved. Fixtures are never regenerated or edited: users have such
// files and journals. If one stops opening, add a migration. A release that saves anything new adds a folder.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../fixtures/", import.meta.url);

export const RELEASES = readdirSync(FOLDER).filter((name) => /^\d/.test(name));
export const fixture = (release, file) => readFileSync(new URL(`${release}/${file}`, FOLDER), "utf8");

export const rulesetsIn = (release) =>
  readdirSync(new URL(release, FOLDER)).flatMap((file) => /^(.+)\.dungeon\.json$/.exec(file)?.[1] ?? []);
