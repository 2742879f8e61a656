import { existsSync, lstatSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { id } from "../module.json";
import { reasonFor } from "../src/node/command";
import { InputError } from "../src/text/input-error";
import { t } from "../src/text/translate";

/** `folder` is the user data folder, or its Data or Data/modules. */
function modulesFolder(folder: string): string {
  const candidates = [join(folder, "Data", "modules"), join(folder, "modules"), folder];
  const found = candidates.find((path) => basename(path) === "modules" && existsSync(path));
  if (found) return found;
  throw new InputError("link.notData", { folder });
}

/** Has Foundry load the built module at `target`. It replaces an earlier link, and never a folder or a file. */
export function link([folder, stray]: readonly string[], target: string, from: string): string {
  if (!folder || stray !== undefined) throw new InputError("link.usage");
  const modules = modulesFolder(resolve(from, folder));
  if (!existsSync(join(target, "module.json"))) throw new InputError("link.unbuilt", { folder: target });
  const path = join(modules, id);
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isSymbolicLink()) throw new InputError("link.taken", { link: path });
    if (existing) unlinkSync(path);
    // Windows makes a junction without an administrator's rights, and other systems ignore the type.
    symlinkSync(target, path, "junction");
  } catch (error) {
    throw new InputError("cli.unwritable", { folder: modules, reason: reasonFor(error) });
  }
  return t("cli.linked", { link: path, target });
}
