import { BASELINE_DROP } from "../art/svg";
import { html as svg, type Html } from "../text/html";
import type { DrawingData } from "./drawings";
import type { SceneData } from "./scene";

const PIXELS_PER_CELL = 20;
const HIDDEN_ALPHA = 0.5;

// Foundry's renderer mitres its joins up to this limit, and cuts its line ends square.
const MITRE_LIMIT = 10;

/** Foundry's own line is 1 px, which would vanish from a picture of the whole map. In cells. */
const GRID_LINE = 0.03;

function drawingSvg(drawing: DrawingData): Html {
  const { x, y, shape, text, fontSize = 0, fillType, fillColor, strokeColor, strokeWidth } = drawing;
  const faded = drawing.hidden && svg` opacity="${HIDDEN_ALPHA}"`;
  if (text) {
    const baseline = Math.round(y + shape.height / 2 + fontSize * BASELINE_DROP);
    return svg`<text x="${x + shape.width / 2}" y="${baseline}" font-size="${fontSize}" fill="${drawing.textColor}"${faded}>${text}</text>`;
  }
  const points = (shape.points ?? []).map((value, i) => value + (i % 2 ? y : x));
  const closed = fillType || (points[0] === points.at(-2) && points[1] === points.at(-1));
  return svg`<path d="M${points.join(" ")}${closed && "Z"}" fill="${fillType ? fillColor : "none"}" stroke="${strokeColor}" stroke-width="${strokeWidth}"${faded}/>`;
}

function gridLines({ width, height, grid: { size } }: SceneData): string {
  const columns = Array.from({ length: width / size - 1 }, (_, i) => `M${(i + 1) * size} 0V${height}`);
  const rows = Array.from({ length: height / size - 1 }, (_, i) => `M0 ${(i + 1) * size}H${width}`);
  return [...columns, ...rows].join("");
}

/** The Scene as Foundry draws it for the GM, made from nothing but the Scene's own data. */
export function sceneSvg(scene: SceneData): string {
  const { width, height, grid } = scene;
  const ground = "levels" in scene ? scene.levels[0].background.color : scene.backgroundColor;
  const drawings = scene.drawings.toSorted((a, b) => a.sort - b.sort).map(drawingSvg);
  const shown = (pixels: number): number => (pixels / grid.size) * PIXELS_PER_CELL;
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${shown(width)}" height="${shown(height)}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${scene.name}" font-family="Signika, 'DejaVu Sans', sans-serif" text-anchor="middle" stroke-miterlimit="${MITRE_LIMIT}">
<rect width="${width}" height="${height}" fill="${ground}"/>
${drawings}
<path d="${gridLines(scene)}" stroke="${grid.color}" stroke-opacity="${grid.alpha}" stroke-width="${(GRID_LINE * grid.size).toFixed(1)}"/>
</svg>
`.markup;
}
