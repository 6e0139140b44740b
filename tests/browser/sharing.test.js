import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { autosave, cli, IS_FIREFOX, until, visit } from "./support.js";

test("a link opens in Study, leaves the live game alone, and is shared again as it came", async (t) => {
  const { site, tab } = await visit(t);
  const live = Object.values(autosave({ players: ["human", "human"] }))[0].replace(/\)$/, ";B[aa]KM[human])");
  await tab.store({ "autosave.sgf": live });
  const fragment = cli("link", "--rule", "renju", "--moves", "h8 i9 j8").link.replace(/.*#/, "#");
  await tab.open(fragment);
  await tab.untilMoves(3, "study.sgf");
  await tab.shoot("link");
  assert.deepEqual([await tab.moves("study.sgf"), await tab.moves()], [["hh", "ig", "jh"], ["aa"]]);
  assert.equal(await tab.page.evaluate(() => location.href), site.url);
  assert.ok((await tab.share()).endsWith(fragment));

  await tab.page.evaluate((hash) => (location.hash = hash), fragment.slice(0, -2));
  await tab.rest();
  await tab.shoot("damaged-link");
  assert.equal((await tab.moves("study.sgf")).length, 3);
  await tab.page.evaluate((hash) => (location.hash = hash), cli("link", "--moves", "b2").link.replace(/.*#/, "#"));
  await until(async () => (await tab.moves("study.sgf")).length === 1);
});

test("a file opens, and a game and its picture download", { skip: IS_FIREFOX }, async (t) => {
  const { browser, tab } = await visit(t);
  const folder = mkdtempSync(join(tmpdir(), "downloads-"));
  t.after(() => rmSync(folder, { recursive: true }));
  await (await browser.target().createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  const download = async (/** @type {string} */ name) => {
    await tab.page.waitForSelector("#naming[open]");
    await tab.shoot("naming");
    await tab.page.keyboard.type(`${name}\n`);
    await until(() => existsSync(join(folder, name)));
    return join(folder, name);
  };
  await tab.open();
  const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.chord("o")]);
  await chooser.accept([resolve("../data/faults/gbk-names.sgf")]);
  await tab.untilMoves(1, "study.sgf");
  await tab.rest();
  await tab.shoot("chinese");

  await tab.page.keyboard.down("Shift");
  await tab.chord("s");
  await tab.page.keyboard.up("Shift");
  const [saved, original] = [await download("copy.sgf"), "../data/faults/gbk-names.sgf"].map((path) => cli("show", path).games[0]);
  assert.deepEqual(saved, original);

  await tab.open(cli("link", "--position", "[[3,12],[2,4]]").link.replace(/.*#/, "#"));
  await tab.rest();
  // Only the lab exports a tree, so the reload has returned there.
  await tab.reload();
  await tab.chord("e");
  assert.equal(readFileSync(await download("tree.png")).toString("latin1", 1, 4), "PNG");
});
