// Keeping each level's uploaded picture in step with its plan.
import { isPainted, type Paintings } from "../../../edit/restyle";
import { fileNameFor } from "../../../exports/file-name";
import { pictureOf, type Picture } from "../../../exports/picture";
import type { Dungeon, Level } from "../../../plan/model";
import { t } from "../../../text/translate";
import type { Progress } from "../../../util/slices";
import { failureOf } from "../../ui/notify";
import { hexOriginOf } from "../../world/target";
import { rasterise } from "./raster";
import { pictureFolder, upload } from "./upload";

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
