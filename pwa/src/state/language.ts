import { signal } from "@preact/signals";
import type { operations } from "../api/schema";

type Language = NonNullable<NonNullable<operations["get_rules"]["parameters"]["query"]>["language"]>;

/** What the server is asked to speak. It changes at once, while the app's own words are still on their way. */
export const wantedLanguage = signal<Language>("en");
