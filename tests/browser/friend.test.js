// A browser and the desktop's program play each other through a real relay.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { autosave, movesIn, RELAY, until, visit } from "./support.js";

/** @typedef {import("./support.js").Tab} Tab */

/** In a page of 900×600. */
const INVITE = /** @type {const} */ ([657, 285]);
const ACCEPT = /** @type {const} */ ([541, 413]);

/** @param {import("node:stream").Readable} output */
async function firstLine(output) {
  return String((await once(createInterface(output), "line"))[0]);
}

/** A relay, and a screen for the desktop's program. @param {import("node:test").TestContext} t */
async function desktop(t) {
  assert.ok(readFileSync("/proc/net/route", "utf8").trim().split("\n").length <= 1, "scripts/test-web takes the network away");
  const home = mkdtempSync(join(tmpdir(), "home-"));
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, TICTACTREE_HOME: home, TICTACTREE_RELAY: RELAY, WAYLAND_DISPLAY: undefined, DBUS_SESSION_BUS_ADDRESS: "disabled:", WINIT_X11_SCALE_FACTOR: "1" };
  /** @type {import("node:child_process").ChildProcess[]} */
  const started = [];
  const start = (/** @type {string} */ program, /** @type {string[]} */ ...flags) => {
    const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "ignore"] });
    started.push(child);
    return child.stdout;
  };
  t.after(async () => {
    await Promise.all(started.map((child) => child.kill("SIGKILL") && once(child, "exit")));
    rmSync(home, { recursive: true });
  });
  start("iroh-relay", "--config-path", "../window/relay.toml");
  env.DISPLAY = `:${await firstLine(start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"))}`;
  const file = join(home, "autosave.sgf");
  return {
    open: (/** @type {string[]} */ ...flags) => start(process.env.GAME ?? "tictactree", ...flags),
    moves: () => (existsSync(file) ? movesIn(readFileSync(file, "utf8")) : []),
    /** So many cells right of the middle one, and below it. */
    click: (/** @type {number[]} */ [right, down]) => execFileSync("xdotool", `mousemove ${360 + 213 * right} ${360 + 213 * down} sleep 0.1 click 1`.split(" "), { env }),
  };
}

/**
 * X wins. The page is reloaded in the middle.
 * @param {Tab} tab
 * @param {Awaited<ReturnType<typeof desktop>>} other
 * @param {boolean} isTabX
 */
async function play(tab, other, isTabX) {
  for (const [ply, cell] of [[-1, 1], [0, 0], [-1, 0], [1, 1], [-1, -1]].entries()) {
    if (ply === 2) await tab.reload();
    const isTabs = isTabX === (ply % 2 === 0);
    await until(async () => {
      await (isTabs ? tab.page.mouse.click(...tab.middle(170 * cell[0], 170 * cell[1])) : other.click(cell));
      return (await tab.moves()).length > ply && other.moves().length > ply;
    });
  }
  assert.deepEqual([await tab.moves(), other.moves()], Array(2).fill(["ac", "bb", "ab", "cc", "aa"]));
  await until(async () => (await tab.listed()).length === 1);
  await tab.rest();
}

test("a browser joins a desktop, and connects only once the person accepts", async (t) => {
  const [other, { tab }] = [await desktop(t), await visit(t, { hasRelay: true })];
  const invitation = await firstLine(other.open("--invite", "--board", "3x3k3"));
  await tab.open(invitation.slice(invitation.indexOf("#")));
  await tab.shoot("friend-invited");
  assert.ok(!tab.page.workers().some((worker) => worker.url().includes("line")));
  await tab.page.mouse.click(...ACCEPT);
  await play(tab, other, false);
  await tab.shoot("friend-lost");
});

test("a desktop joins a browser", async (t) => {
  const [other, { tab }] = [await desktop(t), await visit(t, { hasRelay: true })];
  await tab.store(autosave({ side: 3, k: 3, players: ["human", "friend"] }));
  await tab.open();
  await tab.shoot("friend-seat");
  await tab.page.mouse.click(...INVITE);
  await until(async () => (await tab.stored("autosave.sgf")).includes(RELAY));
  await tab.rest();
  await tab.shoot("friend-invitation");
  await tab.page.keyboard.press("Escape");
  await tab.rest();
  other.open("--join", await tab.share());
  await play(tab, other, true);
});
