import { followFeed as follow } from "../src/api/feed";

/** @type {(path: string, options: import("../src/api/feed").FeedOptions, receive: (items: any[]) => void) => Promise<never>} */
export const followFeed = follow;
