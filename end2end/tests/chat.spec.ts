import { Chat, expect, holdRequests, openChat, test, watchRequests } from "../support/chat.ts";
import { DEFAULT_ANSWER } from "../support/model.ts";
import { RICH_ANSWER, SITE } from "../support/site.ts";

test("an answer streams in, and a follow-up carries the history", async ({ page, chat, model }) => {
  const requests = watchRequests(page);
  const reply = model.stream().say("At ğ語🦀");
  await chat.send("When do you open?");
  await expect(chat.answer).toHaveText("At ğ語🦀");
  await expect(chat.log).toHaveAttribute("aria-busy", "true");
  await expect(chat.field).toHaveValue("");

  await chat.send("And close?");
  await expect(chat.field, "a question waits for the running answer").toHaveValue("And close?");
  reply.say(" nine.").end();
  await chat.idle();
  await chat.ask("And close?");
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  expect(requests.map(({ texts }) => texts)).toEqual([["When do you open?"], ["When do you open?", "At ğ語🦀 nine.", "And close?"]]);

  await chat.button("New conversation").click();
  await expect(chat.questions).toHaveCount(0);
  await chat.ask("Afresh");
  expect(requests[2]).toMatchObject({ texts: ["Afresh"], conversation: null });
});

test("only a plain Enter on a question sends it", async ({ chat }) => {
  await chat.ask("  ");
  await chat.field.fill("one");
  await chat.field.press("Shift+Enter");
  await chat.field.pressSequentially("two");
  await chat.field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await chat.field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(chat.field).toHaveValue("one\ntwo");
  await expect(chat.questions).toHaveCount(0);
  await chat.field.press("Enter");
  await expect(chat.questions).toHaveText(["one\ntwo"]);
});

test("Stop ends the model call, and the stopped turn is no history", async ({ page, chat, model }) => {
  const requests = watchRequests(page);
  const silent = model.stream();
  await chat.send("First");
  await expect.poll(() => model.prompts.length).toBe(1);
  await chat.button("Stop").click();
  await expect.poll(() => silent.closed).toBe(true);

  const speaking = model.stream().say("Half **of it");
  await chat.button("Retry").click();
  await expect(chat.answer).toHaveText("Half of it");
  await chat.button("Stop").click();
  await expect.poll(() => speaking.closed).toBe(true);
  await expect(chat.answer).toHaveText("Half of it");
  await expect(chat.turn).toContainText("You stopped this answer.");

  await chat.ask("Second");
  await expect(chat.questions).toHaveText(["First", "Second"]);
  expect(requests.map(({ texts }) => texts)).toEqual([["First"], ["First"], ["Second"]]);
});

test("an interrupted answer keeps its text, and Retry replaces it", async ({ chat, model, docent }) => {
  await chat.ask("Earlier");
  model.stream().say("Two ", "deltas").fail();
  await chat.ask("Later");
  await expect(chat.answer).toHaveText("Two deltas");
  await expect(chat.turn).toContainText("This answer was interrupted.");

  model.stream().say("The server dies");
  await chat.button("Retry").click();
  await expect(chat.answer).toHaveText("The server dies");
  await docent.restart();
  await chat.idle();
  await expect(chat.turn).toContainText("This answer was interrupted.");

  await chat.button("Retry").click();
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  await expect(chat.questions).toHaveText(["Earlier", "Later"]);
  expect(model.prompts.at(-1)).toContain('"Earlier"');
});

test("a cut answer is history and a refused one is not", async ({ page, chat, model }) => {
  const requests = watchRequests(page);
  model.stream().say("語".repeat(2600)).end("max_tokens");
  await chat.ask("Long");
  await expect(chat.answer).toContainText("The answer was cut here");
  model.stream().end("refusal");
  await chat.ask("Refused");
  await expect(chat.answer).toContainText("Sorry, I can't help with that.");
  await chat.ask("Next");
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  expect(requests.slice(2).map(({ texts }) => texts)).toEqual([["Long", "語".repeat(2500), "Next"]]);
});

