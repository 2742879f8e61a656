import { ourFlags } from "../module";

/** Reports each change, by any user, to a campaign's journal. Call the answer to stop. */
export function watchCampaigns(onChange: () => void): () => void {
  const names = ["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"] as const;
  const listener = (journal: JournalEntry): void => {
    if (ourFlags(journal).solo) onChange();
  };
  for (const name of names) Hooks.on(name, listener);
  return () => names.forEach((name) => Hooks.off(name, listener));
}
