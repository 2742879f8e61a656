export function partOf<T extends HTMLElement>(root: HTMLElement, selector: string): T {
  const part = root.querySelector<T>(selector);
  if (!part) throw new Error(`The window has no ${selector}`);
  return part;
}

/** Parses HTML apart from the page, where it loads and runs nothing. */
export const parsed = (markup: string): HTMLElement => new DOMParser().parseFromString(markup, "text/html").body;

/** Foundry looks for links and dice in each of these, and never across two. */
export function textNodesIn(root: Element): Text[] {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

/** The UUID of the document or compendium that was dropped, or blank. A compendium's drag data has no UUID. */
export function droppedUuid(event: DragEvent): string {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid, collection, id } = { ...(data as Record<string, unknown> | null) };
  if (type === "Compendium") return `Compendium.${String(collection ?? id)}`;
  return typeof uuid === "string" ? uuid : "";
}
