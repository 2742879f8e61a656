import { sheetSvg } from "../art/sheet";
import { kindOf } from "../plan/kind";
import type { Dungeon } from "../plan/model";
import { InputError, quote } from "../text/input-error";
import { dungeonFile } from "./dungeon-file";
import { MAX_PICTURE_SIDE, type Picture, type Rasteriser } from "./picture";
import { printablePage } from "./printable";
import { universalVtt } from "./universal-vtt";

export const FORMATS = ["svg", "png", "uvtt", "html", "json"] as const;
export type Format = (typeof FORMATS)[number];

export interface ExportedFile {
  name: string;
  /** Its media type. */
  type: string;
  content: string | Uint8Array;
}

/** A sheet's own size is for the screen. This makes 50 pixels to a cell. */
const SHEET_ZOOM = 2.5;
const AUDIENCES = ["gm", "player"] as const;

/** The formats that suit a dungeon: Universal VTT knows only rooms on squares. */
export const formatsFor = (plan: Pick<Dungeon, "grid" | "style">): Format[] =>
  FORMATS.filter((format) => format !== "uvtt" || (!plan.grid && kindOf(plan).indoors));

export function checkFormats(names: readonly string[]): Format[] {
  const stray = names.find((name) => !FORMATS.some((format) => format === name));
  if (stray !== undefined) throw new InputError("export.format", { value: quote(stray), known: FORMATS.join(", ") });
  return FORMATS.filter((format) => names.includes(format));
}

/** Throws an `InputError` unless all the formats suit a dungeon of this look. */
export function checkSuited(formats: readonly Format[], look: Pick<Dungeon, "grid" | "style">): void {
  if (formats.includes("uvtt") && !formatsFor(look).includes("uvtt")) throw new InputError("export.hexes");
}

function enlarged(svg: string): Picture {
  const [size = "", across = "", down = ""] = /width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  const zoom = Math.min(SHEET_ZOOM, MAX_PICTURE_SIDE / Math.max(Number(across), Number(down)));
  const [width, height] = [Math.round(Number(across) * zoom), Math.round(Number(down) * zoom)];
  return { svg: svg.replace(size, `width="${width}" height="${height}"`), width, height };
}

/** Every file of some formats. If one of them does not suit the dungeon, it throws an `InputError` before making any. */
export async function exportFiles(
  dungeon: Dungeon,
  formats: readonly Format[],
  rasterise: Rasteriser,
): Promise<ExportedFile[]> {
  checkSuited(formats, dungeon);
  const wants = (format: Format): boolean => formats.includes(format);
  const files: ExportedFile[] = [];
  const add = (name: string, type: string, content: ExportedFile["content"]): void => {
    files.push({ name, type, content });
  };
  // One picture at a time, because each may take hundreds of megabytes to draw.
  for (const level of dungeon.levels) {
    const stem = `level-${level.number}`;
    for (const audience of wants("svg") || wants("png") ? AUDIENCES : []) {
      const sheet = sheetSvg(dungeon, level.number, audience);
      if (wants("svg")) add(`${stem}.${audience}.svg`, "image/svg+xml", sheet);
      if (wants("png")) add(`${stem}.${audience}.png`, "image/png", await rasterise(enlarged(sheet)));
    }
    if (wants("uvtt")) add(`${stem}.dd2vtt`, "application/octet-stream", await universalVtt(dungeon, level, rasterise));
  }
  if (wants("html")) add("dungeon.html", "text/html", printablePage(dungeon));
  if (wants("json")) add("dungeon.json", "application/json", dungeonFile(dungeon));
  return files;
}
