// The chat as a visitor meets it, on its own page or in the launcher's frame.
import type { FrameLocator, Page } from "@playwright/test";
import { expect, test as base } from "./fixtures.ts";

export { expect };

export class Chat {
  constructor(readonly root: Page | FrameLocator) {}

  get field() { return this.root.locator("textarea"); }
  get log() { return this.root.getByRole("log"); }
  get questions() { return this.root.locator(".question"); }
  get turn() { return this.root.locator("article").last(); }
  get answer() { return this.turn.locator(".answer"); }
  get notice() { return this.root.locator(".notice"); }
  get status() { return this.root.getByRole("status"); }

  button(name: string) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async ready() {
    await expect(this.root.locator("html[data-ready]")).toBeAttached();
    return this;
  }

  async send(question: string) {
    await this.field.fill(question);
    await this.field.press("Enter");
  }

  /** Sends a question, and waits until it is answered or turned away. */
  async ask(question: string) {
    await this.send(question);
    await this.idle();
  }

  idle() {
    return expect(this.log).toHaveAttribute("aria-busy", "false");
  }

  /** Everything that the browser has stored. */
  stored() {
    return this.log.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  }
}

export async function openChat(page: Page, path = "/") {
  await page.goto(path);
  return new Chat(page).ready();
}

export const test = base.extend<{ chat: Chat }>({
  chat: async ({ page }, use) => use(await openChat(page)),
});

type ChatRequest = { messages: { content: string }[]; conversation: string | null; page: string | null; language: string };

/** Fills with each request to `/api/chat`, its messages reduced to their texts. */
export function watchRequests(page: Page) {
  const requests: (Omit<ChatRequest, "messages"> & { texts: string[] })[] = [];
  page.on("request", (request) => {
    if (!request.url().endsWith("/api/chat")) return;
    const { messages, ...rest }: ChatRequest = request.postDataJSON();
    requests.push({ ...rest, texts: messages.map(({ content }) => content) });
  });
  return requests;
}

/** Keeps the requests that match from leaving, until the returned function is called. */
export async function holdRequests(page: Page, pattern: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Makes `localStorage` behave as it does when it is denied, or full. */
export function breakStorage(page: Page, how: "denied" | "full") {
  return page.addInitScript((how) => {
    const refuse = () => {
      throw new DOMException(how);
    };
    if (how === "full") Storage.prototype.setItem = refuse;
    else Object.defineProperty(window, "localStorage", { get: refuse });
  }, how);
}
