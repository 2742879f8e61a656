const LONGEST_STEM = 48;

/**
 * A name for a download or an upload, which lies among other dungeons' files: "the-vault-level-1.gm.png". Whatever the
 * dungeon is called, it is safe on every system and in a URL.
 */
export function fileNameFor(dungeonName: string, file: string): string {
  const words =
    dungeonName
      .normalize("NFKD")
      .replace(/[\p{M}'’]/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const stem = words.join("-").slice(0, LONGEST_STEM).replace(/-$/, "");
  return `${stem || "tabledelve"}-${file}`;
}
