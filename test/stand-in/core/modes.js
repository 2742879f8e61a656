import { generation } from "./release.js";

/** Who sees a chat message, as this generation names it: the option and setting, the helper, and the values. */
export const MODE =
  generation >= 14
    ? { key: "messageMode", helper: "applyMode", values: ["public", "gm", "blind", "self", "ic"] }
    : { key: "rollMode", helper: "applyRollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] };
