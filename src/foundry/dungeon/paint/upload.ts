import { MODULE_ID } from "../../../documents/flags";
import { InputError, reasonOf } from "../../../text/input-error";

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
export async function pictureFolder(): Promise<string> {
  if (!game.user.can("FILES_UPLOAD")) throw new InputError("paint.permission");
  let folder = `worlds/${game.world.id}`;
  for (const name of [MODULE_ID, "maps"]) {
    folder += `/${name}`;
    await ensureFolder(folder);
  }
  return folder;
}

/** Gives the file's path, which only the server knows. */
export async function upload(folder: string, file: File): Promise<string> {
  // A refusal does not throw.
  const answer = (await picker().upload(SOURCE, folder, file, {}, { notify: false })) as { path?: string } | undefined;
  if (!answer?.path) throw new InputError("paint.refused", { folder, size: Math.ceil(file.size / 1024) });
  return answer.path;
}
