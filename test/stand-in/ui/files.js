/** Hands the browser a download, as Foundry's own does. */
export function saveDataToFile(data, type, filename) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
}

/** The server's files. A test may set `refuses` to "upload" or "folder". */
export const storage = { folders: new Set(["worlds/stand-in"]), files: new Map(), refuses: undefined };

export class FilePicker {
  static implementation = this;

  static async browse(_source, target) {
    if (!storage.folders.has(target)) throw new Error(`Directory ${target} does not exist`);
    return { target };
  }

  static async createDirectory(_source, target) {
    if (storage.folders.has(target)) throw new Error("EEXIST: file already exists");
    if (storage.refuses === "folder") throw new Error("EACCES: permission denied");
    if (!storage.folders.has(target.replace(/\/[^/]*$/, ""))) throw new Error("ENOENT: no such file or directory");
    storage.folders.add(target);
    return target;
  }

  /** A refusal does not throw. */
  static async upload(_source, folder, file) {
    if (storage.refuses === "upload" || !storage.folders.has(folder)) return false;
    const path = `${folder}/${file.name}`;
    storage.files.set(path, file);
    return { status: "success", path };
  }
}
