import type { savingRoll } from "../dice/saving-roll";
import type { Target } from "../documents/target";
import type { Dungeon } from "../plan/model";
import type { Request } from "../rulesets/request";
import type { RerollOptions } from "../edit/reroll";

export const features = (): Promise<typeof import("./features")> => import("./features");

/** `game.modules.get("tabledelve").api`. Every call returns a promise, because the code loads on first use. */
export const api = {
  generate: async (request: Request) => (await features()).generate(request),

  toDocuments: async (dungeon: Dungeon, target?: Partial<Target>) => (await features()).documentsHere(dungeon, target),

  unexplored: async (dungeon: Dungeon) => (await features()).unexplored(dungeon),

  explore: async (dungeon: Dungeon, exitId: string) => (await features()).explore(dungeon, exitId),

  rerollRoom: async (dungeon: Dungeon, roomId: string, options?: RerollOptions) =>
    (await features()).rerollRoom(dungeon, roomId, options),

  savingRoll: async (request: Parameters<typeof savingRoll>[0]) => (await features()).savingRoll(request),

  /** For GMs. Resolves to the new `{ scenes, journal }`; if it rejects, the world is as it was. */
  create: async (dungeon: Dungeon) => (await features()).createDungeon(dungeon),

  /** For GMs. Opens the generator's window. */
  open: async () => (await features()).openGenerator(),

  /** For GMs. Opens solo play, at the world's campaigns. */
  solo: async () => (await features()).openSolo(),

  /** For GMs. Opens the window that makes RollTables from text or a file. */
  paste: async () => (await features()).openPaste(),

  /** Rolls a table as a drop on chat does. A table that cannot be rolled gives a notification. */
  roll: async (uuid: string) => (await features()).rollToChat(uuid),
};

export type Api = typeof api;
