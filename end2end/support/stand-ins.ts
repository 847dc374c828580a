// Stand-ins for Cloudflare Turnstile and for OpenAI's moderation endpoint.
import type { Page } from "@playwright/test";
import { test as base } from "./chat.ts";
import { sendJson, serve } from "./loopback.ts";

type Turnstile = {
  /** What the widget's next checks do. */
  widget: "pass" | "interact" | "error" | "unreachable";
  /** What siteverify finds wrong with a token. */
  errorCodes: string[];
  tokensSeen: string[];
};

export const test = base.extend<{ turnstile: Turnstile; moderator: { close(): void } }>({
  turnstile: async ({ docent, page }, use) => {
    const turnstile: Turnstile = { widget: "pass", errorCodes: [], tokensSeen: [] };
    const siteverify = await serve((_, body, response) => {
      const token: string = JSON.parse(body).response;
      const codes = turnstile.tokensSeen.includes(token) ? ["timeout-or-duplicate"] : turnstile.errorCodes;
      turnstile.tokensSeen.push(token);
      sendJson(response, { success: codes.length === 0, "error-codes": codes, hostname: "127.0.0.1", action: token.split(" ")[1] });
    });
    await serveWidget(page, turnstile);
    await docent.restart({
      "verification.method": "turnstile",
      "verification.site_key": "site-key",
      "verification.secret_key": "secret-key",
      "verification.base_url": siteverify.url,
    });
    await use(turnstile);
    siteverify.close();
  },

  /** Flags any text that has the word "nasty". */
  moderator: async ({ docent }, use) => {
    const moderator = await serve((_, body, response) => sendJson(response, { results: [{ flagged: body.includes("nasty") }] }));
    await docent.restart({ "moderation.method": "openai", "moderation.base_url": moderator.url });
    await use(moderator);
    moderator.close();
  },
});

type WidgetOptions = { sitekey: string; action: string; callback(token: string): void; "error-callback"(code: string): void };

/** The browser's request for Cloudflare's script is answered here, and never leaves. */
async function serveWidget(page: Page, turnstile: Turnstile) {
  await page.exposeFunction("widgetBehaviour", () => turnstile.widget);
  const script = (behaviour: () => Promise<Turnstile["widget"]>) => ({
    render(container: string, options: WidgetOptions) {
      const pass = () => options.callback(`${options.sitekey} ${options.action} ${crypto.randomUUID()}`);
      const box = Object.assign(document.createElement("button"), { textContent: "Verify you are human", onclick: pass });
      box.style.padding = "1rem";
      behaviour().then((wanted) => {
        if (wanted === "pass") pass();
        else if (wanted === "interact") document.querySelector(container)!.append(box);
        else options["error-callback"]("300010");
      });
      return box;
    },
    remove: (box: Element) => box.remove(),
  });
  await page.route("https://challenges.cloudflare.com/turnstile/v0/api.js?render=explicit", (route) =>
    turnstile.widget === "unreachable"
      ? route.abort()
      : route.fulfill({ contentType: "text/javascript", body: `self.turnstile = (${script})(widgetBehaviour);` }),
  );
}
