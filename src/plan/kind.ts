// What differs between a dungeon, a station and an overland map. How each is drawn is in `art/kinds.ts`.
import type { Dungeon } from "./model";

export interface PlanKind {
  id: "dungeon" | "station" | "overland";
  /**
   * Whether it is made of rooms with walls and doorways, measured in feet or metres and played by token vision.
   * Otherwise each cell is a square of country, and all of them are in view.
   */
  indoors: boolean;
  /** Whether its doors are driven by motors, and sound so. */
  poweredDoors: boolean;
  /** The theme whose words its key always uses, whatever it was stocked with. */
  wording?: string;
  /** The cells that a Scene leaves round the plan. */
  margin: number;
  /** The pixels to a cell in a Scene, unless that would make the Scene too large. */
  gridSize: number;
}

const KINDS: Readonly<Record<PlanKind["id"], PlanKind>> = {
  dungeon: { id: "dungeon", indoors: true, poweredDoors: false, margin: 2, gridSize: 100 },
  station: { id: "station", indoors: true, poweredDoors: true, wording: "station", margin: 2, gridSize: 100 },
  // Each square holds a picture, and the margin holds the title and the legend.
  overland: { id: "overland", indoors: false, poweredDoors: false, margin: 1, gridSize: 300 },
};

/** A plan saves its kind under the key `style`. That is not the `style` option, which chooses its colours. */
export const kindOf = ({ style }: Pick<Dungeon, "style">): PlanKind => KINDS[style ?? "dungeon"];
