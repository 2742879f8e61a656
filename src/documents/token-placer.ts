// Where tokens stand: the party at the entrance, and creatures in their rooms.
import { HEX_PITCH, upright, type Grid } from "../art/lattice";
import type { FeatureKind } from "../plan/feature";
import { cellsIn, clearIn, holdsBox } from "../plan/floor-cells";
import { boxOf, cellsOf, contains, distance, overlap, type Box } from "../plan/geometry";
import { isRoom, spacesOf, type Dungeon, type Level, type Point, type Space } from "../plan/model";
import { leastOf } from "../util/lists";
import { frameOf, type Frame } from "./frame";

/** The features that the party may start on, and those that creatures may stand on. */
const HARMLESS: readonly FeatureKind[] = ["entrance", "steps", "slope", "alcove"];
const UNDERFOOT: readonly FeatureKind[] = ["gallery", "sunken", "waste"];

/** More than any distance within a room, so a cell by a door is taken last. */
const BY_A_DOOR = 1000;

/** In squares or hexes. */
export interface TokenSize {
  width: number;
  height: number;
}

const boxAt = ([x, y]: Point, { width, height }: TokenSize): Box => [x, y, x + Math.ceil(width), y + Math.ceil(height)];

const featureBoxes = ({ features }: Space, passed: readonly FeatureKind[]): Box[] =>
  features.filter(({ kind }) => !passed.includes(kind)).map(({ corners }) => boxOf(corners));

/** The entrance's space, those open to it, and last those behind doors that are not secret. */
function spacesFromEntrance(level: Level): Space[] {
  const spaces = spacesOf(level);
  const reached = new Set(spaces.filter(({ outline }) => contains(outline, level.entrance)));
  for (const kinds of [/open|arch/, /^(?!secret)/]) {
    for (const { id } of reached) {
      for (const { kind, from, to } of level.doorways) {
        if (!kinds.test(kind) || (from !== id && to !== id)) continue;
        const beyond = spaces.find((space) => space.id === (from === id ? to : from));
        if (beyond) reached.add(beyond);
      }
    }
  }
  return [...reached];
}

/** Gives each token a place of its own on one level, as its top left corner in pixels, or nothing if there is no room. */
export class TokenPlacer {
  readonly #level: Level;
  readonly #frame: Frame;
  readonly #grid: Grid;
  readonly #standing: readonly Box[];
  /** In cells. */
  readonly #given: Box[] = [];

  /** `standing` are the tokens that are there already, in pixels. */
  constructor(dungeon: Dungeon, level: Level, hexOrigin?: Point, standing: readonly Box[] = []) {
    this.#level = level;
    this.#frame = frameOf(dungeon, level, hexOrigin);
    this.#grid = dungeon.grid;
    this.#standing = standing;
  }

  /** From the middle of the space outward. */
  inSpace(space: Space, size: TokenSize): Point | undefined {
    const partitions = (isRoom(space) && space.partitions) || [];
    const avoided = [...featureBoxes(space, UNDERFOOT), ...[...partitions, [this.#level.entrance]].map(boxOf)];
    const isClear = clearIn(this.#level, space);
    const cost = (box: Box): number =>
      distance([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], space.centre) + (isClear(box) ? 0 : BY_A_DOOR);
    const box = leastOf(this.#free(space, size, avoided), cost);
    return box && this.#give(box, size);
  }

  /** In marching order. A big token squeezes into a narrow passage rather than start apart from the others. */
  nearEntrance(size: TokenSize): Point | undefined {
    const cost = ([x, y]: Box): number => distance([x + 0.5, y + 0.5], this.#level.entrance);
    for (const space of spacesFromEntrance(this.#level)) {
      const nearest = (room: TokenSize): Box | undefined =>
        leastOf(this.#free(space, room, featureBoxes(space, HARMLESS)), cost);
      const box = nearest(size);
      if (box) return this.#give(box, size);
      const cell = nearest({ width: 1, height: 1 });
      if (cell) return this.#squeeze([cell[0], cell[1]], size);
    }
    return undefined;
  }

  #free({ outline }: Space, size: TokenSize, avoided: readonly Box[]): Box[] {
    const isTaken = (cell: Point): boolean =>
      this.#standing.some((token) => overlap(token, boxOf([this.#frame.centre(cell)])));
    return cellsIn(outline)
      .map((cell) => boxAt(cell, size))
      .filter((box) => ![...avoided, ...this.#given].some((other) => overlap(other, box)))
      .filter((box) => holdsBox(outline, box) && !cellsOf(box).some(isTaken));
  }

  /** One square or hex, in pixels. */
  get #cellSize(): Point {
    const { grid } = this.#frame;
    return upright([this.#grid ? grid / HEX_PITCH : grid, grid], this.#grid);
  }

  /** On hexes a token's longest line is its middle one. A small token is centred in its cell. */
  #give(box: Box, { width, height }: TokenSize): Point {
    this.#given.push(box);
    const [frame, grid, [left, top]] = [this.#frame, this.#grid, box];
    const [lines] = upright([width, height], grid);
    const [dx, dy] = upright([grid ? Math.floor((Math.ceil(lines) - 1) / 2) : 0, 0], grid);
    const [across] = upright(frame.centre([left, top]), grid);
    const [, along] = upright(frame.centre([left + dx, top + dy]), grid);
    const [[x, y], [wide, high]] = [upright([across, along], grid), this.#cellSize];
    return [Math.round(x - (wide * Math.min(1, width)) / 2), Math.round(y - (high * Math.min(1, height)) / 2)];
  }

  /** A token sees from its centre, so that goes on the floor, whatever else of it lies beyond the walls. */
  #squeeze(cell: Point, size: TokenSize): Point {
    const [[x, y], [wide, high]] = [this.#frame.centre(cell), this.#cellSize];
    const [lines, length] = upright([size.width, size.height], this.#grid);
    // Neighbouring lines of hexes overlap by a quarter.
    const [width, height] = upright([this.#grid ? 0.75 * lines + 0.25 : lines, length], this.#grid);
    this.#given.push(boxAt(cell, size));
    return [Math.round(x - (wide * width) / 2), Math.round(y - (high * height) / 2)];
  }
}
