import type { Picture } from "../../../exports/picture";
import { InputError } from "../../../text/input-error";

const QUALITY = 0.75;

/** A browser that cannot write `type` gives a PNG, and the blob says so. */
export async function rasterise({ svg, width, height }: Picture, type: "image/png" | "image/webp"): Promise<Blob> {
  const image = new Image();
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  try {
    // `decode` would wait for as long as the tab is in the background.
    const loaded = await new Promise<boolean>((resolve) => {
      image.onload = () => resolve(true);
      image.onerror = () => resolve(false);
      image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    });
    const context = loaded ? sheet.getContext("2d", { willReadFrequently: true }) : null;
    context?.drawImage(image, 0, 0, width, height);
    const blob = context && (await new Promise<Blob | null>((resolve) => sheet.toBlob(resolve, type, QUALITY)));
    if (!blob) throw new InputError("paint.canvas", { width, height });
    return blob;
  } finally {
    URL.revokeObjectURL(image.src);
    // Frees up to 256 MB before the next level asks for as much.
    sheet.width = 0;
  }
}
