import { painterFrom } from "../../src/node/painter";

const paint = painterFrom("assets");

/** Draws a view, and gives its red, green, blue and alpha at any pixel. */
export async function pixelsOf(view) {
  const { data } = (await paint(view)).getContext("2d").getImageData(0, 0, view.width, view.height);
  return (x, y) => {
    const start = 4 * (Math.floor(y) * view.width + Math.floor(x));
    return [data[start], data[start + 1], data[start + 2], data[start + 3]];
  };
}

export const gapBetween = (a, b) => Math.max(...a.map((channel, i) => Math.abs(channel - b[i])));
