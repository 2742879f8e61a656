import type { Country, Level, Room } from "./model";

export type Tract = Room & { land: Country };

/** The squares of an overland map. */
export const tractsOf = ({ rooms }: Level): Tract[] => rooms.filter((room): room is Tract => room.land !== undefined);

/** The first square of each region that has one, in the regions' order. */
export function regionsOf(tracts: readonly Tract[]): Tract[] {
  return tracts
    .filter((tract) => tracts.find(({ land }) => land.region === tract.land.region) === tract)
    .sort((a, b) => a.land.region - b.land.region);
}
