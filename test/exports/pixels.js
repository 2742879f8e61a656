import { Resvg } from "@resvg/resvg-js";

export function render(svg) {
  const { pixels, width, height } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const at = (x, y) => [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return { pixels, width, height, at };
}

export const isColour = (pixel, colour) =>
  pixel.every((channel, i) => Math.abs(channel - parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16)) < 40);
