import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { breakStorage, expect, openChat, test, watchRequests } from "../support/chat.ts";
import type { Docent } from "../support/docent.ts";
import { DEFAULT_ANSWER } from "../support/model.ts";
import { RICH_ANSWER } from "../support/site.ts";

async function dataOnDisk({ folder }: Docent) {
  const names = (await readdir(join(folder, "data"))).filter((name) => name.startsWith("docent.db"));
  return (await Promise.all(names.map((name) => readFile(join(folder, "data", name), "latin1")))).join();
}

test("a conversation survives a reload, even in the middle of an answer", async ({ page, chat, model }) => {
  const requests = watchRequests(page);
  const awkward = 'Ends in \\, has "quotes", a\ttab, \u0001 and 🦀\\';
  model.answer(RICH_ANSWER);
  await chat.ask(awkward);
  const shown = await chat.turn.innerText();
  await page.reload();
  await expect.poll(() => chat.turn.innerText()).toBe(shown);

  model.stream().say("Half of");
  await chat.send("Second");
  await expect(chat.answer).toHaveText("Half of");
  await page.reload();
  await expect(chat.turn).toContainText("This answer was interrupted.");
  await expect(chat.answer).toHaveText("Half of");
  await chat.ready();
  await chat.ask("Third");
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  expect(requests.slice(2).map(({ texts }) => texts)).toEqual([[awkward, RICH_ANSWER, "Third"]]);
});

test("two tabs share one history, and may ask at the same time", async ({ context, chat, model }) => {
  const other = await openChat(await context.newPage());
  await chat.ask("Root");
  await expect(other.answer).toHaveText(DEFAULT_ANSWER);

  const slow = model.stream().say("Slow");
  await chat.send("Here");
  await expect(chat.answer).toHaveText("Slow");
  await other.ask("There");
  await expect(chat.questions).toHaveText(["Root", "There", "Here"]);
  slow.say(" answer").end();
  await expect(chat.answer).toHaveText("Slow answer");
  await expect(other.log).toContainText("Slow answer");

  await chat.ask("Onward");
  expect(model.prompts.at(-1)?.match(/"(Root|Here|There|Onward)"/g)).toEqual(['"Root"', '"Here"', '"Onward"']);
  await expect(other.questions).toHaveCount(4);
  await other.button("New conversation").click();
  await expect(chat.questions).toHaveCount(0);
});

test("a full conversation hands the question over to a new one", async ({ page, chat }) => {
  const requests = watchRequests(page);
  for (let number = 1; number <= 8; number++) await chat.ask(`Question ${number}`);
  expect(requests.map(({ texts }) => texts.length)).toEqual([1, 3, 5, 7, 9, 11, 1, 3]);
  await expect(page.getByRole("article").filter({ hasText: "That conversation was full" })).toContainText(["Question 7"]);
  await expect(chat.questions).toHaveCount(8);
});

test("a history that the server has lost starts a new conversation with the question", async ({ chat, docent, model }) => {
  await chat.ask("First");
  await docent.restart({ "server.data_dir": "other" });
  await chat.ask("Second");
  await expect(chat.turn).toContainText("could not be continued, so a new one starts here");
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
  expect(model.prompts[1]).not.toContain('"First"');
});

test("one button erases every conversation, in the browser and on the server", async ({ page, chat, docent }) => {
  const erase = chat.button("Erase my conversations");
  await expect(erase).toBeHidden();
  await chat.ask("Zebra one");
  await chat.button("New conversation").click();
  await chat.ask("Zebra two");
  expect(await dataOnDisk(docent)).toContain("Zebra one");

  await page.route("**/api/erase", (route) => route.abort(), { times: 1 });
  await erase.click();
  await expect(chat.notice).toContainText("not yet from the server");
  await page.reload();
  await chat.ready();
  await erase.click();
  await expect(chat.notice).toContainText("erased, here and on the server");
  await expect(erase).toBeHidden();
  await expect(chat.field).toBeFocused();
  expect(await chat.stored()).toBe("[{},{}]");
  expect(await dataOnDisk(docent)).not.toContain("Zebra");
  await docent.run("records", "verify");
});

for (const how of ["denied", "full"] as const) {
  test(`with storage ${how}, the chat and its erasure work from memory`, async ({ page, docent, model }) => {
    await breakStorage(page, how);
    const chat = await openChat(page);
    await chat.ask("Zebra one");
    await chat.ask("Zebra two");
    expect(model.prompts[1]).toContain("Zebra one");
    await chat.button("Erase my conversations").click();
    await expect(chat.notice).toContainText("erased, here and on the server");
    expect(await dataOnDisk(docent)).not.toContain("Zebra");
  });
}

test("stored history that cannot be read is passed over", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("docent.v1.turns", '[{"id":"'));
  const chat = await openChat(page);
  await chat.ask("Hello");
  await expect(chat.answer).toHaveText(DEFAULT_ANSWER);
});
