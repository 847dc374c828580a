// The made-up site that tests ask about, unless they bring their own.
import type { Knowledge } from "./docent.ts";

export const SITE = "https://harbour.example";

export const KNOWLEDGE: Knowledge = {
  "hours.md": "# Opening hours\n\nThe library opens at nine and closes at six. It is closed on Mondays.\n",
  "borrowing.md": "# Borrowing\n\nMembers borrow up to ten books for three weeks. Renew a loan online or at the desk.\n",
  "catalogue.md": "# Catalogue API\n\nSearch the catalogue over HTTP. The [data licence](https://licence.example/terms) applies.\n",
};
