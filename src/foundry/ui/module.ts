export const MODULE_ID = "tabledelve";

/** What this module keeps in a document's flags, beside the saved plan. */
interface OurFlags {
  instance?: string;
  /** Which of our compendium tables this is, or is a copy of. */
  id?: string;
  imported?: boolean;
  /** On a table that the GM pasted: the id that links know it by. */
  pasted?: string;
  /** The solo setting that a table was made from. */
  setting?: string;
  /** Which of a dungeon's own tables this is. */
  kind?: string;
  level?: number;
  doorway?: string;
  /** On the scenes of a dungeon that was created to be explored. */
  exploring?: boolean;
  role?: string | null;
  /** The unexplored way between levels that a region covers. */
  exit?: string | null;
  /** On a journal, until Create has written everything: the id of the GM who pressed it. */
  creating?: string;
  /** On a journal: the change that is under way, what the GM has deleted, and other GMs' orders by user id. */
  pending?: string;
  deleted?: string;
  asked?: Record<string, string>;
  /** The solo campaign that a journal or a scene belongs to, the site that a scene shows, and the last step. */
  solo?: string;
  site?: number;
  play?: string;
  /** On what a self-check made: the id of the GM who ran it. */
  selfCheck?: string;
  stamp?: { fields: string; hash: string };
}

/** Takes a document or its data. */
export function ourFlags(document: object | undefined): OurFlags {
  return (document as { flags?: { [MODULE_ID]?: OurFlags } } | undefined)?.flags?.[MODULE_ID] ?? {};
}

/** The paths of the templates in one folder, by name. */
export const templatesIn =
  (folder: string) =>
  (name: string): string =>
    `modules/${MODULE_ID}/templates/${folder}/${name}.hbs`;

export const runningGeneration = (): 13 | 14 => (game.release.generation >= 14 ? 14 : 13);

/** Of the GMs online, the one whose client acts for them all. */
export const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;

/** Whether work that a GM began before this client joined has stopped for good. Another GM online may still be at it. */
export const isAbandonedBy = (userId: string): boolean => userId === game.user.id || !game.users.get(userId)?.active;