test("the counter warns before the limit, and counts as the server does", async ({ page, chat, model }) => {
  const counter = page.locator("#counter");
  await chat.field.fill("a".repeat(799));
  await expect(counter).toBeEmpty();
  await chat.field.fill("🦀".repeat(800));
  await expect(counter).toHaveText("200 characters left");

  await chat.ask("a".repeat(1001));
  await expect(counter).toHaveText("1 character too many");
  await expect(chat.notice).toContainText("too long");
  await expect(chat.field).toHaveValue("a".repeat(1001));
  expect(model.prompts).toEqual([]);

  await chat.ask(`${"a".repeat(998)}語🦀`);
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  await expect(chat.notice).toBeHidden();
});

test("Copy takes code, a table or the answer, and thumbs reach the record", async ({ page, context, chat, model, docent }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  model.answer(RICH_ANSWER);
  await chat.ask("Is there an API?");
  for (const [button, copied] of Object.entries({
    "Copy code": `curl "${SITE}/api/search?q=lighthouses"`,
    "Copy table": "Parameter\tMeaning\tDefault\nq\tWords of the title or author\tnone\navailable\tOnly books on the shelf\tfalse",
    "Copy answer": RICH_ANSWER,
  })) {
    await chat.button(button).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(copied);
  }

  const recorded = async () => JSON.parse((await docent.run("records", "export")).split("\n")[0]).thumb ?? null;
  for (const [button, thumb] of [["Good answer", "up"], ["Bad answer", "down"], ["Bad answer", null]] as const) {
    await chat.button(button).click();
    await expect.poll(recorded).toBe(thumb);
    await expect(page.getByRole("button", { pressed: true })).toHaveText(thumb ? [button] : []);
  }

  await page.route("**/api/feedback", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), chat.button("Good answer").click()]);
  await expect(chat.button("Good answer"), "a thumb that was lost is not shown").toHaveAttribute("aria-pressed", "false");
});

test("what is typed, chosen and sent before the wasm arrives is carried out", async ({ page }) => {
  const release = await holdRequests(page, "**/*.wasm");
  const booting = page.waitForResponse("**/boot.js");
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await booting;
  const chat = new Chat(page);
  await page.getByRole("combobox").selectOption("tr");
  await chat.send("Early bird");
  await expect(chat.field).toHaveValue("Early bird");
  release();
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  await expect(chat.questions).toHaveText(["Early bird"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "tr");
});

test.describe("with the owner's settings", () => {
  test.use({
    settings: {
      "site.name": "Tom & <b>Co</b>",
      "site.greeting": 'Say "hi" \\ </textarea>',
      "site.starters": ["When do you open?", "<i>Can I borrow?</i>"],
      "site.accent": "#1d4ed8",
      "site.contact": "desk@harbour.example",
    },
  });

  test("the page shows them as text, and a starter asks itself", async ({ page, chat, model }) => {
    await expect(page).toHaveTitle("Tom & <b>Co</b> · Assistant");
    await expect(page.getByRole("heading")).toHaveText(["Tom & <b>Co</b>", 'Say "hi" \\ </textarea>']);
    await chat.field.fill("A draft");
    await expect(chat.button("Send")).toHaveCSS("background-color", "rgb(29, 78, 216)");

    model.answer(`[[not-known]] I don't know. See [the hours](${SITE}/hours).`);
    await chat.button("<i>Can I borrow?</i>").click();
    await expect(chat.questions).toHaveText(["<i>Can I borrow?</i>"]);
    await expect(chat.turn.getByRole("link"), "the contact, and no source").toHaveText(["desk@harbour.example"]);
    await expect(chat.answer).toHaveText("I don't know. See the hours.");
    await expect(chat.field).toHaveValue("A draft");
  });
});

test.describe("with no model", () => {
  test.use({ settings: { "model.api_key": undefined, "model.base_url": undefined, "verification.method": undefined } });

  test("the page says that it quotes, and contacts nobody else", async ({ page, docent }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    const chat = await openChat(page);
    await expect(page.getByText("Answers are quotes from the site. Conversations are recorded.")).toBeVisible();
    await chat.ask("How many books can members borrow?");
    await expect(chat.answer).toContainText("up to ten books");
    await expect(chat.turn.locator(".pages a")).toContainText(["Borrowing"]);
    expect([...origins]).toEqual([docent.url]);
    expect(await page.context().cookies()).toEqual([]);
  });
});
