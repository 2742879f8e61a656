/** Parses HTML apart from the page, where it loads and runs nothing. */
export const parsed = (markup: string): HTMLElement => new DOMParser().parseFromString(markup, "text/html").body;

/** Foundry looks for links and dice in each of these, and never across two. */
export function textNodesIn(root: Element): Text[] {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}
