// The made-up site that tests ask about, unless they bring their own.
import type { Knowledge } from "./docent.ts";

export const SITE = "https://harbour.example";

export const KNOWLEDGE: Knowledge = {
  "hours.md": "# Opening hours\n\nThe library opens at nine and closes at six. It is closed on Mondays.\n",
  "borrowing.md": "# Borrowing\n\nMembers borrow up to ten books for three weeks. Renew a loan online or at the desk.\n",
  "catalogue.md": "# Catalogue API\n\nSearch the catalogue over HTTP. The [data licence](https://licence.example/terms) applies.\n",
};

/** An answer with every kind of block, which cites two pages. */
export const RICH_ANSWER = `Yes. The [Catalogue API](${SITE}/catalogue) is open to everyone and needs **no key**:

\`\`\`sh
curl "${SITE}/api/search?q=lighthouses"
\`\`\`

| Parameter | Meaning | Default |
| --- | --- | --- |
| \`q\` | Words of the title or author | none |
| \`available\` | Only books on the shelf | false |

Once you find a book:

- Members can [borrow](${SITE}/borrowing) up to ten at a time
- A loan lasts three weeks, and you can renew it online
`;
