import { refuse } from "../core/strict.js";

function inPolygon({ type, points }, x, y) {
  if (type !== "polygon") refuse(`testing a point in a ${type} is not modelled`);
  let inside = false;
  for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
    const [ax, ay, bx, by] = [points[i], points[i + 1], points[j], points[j + 1]];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

export const covers = (region, x, y) => region.shapes.some((shape) => inPolygon(shape, x, y));
