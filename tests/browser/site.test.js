import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { autosave, IS_FIREFOX, SITE, until, visit } from "./support.js";

/** @typedef {import("./support.js").Tab} Tab */

/** The addresses in each cache. @param {Tab} tab */
function cached(tab) {
  return tab.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return Promise.all(all.map(async (cache) => (await cache.keys()).map((request) => request.url)));
  });
}

/** The site again, as its next version. @param {import("node:test").TestContext} t */
function nextVersion(t) {
  const root = mkdtempSync(join(tmpdir(), "site-"));
  t.after(() => rmSync(root, { recursive: true }));
  cpSync(SITE, root, { recursive: true });
  const old = readdirSync(root).find((name) => name.startsWith("code-")) ?? "";
  renameSync(join(root, old), join(root, "code-next"));
  for (const path of [join(root, "index.html"), join(root, "code-next", "build.js")]) {
    writeFileSync(path, readFileSync(path, "utf8").replace(old, "code-next"));
  }
  return root;
}

test("after one visit it starts offline, and a new version replaces the old one", async (t) => {
  const { site, tab } = await visit(t);
  await tab.open();
  await until(async () => (await cached(tab)).flat().includes(site.url));
  site.isUp = false;
  await tab.reload();
  await tab.page.mouse.click(...tab.middle());
  await tab.untilMoves(2);
  const moves = await tab.moves();

  Object.assign(site, { isUp: true, root: nextVersion(t) });
  await tab.reload();
  await until(async () => {
    const [first, ...others] = await cached(tab);
    return !others.length && first.includes(site.url) && first.some((url) => url.includes("code-next"));
  });
  site.isUp = false;
  await tab.reload();
  assert.match(await tab.page.content(), /code-next/);
  assert.deepEqual(await tab.moves(), moves);
});

test("it can be installed", { skip: IS_FIREFOX }, async (t) => {
  const { tab } = await visit(t);
  await tab.open();
  const devtools = await tab.page.createCDPSession();
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

for (const hasLocks of [true, false]) {
  test(`two tabs keep each other's games and ratings, ${hasLocks ? "with" : "without"} Web Locks`, async (t) => {
    const { tab: first, newTab } = await visit(t);
    const second = await newTab();
    for (const tab of hasLocks ? [] : [first, second]) {
      await tab.page.evaluateOnNewDocument(() => ["locks", "serviceWorker"].forEach((it) => Reflect.deleteProperty(Navigator.prototype, it)));
    }
    const start = Object.values(autosave({ side: 3, k: 3, players: ["human", "master"] }))[0].replace(/\)$/, ";B[ab]KM[human];W[aa]KM[master];B[cb];W[bb])");
    for (const [tab, name] of /** @type {const} */ ([[first, "autosave.sgf"], [second, "autosave-2.sgf"]])) {
      await tab.page.bringToFront();
      await tab.store({ [name]: start });
      await tab.open();
    }
    // Each has read the ratings before the other writes.
    for (const tab of [first, second]) {
      await tab.page.bringToFront();
      await tab.page.mouse.click(...tab.middle(0, -170));
      await until(async () => (await tab.listed()).length > (tab === first ? 0 : 1));
    }
    await until(async () => JSON.parse(await second.stored("ratings.json")).entries.length === 2);
    assert.deepEqual([(await second.moves()).length, (await second.moves("autosave-2.sgf")).length], [6, 6]);
  });
}

test("without WebGL 2 the page says so", { skip: IS_FIREFOX }, async (t) => {
  const { tab } = await visit(t, { flags: ["--disable-webgl2"] });
  await tab.page.goto(tab.url);
  assert.match(String(await until(() => tab.page.$eval("#trouble", (it) => it.textContent))), /WebGL 2/);
  await tab.shoot("no-webgl");
});

test("without storage the page says so, and the game is played all the same", async (t) => {
  const { tab } = await visit(t);
  await tab.page.evaluateOnNewDocument(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await tab.open();
  assert.match(await tab.page.$eval("#banner:not([hidden])", (it) => it.textContent ?? ""), /store anything/);
  await tab.shoot("no-storage");
  await tab.page.click("#dismiss");
  const before = await tab.share();
  await tab.page.mouse.click(...tab.middle());
  await tab.rest();
  assert.notEqual(await tab.share(), before);
});

test("a full store loses nothing that it has, and takes the game once there is room", async (t) => {
  const { tab } = await visit(t);
  await tab.store(autosave({ players: ["human", "human"] }));
  await tab.open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const before = await tab.stored("autosave.sgf");
  await tab.page.mouse.click(...tab.middle());
  await tab.rest();
  await tab.shoot("full");
  assert.equal(await tab.stored("autosave.sgf"), before);
  await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("filler")).forEach((key) => localStorage.removeItem(key)));
  await tab.page.mouse.click(...tab.middle(0, 111));
  await tab.untilMoves(2);
});
