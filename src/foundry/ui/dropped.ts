/** The UUID of the document or compendium that was dropped, or blank. A compendium's drag data has no UUID. */
export function droppedUuid(event: DragEvent): string {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid, collection, id } = { ...(data as Record<string, unknown> | null) };
  if (type === "Compendium") return `Compendium.${String(collection ?? id)}`;
  return typeof uuid === "string" ? uuid : "";
}
