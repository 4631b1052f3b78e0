import { authorization, request } from "../src/api/client";

export { ApiError, apiUrl, reword } from "../src/api/client";

/** @typedef {import("../src/api/client").Sending & { body?: unknown }} RequestOptions */

/** @type {(method: string, path: string, options?: RequestOptions) => Promise<any>} */
export const api = async (method, path, options = {}) =>
  (await request(/** @type {"get"} */ (method.toLowerCase()), path, options)) ?? null;

/** @type {(method: string, options: RequestOptions) => Record<string, string>} */
export const headersFor = (_, { as }) => authorization(as);
