import { listenTo } from "../ui/listen";
import { ourFlags } from "../ui/module";

/** Reports each change, by any user, to a campaign's journal. Call the answer to stop. */
export function watchCampaigns(onChange: () => void): () => void {
  return listenTo(["JournalEntry"], (journal: JournalEntry) => {
    if (ourFlags(journal).solo) onChange();
  });
}
