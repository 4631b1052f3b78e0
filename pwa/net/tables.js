import * as seating from "../src/state/seating";

/** @type {Record<string, (...parts: any[]) => any>} */
export const { createTable, takeSeat, noteCommitment, tableIdOf } = /** @type {any} */ (seating);
