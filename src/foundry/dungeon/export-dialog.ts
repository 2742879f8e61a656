import { zipSync, type Zippable } from "fflate";
import { exportFiles, fileNameFor, FORMATS, formatsFor, type ExportedFile, type Format } from "../../exports/files";
import type { Picture } from "../../exports/picture";
import type { Dungeon } from "../../plan/model";
import { html, type Html } from "../../text/html";
import { t } from "../../text/translate";
import { prompt } from "../ui/dialogs";
import { notify, reportFailure, withProgress } from "../ui/notify";
import { rasterise } from "./paint/raster";

/** What the GM ticked last time. */
let ticked: readonly Format[] = ["png"];

function formFor(dungeon: Dungeon): Html {
  const box = (format: Format): Html => {
    const suits = formatsFor(dungeon).includes(format);
    const state = suits ? ticked.includes(format) && "checked" : "disabled";
    return html`<label class="checkbox">
        <input type="checkbox" name="${format}" ${state} />
        ${t(`exporting.formats.${format}.label`)}
      </label>
      <p class="hint">${t(suits ? `exporting.formats.${format}.hint` : "exporting.squaresOnly")}</p>`;
  };
  return html`<div class="tabledelve-formats">${FORMATS.map(box)}</div>
    <p>${t("exporting.zip")} ${dungeon.exploration && t("exporting.seenOnly")}</p>`;
}

const pngOf = async (picture: Picture): Promise<Uint8Array> =>
  new Uint8Array(await (await rasterise(picture, "image/png")).arrayBuffer());

/** Browsers block a run of downloads, so several files go as one. */
function asOne(files: readonly ExportedFile[]): ExportedFile {
  const [first] = files;
  if (first && files.length === 1) return first;
  const entries: Zippable = {};
  for (const { name, content } of files) {
    // A PNG is compressed already.
    entries[name] = typeof content === "string" ? new TextEncoder().encode(content) : [content, { level: 0 }];
  }
  return { name: "export.zip", type: "application/zip", content: zipSync(entries) };
}

/** Asks which files the GM wants of `dungeon`, and downloads them. */
export async function askToExport(dungeon: Dungeon): Promise<void> {
  try {
    const formats = await prompt(t("exporting.title", { name: dungeon.name }), "fa-file-export", {
      content: formFor(dungeon),
      label: "TABLEDELVE.exporting.download",
      read: (data) => FORMATS.filter((format) => data.has(format)),
    });
    if (!formats) return;
    if (!formats.length) return notify("warn", t("exporting.none"));
    ticked = formats;
    const { name, type, content } = await withProgress(
      t("exporting.progress", { name: dungeon.name }),
      async (report) => asOne(await exportFiles(dungeon, formats, pngOf, report)),
    );
    const file = fileNameFor(dungeon.name, name);
    // It puts the data in a Blob, so bytes do as well as text.
    foundry.utils.saveDataToFile(content as string, type, file);
    notify("info", t("exporting.done", { file }));
  } catch (error) {
    reportFailure("change.export.failed", error);
  }
}
