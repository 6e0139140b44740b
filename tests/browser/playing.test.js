import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { autosave, cli, PHONE, until, visit } from "./support.js";

test("a first visit plays after at most 6 MB, sleeps at rest, and goes on after a reload", async (t) => {
  const { site, tab } = await visit(t);
  await tab.open();
  const bytes = site.served.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes <= 6_000_000, `${bytes} bytes`);
  await tab.page.mouse.click(...tab.middle());
  await tab.untilMoves(2);
  await tab.rest();
  await tab.shoot("first");
  const [moves, frames] = [await tab.moves(), await tab.frames()];
  assert.equal(moves[0], "bb");
  await sleep(2_000);
  assert.equal(await tab.frames(), frames);
  await tab.reload();
  assert.deepEqual(await tab.moves(), moves);
  await tab.page.mouse.click(...tab.middle(moves[1] === "ab" ? 170 : -170));
  await tab.untilMoves(4);
});

test("frames go on while Master thinks, and it can be hurried, to the end of a game", async (t) => {
  const { tab } = await visit(t);
  await tab.store(autosave({ players: ["human", "master"], thinking: 3_600_000 }));
  await tab.open();
  await tab.page.mouse.click(...tab.middle());
  await tab.untilMoves(1);
  const frames = await tab.frames();
  await until(async () => (await tab.frames()) > frames + 30);
  await tab.shoot("thinking");
  assert.deepEqual(await tab.moves(), ["hh"]);
  for (let turn = 0; !(await tab.listed()).length; turn++) {
    await until(async () => (await tab.page.keyboard.press("g"), await sleep(300), (await tab.moves()).length > 2 * turn + 1));
    await tab.page.mouse.click(...tab.middle(-222 + 74 * (turn % 7), -222 + 444 * (turn % 2)));
    await until(async () => (await tab.moves()).length > 2 * turn + 2 || (await tab.listed()).length);
  }
  assert.match(await tab.stored("autosave.sgf"), /RE\[W\+/);
  await tab.shoot("lost");
});

for (const game of [
  { side: 15, rule: "renju", players: ["hard", "medium"] },
  { side: 15, players: ["2200", "easy"] },
  { side: 6, k: 4, players: ["beginner", "hard"] },
  { side: 9, k: 3, rule: "ultimate", players: ["medium", "hard"] },
  { side: 6, k: 4, rule: "gravity", players: ["hard", "1800"] },
]) {
  test(`a seed plays as on the desktop: ${JSON.stringify(game)}`, async (t) => {
    const { tab } = await visit(t, { viewport: { width: 400, height: 400 } });
    await tab.store(autosave(game));
    await tab.page.goto(`${tab.url}?seed=7`);
    await until(async () => (await tab.moves()).length >= 12 || (await tab.listed()).length);
    const cells = (await tab.moves()).map((point) => point[0] + (game.side - (point.charCodeAt(1) - 97)));
    const board = ["--board", `${game.side}x${game.side}k${game.k ?? 5}`, "--rule", game.rule ?? "freestyle"];
    const ask = (/** @type {number} */ ply) => cli("move", ...board, "--moves", cells.slice(0, ply).join(" "), "--level", game.players[ply % 2], "--seed", "7");
    assert.deepEqual(cells, cells.map((_, ply) => ask(ply).best));
  });
}

test("on a phone a stone takes two taps, and a field brings up the keyboard", async (t) => {
  const { tab } = await visit(t, { viewport: PHONE });
  const { page } = tab;
  await tab.store(autosave({ players: ["human", "human"] }));
  await tab.open();
  for (const right of [22, 0]) {
    await page.touchscreen.tap(...tab.middle(right));
    await tab.rest();
    assert.deepEqual(await tab.moves(), []);
  }
  await tab.shoot("phone-aim");
  await page.touchscreen.tap(...tab.middle());
  await tab.untilMoves(1);
  assert.deepEqual(await tab.moves(), ["hh"]);

  // Tall enough for the tree's field to be in sight.
  await page.setViewport({ ...PHONE, height: 800 });
  await tab.open(cli("link", "--position", "[[3,12],[2,4]]").link.replace(/.*#/, "#"));
  await page.touchscreen.tap(180, 672);
  await page.waitForSelector("textarea:focus");
  await tab.shoot("phone-keyboard");
  await tab.chord("a");
  await page.keyboard.type("[[7,8],[9]]");
  await until(async () => (await tab.stored("exercises.json")).includes("[[7,8],[9]]"));
});

test("a second player has a game of their own, and a lesson is judged", async (t) => {
  const { tab } = await visit(t);
  const entries = [0, 7].map((id) => ({ time: "2027-01-01T00:00:00Z", event: "named", id, name: `Player ${id}`, face: "frog" }));
  await tab.store({ "profiles.json": JSON.stringify({ version: 1, entries }) });
  await tab.open();
  // The face beside the tabs, and the second card of its dialog.
  for (const [x, y] of [[622, 27], [430, 308]]) {
    await tab.page.mouse.click(x, y);
    await tab.rest();
  }
  await tab.page.mouse.click(...tab.middle());
  await tab.untilMoves(2, "profiles/7/autosave.sgf");
  assert.deepEqual(await tab.moves(), []);

  await tab.page.mouse.click(699, 27);
  await tab.rest();
  await tab.page.mouse.click(...tab.middle());
  await until(async () => {
    await tab.page.keyboard.press("n");
    return (await tab.stored("profiles/7/exercises.json")).includes('"step": 1');
  });
  await tab.shoot("lesson");
});
