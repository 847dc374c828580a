// A site of another origin that embeds the chat.
import { Chat, test as base } from "./chat.ts";
import { serve } from "./loopback.ts";

type Host = {
  url: string;
  /** Extra HTML for the head, the script tag's query, and response headers. */
  page: { head: string; query: string; headers: Record<string, string> };
  /** Presses the launcher, and waits for the chat. */
  openChat(label?: string): Promise<Chat>;
};

export const test = base.extend<{ hostName: string; host: Host }>({
  // To a browser, `localhost` is another site than Docent's, and 127.0.0.1 only another origin.
  hostName: ["localhost", { option: true }],

  host: async ({ hostName, docent, page }, use) => {
    const options = { head: "", query: "", headers: {} };
    const server = await serve((_, __, response) =>
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...options.headers }).end(
        `<!doctype html><html lang="en"><title>Harbour Library</title><link rel="icon" href="data:,">${options.head}
        <script src="${docent.url}/embed.js${options.query}" async></script>
        <main><h1>Harbour Library</h1><p>Books by the sea.</p><button>Join</button></main>`,
      ),
    );
    const url = server.url.replace("127.0.0.1", hostName);
    await docent.restart({ "site.url": url });
    await use({
      url,
      page: options,
      async openChat(label = "Ask a question") {
        await page.getByRole("button", { name: label }).click();
        return new Chat(page.frameLocator("iframe")).ready();
      },
    });
    server.close();
  },
});
