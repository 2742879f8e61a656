export const MODULE_ID = "tabledelve";

/** What this module keeps in a document's flags, beside the saved plan. */
interface OurFlags {
  instance?: string;
  /** Which of our compendium tables this is, or is a copy of. */
  id?: string;
  imported?: boolean;
  /** Which of a dungeon's own tables this is. */
  kind?: string;
  level?: number;
  doorway?: string;
  stamp?: { fields: string; hash: string };
}

/** Takes a document or its data. */
export function ourFlags(document: object | undefined): OurFlags {
  return (document as { flags?: { [MODULE_ID]?: OurFlags } } | undefined)?.flags?.[MODULE_ID] ?? {};
}

export const runningGeneration = (): 13 | 14 => (game.release.generation >= 14 ? 14 : 13);
