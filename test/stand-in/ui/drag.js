/** Anything that is not JSON gives an empty object. */
export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** Makes the draggable elements in `container` that match `selector` carry a document. */
export function dragFrom(container, selector, dragData) {
  container.addEventListener("dragstart", (event) => {
    const source = event.target.closest?.(selector);
    if (source) event.dataTransfer.setData("text/plain", JSON.stringify(dragData(source)));
  });
}
