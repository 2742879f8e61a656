export function partOf<T extends HTMLElement>(root: HTMLElement, selector: string): T {
  const part = root.querySelector<T>(selector);
  if (!part) throw new Error(`The window has no ${selector}`);
  return part;
}
