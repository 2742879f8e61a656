import { areaOf, boxOf } from "../../plan/geometry";
import { FEET_PER_CELL, isRoom, type Passage, type Room, type Space } from "../../plan/model";
import { hasString, t, type Values } from "../../text/translate";
import type { Measures } from "./measures";
import { capitalised } from "./prose";

/** The sentence that suits a room's shape, and what fills it. */
function survey({ kind, outline }: Room, measures: Measures): { form: string; values: Values } {
  const [left, top, right, bottom] = boxOf(outline);
  const [wide, deep] = [Math.round(right - left), Math.round(bottom - top)];
  const shape = kind === "rectangle" && wide === deep ? "square" : kind;
  return {
    form: ["square", "rectangle", "circle"].includes(shape) ? shape : "other",
    values: {
      shape: hasString(`key.shapes.${shape}`) ? t(`key.shapes.${shape}`) : capitalised(shape),
      wide: measures.cells(wide),
      deep: measures.cells(deep),
      area: measures.area(areaOf(outline)),
    },
  };
}

function passageSize({ outline, width }: Passage, measures: Measures): string {
  const long = Math.max(1, Math.round(areaOf(outline) / (width / FEET_PER_CELL)));
  return t("key.size.passage", { wide: measures.feet(width), long: measures.cells(long) });
}

/** Shape, size and height, in whole sentences. */
export function sizeOf(space: Space, measures: Measures): string {
  const height = t("key.size.height", { height: measures.feet(space.height) });
  if (!isRoom(space)) return `${passageSize(space, measures)} ${height}`;
  const { form, values } = survey(space, measures);
  return `${t(`key.size.${form}`, values)} ${height}`;
}

/** A few words, for an index. */
export function briefSizeOf(space: Space, measures: Measures): string {
  if (!isRoom(space)) return t("key.size.passageBrief", { wide: measures.feet(space.width) });
  const { form, values } = survey(space, measures);
  return t(form === "circle" ? "key.size.briefRound" : "key.size.brief", values);
}
