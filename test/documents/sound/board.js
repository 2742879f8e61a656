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
  const placeOf = (cell) => [cell % columns, Math.floor(cell / columns)];

  function centreOf(cell) {
    const [column, row] = placeOf(cell);
    if (!isHex) return [(column + 0.5) * size, (row + 0.5) * size];
    return turned([(column + 2 / 3) * step, (row + (column % 2) / 2) * size]);
  }

  function neighboursOf(cell) {
    const [column, row] = placeOf(cell);
    const touching = isHex ? AROUND.filter(([i, j]) => !i || !j || j === (column % 2 ? 1 : -1)) : AROUND;
    return touching.map(([i, j]) => (row + j) * columns + column + i);
  }

  function isRim(cell) {
    const [column, row] = placeOf(cell);
    return column <= 0 || row <= 0 || column >= columns - 1 || row >= rows - 1;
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
