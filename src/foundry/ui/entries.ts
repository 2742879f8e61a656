// A window's list of the documents that it made, which can be opened and dragged.
export type Listed = Scene | JournalEntry | RollTable;

function listedAt({ target }: Event): Listed | undefined {
  const uuid = (target as Partial<HTMLElement>).closest?.<HTMLElement>(".tabledelve-entry")?.dataset.uuid;
  return uuid ? ((fromUuidSync(uuid) as Listed | null) ?? undefined) : undefined;
}

function open(document?: Listed): unknown {
  if (document?.documentName === "Scene") return document.view();
  // This form of the call also suits the older sheets that some game systems use.
  return (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render(true);
}

/** The entries are no buttons, because Firefox does not drag those. */
export function listenToEntries(form: HTMLElement): void {
  form.addEventListener("click", (event) => void open(listedAt(event)));
  form.addEventListener("keydown", (event) => {
    const document = listedAt(event);
    if (!document || event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    void open(document);
  });
  form.addEventListener("dragstart", (event) => {
    const document = listedAt(event);
    if (document) event.dataTransfer?.setData("text/plain", JSON.stringify(document.toDragData()));
  });
}
