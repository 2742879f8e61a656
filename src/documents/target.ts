export type Generation = 13 | 14;

/** The world that documents are made for. */
export interface Target {
  foundry: Generation;
  /** Top-level ids come from it, so that one seed can be created twice. */
  instance: string;
}
