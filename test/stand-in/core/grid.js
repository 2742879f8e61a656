import { refuseUnknown, Strict } from "./strict.js";

const POINT_TO_POINT = 2 / Math.sqrt(3);

/** Tests may move the hexes, by so many grid sizes, since no source confirms where Foundry puts them. */
export const hexShift = { x: 0, y: 0 };

/** `size` is flat to flat. With `columns` the hexes are flat-topped. `i` is a row and `j` a column. */
export class HexagonalGrid extends Strict {
  constructor(config) {
    super();
    refuseUnknown("A HexagonalGrid's configuration", config, ["size", "columns", "even"]);
    const { size, columns = false, even = false } = config;
    const [sizeX, sizeY] = columns ? [size * POINT_TO_POINT, size] : [size, size * POINT_TO_POINT];
    Object.assign(this, { size, sizeX, sizeY, columns, even });
  }

  getCenterPoint({ i, j }) {
    const [line, step] = this.columns ? [j, i] : [i, j];
    const across = POINT_TO_POINT * (0.5 + 0.75 * line);
    const along = step + ((line % 2 === 0) === this.even ? 0.5 : 0);
    const [x, y] = this.columns ? [across, along] : [along, across];
    return { x: (x + hexShift.x) * this.size, y: (y + hexShift.y) * this.size };
  }

  getVertices(offset) {
    const { x, y } = this.getCenterPoint(offset);
    const radius = (this.size * POINT_TO_POINT) / 2;
    return Array.from({ length: 6 }, (_, k) => {
      const angle = ((k + (this.columns ? 0 : 0.5)) * Math.PI) / 3;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }
}

/** The hexes of a scene's `grid`, if it has any. Types 2 and 3 are odd and even rows, 4 and 5 columns. */
export const hexesOf = ({ type, size }) =>
  type >= 2 ? new HexagonalGrid({ size, columns: type >= 4, even: type % 2 === 1 }) : undefined;

/** The centre of the square or hex of a scene's `grid` that holds a point. */
export function centreNear(grid, { x, y }) {
  const hexes = hexesOf(grid);
  if (!hexes)
    return { x: (Math.floor(x / grid.size) + 0.5) * grid.size, y: (Math.floor(y / grid.size) + 0.5) * grid.size };
  const [stepX, stepY] = hexes.columns ? [0.75 * hexes.sizeX, hexes.size] : [hexes.size, 0.75 * hexes.sizeY];
  const around = (value) => [-2, -1, 0, 1].map((more) => Math.round(value) + more);
  const centres = around(y / stepY).flatMap((i) => around(x / stepX).map((j) => hexes.getCenterPoint({ i, j })));
  const away = (centre) => Math.hypot(centre.x - x, centre.y - y);
  return centres.sort((a, b) => away(a) - away(b))[0];
}
