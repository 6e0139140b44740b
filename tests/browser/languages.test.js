import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { IS_FIREFOX, until, visit } from "./support.js";

test("a first visit in Japanese takes at most 6 MB, with that language's font and no other", async (t) => {
  const { site, tab } = await visit(t);
  await tab.page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["ja-JP", "en"] }));
  await tab.open();
  await tab.shoot("japanese");
  const bytes = site.served.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes <= 6_000_000, `${bytes} bytes`);
  const fonts = site.served.map((path) => basename(path)).filter((name) => /^(ja|ko|zh|spare)/.test(name));
  assert.deepEqual(fonts, ["ja.otf"]);
});

test("in a stored language, an input method types a name", { skip: IS_FIREFOX }, async (t) => {
  const { tab } = await visit(t);
  await tab.store({ "settings.json": JSON.stringify({ version: 1, language: "zh" }) });
  await tab.open();
  await until(() => tab.page.evaluate(() => document.documentElement.lang === "zh"));
  await tab.page.keyboard.press("c");
  await tab.rest();
  await tab.shoot("chinese-settings");
  await tab.page.mouse.click(300, 254);
  await tab.page.waitForSelector("#typing[open]");
  const session = await tab.page.createCDPSession();
  await session.send("Input.imeSetComposition", { text: "wang ting", selectionStart: 9, selectionEnd: 9 });
  await session.send("Input.insertText", { text: "王婷" });
  await tab.page.keyboard.press("Enter");
  await tab.rest();
  await tab.page.mouse.click(600, 441);
  await until(async () => (await tab.stored("autosave.sgf")).includes("王婷"));
  await tab.rest();
  await tab.shoot("chinese-name");
});
