// Keeping each level's uploaded picture in step with its plan.
import { MODULE_ID } from "../../../documents/flags";
import { isPainted, type Paintings } from "../../../edit/restyle";
import { fileNameFor } from "../../../exports/files";
import { pictureOf, type Picture } from "../../../exports/picture";
import type { Dungeon, Level } from "../../../plan/model";
import { InputError, reasonOf } from "../../../text/input-error";
import { t } from "../../../text/translate";
import type { Progress } from "../../../util/steps";
import { failureOf } from "../../ui/notify";
import { hexOriginOf } from "../../world/database";
import { levelOf, scenesOf } from "../../world/instance";
import { renewThumbnail } from "../../world/thumbnail";
import { rasterise } from "./raster";

const SOURCE = "data";

/** Hosts such as The Forge put in their own. */
const picker = (): typeof foundry.applications.apps.FilePicker => foundry.applications.apps.FilePicker.implementation;

/** Making a folder fails if it exists, too. Looking into it tells the two apart. */
async function ensureFolder(folder: string): Promise<void> {
  try {
    await picker().createDirectory(SOURCE, folder);
  } catch (error) {
    await picker()
      .browse(SOURCE, folder)
      .catch(() => {
        throw new InputError("paint.folder", { folder, reason: reasonOf(error) });
      });
  }
}

/** The folder for pictures, made if need be. It is in the world's, because an update wipes a module's. */
async function pictureFolder(): Promise<string> {
  if (!game.user.can("FILES_UPLOAD")) throw new InputError("paint.permission");
  let folder = `worlds/${game.world.id}`;
  for (const name of [MODULE_ID, "maps"]) {
    folder += `/${name}`;
    await ensureFolder(folder);
  }
  return folder;
}

/** Gives the file's path, which only the server knows. */
async function upload(folder: string, file: File): Promise<string> {
  // A refusal does not throw.
  const answer = (await picker().upload(SOURCE, folder, file, {}, { notify: false })) as { path?: string } | undefined;
  if (!answer?.path) throw new InputError("paint.refused", { folder, size: Math.ceil(file.size / 1024) });
  return answer.path;
}

function stillTrue(before: Dungeon, { number }: Level, { svg }: Picture): string | undefined {
  const old = before.levels.find((level) => level.number === number);
  return old?.painting && pictureOf(before, old, hexOriginOf(before)).svg === svg ? old.painting : undefined;
}

async function fileOf({ name }: Dungeon, { number }: Level, picture: Picture): Promise<File> {
  const blob = await rasterise(picture, "image/webp");
  // Foundry caches textures by path, so no name is used twice.
  const file = `level-${number}-${foundry.utils.randomID()}.${blob.type.replace("image/", "")}`;
  return new File([blob], fileNameFor(name, file), { type: blob.type });
}

function warningFor({ levels }: Dungeon, paths: Paintings["paths"], failure: string): string {
  const bare = levels.map(({ number }) => number).filter((number) => !paths[number]);
  const which = levels.length === 1 ? "only" : bare.length === 1 ? "one" : "many";
  return `${t(`paint.bare.${which}`, { levels: bare.join(", ") })} ${failure}`;
}

/** Uploads the pictures that `dungeon` needs and `before` does not have. It gives up uploading at the first failure. */
export async function paint(dungeon: Dungeon, before?: Dungeon, onProgress?: Progress): Promise<Paintings> {
  const paths: Paintings["paths"] = {};
  let folder: string | undefined;
  let failure: string | undefined;
  for (const level of isPainted(dungeon) ? dungeon.levels : []) {
    onProgress?.((level.number - 0.5) / dungeon.levels.length);
    const picture = pictureOf(dungeon, level, hexOriginOf(dungeon));
    paths[level.number] = before && stillTrue(before, level, picture);
    if (paths[level.number] || failure) continue;
    try {
      folder ??= await pictureFolder();
      paths[level.number] = await upload(folder, await fileOf(dungeon, level, picture));
    } catch (error) {
      failure = failureOf("paint.failed", error);
    }
  }
  return { paths, warning: failure && warningFor(dungeon, paths, failure) };
}

/** It changes when a level's thumbnail must, and is missing if the plan has no such level. */
function lookOf(scene: Scene, dungeon?: Dungeon): string | undefined {
  const level = dungeon?.levels.find(({ number }) => number === levelOf(scene));
  return level && `${dungeon?.options.style} ${level.painting}`;
}

/** For the scenes that are new since `before`, or have another picture or style. */
export async function renewThumbnails(instance: string, dungeon: Dungeon, before?: Dungeon): Promise<void> {
  for (const scene of scenesOf(instance)) {
    const look = lookOf(scene, dungeon);
    if (look && look !== lookOf(scene, before)) await renewThumbnail(scene);
  }
}
