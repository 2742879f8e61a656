/* global game */
// Draws the viewed scene as SVG. There is no vision, light or fog: a player sees all that is not hidden from them.
import { hexesOf } from "../core/grid.js";
import { Hooks } from "../core/hooks.js";
import { generation } from "../core/release.js";
import { strict } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { openDocument } from "./enrich.js";

const board = document.getElementById("board");
const view = { x: 0, y: 0, scale: 1 };

export const canvas = strict("canvas", {
  scene: null,
  ready: false,
  get drawings() {
    return { placeables: [...board.querySelectorAll(".drawing")] };
  },
  pan({ x = view.x, y = view.y, scale = view.scale } = {}) {
    Object.assign(view, { x, y, scale });
    const [width, height] = [innerWidth / scale, innerHeight / scale];
    board.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  },
  animatePan: async (to) => canvas.pan(to),
});

const text = (x, y, size, colour, words, more = "") =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${colour}" ${more}>${escapeHTML(words)}</text>`;

const glyph = (x, y, size, colour, code) => text(x, y, size, colour, String.fromCodePoint(code), `class="glyph"`);

function drawing(d) {
  const { type, points, radius } = d.shape;
  const [width, height] = type === "c" ? [2 * radius, 2 * radius] : [d.shape.width, d.shape.height];
  // Foundry keeps the stroke of a rectangle or an ellipse inside its box.
  const inset = d.strokeWidth / 2;
  const shape = {
    p: `${d.fillType || points.slice(0, 2).join() === points.slice(-2).join() ? "polygon" : "polyline"} points="${points}"`,
    r: `rect x="${inset}" y="${inset}" width="${Math.max(0, width - 2 * inset)}" height="${Math.max(0, height - 2 * inset)}"`,
  }[type];
  const ellipse = `ellipse cx="${width / 2}" cy="${height / 2}" rx="${width / 2 - inset}" ry="${height / 2 - inset}"`;
  return `<g class="drawing" data-id="${d.id}" opacity="${d.hidden ? 0.5 : 1}"
      transform="translate(${d.x} ${d.y}) rotate(${d.rotation} ${width / 2} ${height / 2})">
    <${shape ?? ellipse} fill="${d.fillType ? d.fillColor : "none"}" fill-opacity="${d.fillAlpha}"
      stroke="${d.strokeColor}" stroke-width="${d.strokeWidth}" stroke-opacity="${d.strokeAlpha}"/>
    ${d.text ? text(width / 2, height / 2, d.fontSize, d.textColor, d.text, `opacity="${d.textAlpha}"`) : ""}</g>`;
}

const upTo = (length, step) => Array.from({ length: Math.floor(length / step) + 1 }, (_, i) => i);

const squareLines = (size, { width, height }) => [
  ...upTo(width, size).map((j) => `M${j * size} 0V${height}`),
  ...upTo(height, size).map((i) => `M0 ${i * size}H${width}`),
];

/** Three sides of each hex, since its neighbours draw the rest. */
function hexLines(hexes, { width, height }) {
  const [stepX, stepY] = hexes.columns ? [0.75 * hexes.sizeX, hexes.size] : [hexes.size, 0.75 * hexes.sizeY];
  const sides = (offset) =>
    hexes
      .getVertices(offset)
      .slice(0, 4)
      .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return upTo(height, stepY).flatMap((i) => upTo(width, stepX).map((j) => `M${sides({ i, j }).join(" ")}`));
}

function grid({ grid: { type, size, color, alpha, thickness } }, dimensions) {
  if (!type) return "";
  const hexes = hexesOf({ type, size });
  const lines = hexes ? hexLines(hexes, dimensions) : squareLines(size, dimensions);
  return `<path d="${lines.join("")}" fill="none" stroke="${color}" opacity="${alpha}" stroke-width="${thickness}"/>`;
}

const control = (kind, id, x, y, size, inner) => `<g class="${kind}" data-id="${id}">
  <rect x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" rx="5" fill="#000a"/>${inner}</g>`;

function door({ id, c, door: kind, ds }, { size }) {
  const [x, y] = [(c[0] + c[2]) / 2, (c[1] + c[3]) / 2];
  const code = [kind === 2 ? 0xf21b : 0xf52a, 0xf52b, 0xf023][ds];
  return control("door", id, x, y, size * 0.44, glyph(x, y, size * 0.28, "#fff", code));
}

const note = ({ id, x, y, iconSize, label }) =>
  control(
    "note",
    id,
    x,
    y,
    iconSize,
    `${glyph(x, y, iconSize * 0.6, "#fff", 0xf02d)}<title>${escapeHTML(label)}</title>`,
  );

function token(placed, { size }) {
  const { id, x, y, name } = placed;
  const { width, height } = placed.getSize();
  const [cx, cy] = [x + width / 2, y + height / 2];
  return `<g class="token" data-id="${id}"><circle cx="${cx}" cy="${cy}" r="${Math.min(width, height) * 0.45}" fill="#2a6fb0"/>
    ${text(cx, cy, size / 2, "#fff", name.slice(0, 1))}</g>`;
}

export function drawCanvas() {
  const { scene } = canvas;
  if (!scene) return board.replaceChildren();
  const { dimensions } = scene;
  const { isGM } = game.user;
  const seen = (placed) => isGM || !placed.hidden;
  const ground = generation >= 14 ? scene.levels.contents[0]?.background.color : scene.backgroundColor;
  board.innerHTML = [
    `<rect width="${dimensions.width}" height="${dimensions.height}" fill="${ground}"/>`,
    ...scene.drawings
      .filter(seen)
      .sort((a, b) => a.elevation - b.elevation || a.sort - b.sort)
      .map(drawing),
    grid(scene, dimensions),
    ...scene.tokens.filter(seen).map((placed) => token(placed, dimensions)),
    ...scene.notes.filter((pin) => (pin.page ?? pin.entry)?.visible ?? true).map(note),
    ...scene.walls.filter((wall) => wall.door === 1 || (wall.door && isGM)).map((wall) => door(wall, dimensions)),
  ].join("");
}

export function viewScene(scene) {
  Object.assign(canvas, { scene, ready: Boolean(scene) });
  drawCanvas();
  if (!scene) return;
  const { width, height } = scene.dimensions;
  const { x, y, scale } = scene.initial;
  const fitted = Math.min(innerWidth / width, innerHeight / height);
  canvas.pan({ x: x ?? width / 2, y: y ?? height / 2, scale: scale ?? fitted });
  Hooks.callAll("canvasReady", canvas);
}

board.addEventListener("click", ({ target }) => {
  const wall = canvas.scene?.walls.get(target.closest(".door")?.dataset.id);
  if (wall && wall.ds !== 2) wall.update({ ds: 1 - wall.ds });
  const pin = canvas.scene?.notes.get(target.closest(".note")?.dataset.id);
  if (pin?.entry) openDocument(pin.page ?? pin.entry);
});
board.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
  if (buttons) canvas.pan({ x: view.x - movementX / view.scale, y: view.y - movementY / view.scale });
});
board.addEventListener("wheel", ({ deltaY }) => canvas.pan({ scale: view.scale * (deltaY < 0 ? 1.1 : 1 / 1.1) }));
board.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("resize", () => canvas.pan());
