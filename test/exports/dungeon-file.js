import { dungeonPieces } from "../../src/exports/files";

export const dungeonFile = (dungeon) => [...dungeonPieces(dungeon)].join("");
