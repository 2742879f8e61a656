// A scene's squares or hexes, numbered row by row, as Foundry lays them out with no padding.

const [ODD_ROWS, ODD_COLUMNS] = [2, 4];
const PITCH = Math.sqrt(3) / 2;
const AROUND = [-1, 0, 1].flatMap((i) => [-1, 0, 1].flatMap((j) => (i || j ? [[i, j]] : [])));

export function boardOf({ width, height, grid: { type, size } }) {
  const isHex = type === ODD_ROWS || type === ODD_COLUMNS;
  // Pointy hexes are flat-topped ones with the axes swapped.
  const turned = ([x, y]) => (type === ODD_ROWS ? [y, x] : [x, y]);
  const step = isHex ? size * PITCH : size;
  const [across, down] = turned([width, height]);
  const [columns, rows] = [Math.ceil(across / step), Math.ceil(down / size)];

  function centreOf(cell) {
    const column = cell % columns;
    const row = (cell - column) / columns;
    if (!isHex) return [(column + 0.5) * size, (row + 0.5) * size];
    return turned([(column + 2 / 3) * step, (row + (column % 2) / 2) * size]);
  }

  // An odd column of hexes lies half a hex lower than those beside it.
  const offsets = [-1, 1].map((lean) =>
    AROUND.filter(([i, j]) => !isHex || !i || !j || j === lean).map(([i, j]) => j * columns + i),
  );
  const neighboursOf = (cell) => offsets[(cell % columns) % 2].map((offset) => cell + offset);

  function isRim(cell) {
    const column = cell % columns;
    return column === 0 || column === columns - 1 || cell < columns || cell >= (rows - 1) * columns;
  }

  /** Every cell whose centre may lie in a box. */
  function cellsNear(box) {
    const [[left, top], [right, bottom]] = [turned(box), turned(box.slice(2))];
    const cells = [];
    for (let row = Math.max(0, Math.floor(top / size)); row <= Math.min(rows - 1, Math.ceil(bottom / size)); row++) {
      const last = Math.min(columns - 1, Math.floor(right / step));
      for (let column = Math.max(0, Math.floor(left / step) - 1); column <= last; column++) {
        cells.push(row * columns + column);
      }
    }
    return cells;
  }

  function cellAt({ x, y }) {
    const away = (cell) => Math.hypot(centreOf(cell)[0] - x, centreOf(cell)[1] - y);
    return cellsNear([x - size, y - size, x + size, y + size]).sort((a, b) => away(a) - away(b))[0];
  }

  return { centreOf, neighboursOf, isRim, cellsNear, cellAt };
}
