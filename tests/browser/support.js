// A plain static server, a real browser, and ways to play in it.
// SITE is the built site, CLI and GAME are the desktop's programs, BROWSER may be "firefox", and SHOTS is a folder for screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

export const SITE = process.env.SITE ?? "../../dist/web";
export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const PHONE = { width: 360, height: 700, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Only a guard against hanging, in milliseconds: no test depends on how fast anything is. */
const PATIENCE = 120_000;
/** Where the tests start a relay. No test may reach the public ones. */
export const RELAY = "http://127.0.0.1:3340/";
const FOLDER = "/some/folder/";
/** The types that any server knows. WebAssembly's is not among them. @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** @param {string[]} flags */
export function cli(...flags) {
  return JSON.parse(execFileSync(process.env.CLI ?? "tictactree-cli", [...flags, "--json"], { encoding: "utf8" }));
}

/**
 * Waits until `ask` gives something true, and returns that.
 * @template Value
 * @param {() => Value | Promise<Value>} ask
 */
export async function until(ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
    const value = await ask();
    if (value) return value;
  }
  throw new Error(`still waiting for ${ask}`);
}

async function serve() {
  /** @type {{ root: string, isUp: boolean, served: string[], url: string }} */
  const site = { root: SITE, isUp: true, served: [], url: "" };
  const server = createServer((request, response) => {
    if (!site.isUp) return request.socket.destroy();
    const name = new URL(request.url ?? "", site.url).pathname.replace(FOLDER, "") || "index.html";
    const path = join(site.root, name);
    if (!existsSync(path)) return response.writeHead(404).end();
    site.served.push(path);
    const content = name === "index.html" ? readFileSync(path, "utf8").replace(/(name="relay" content=")[^"]*/, `$1${RELAY}`) : readFileSync(path);
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${FOLDER}`;
  return { site, server };
}

/** @param {string[]} flags */
function launch(flags) {
  const names = IS_FIREFOX ? ["firefox", "firefox-esr"] : ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.BROWSER_PATH ?? paths.find(existsSync);
  if (IS_FIREFOX) {
    // Without a screen it has no WebGL.
    return puppeteer.launch({ browser: "firefox", executablePath, headless: false, extraPrefsFirefox: { "webgl.force-enabled": true } });
  }
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update", "--disable-quic"];
  return puppeteer.launch({ executablePath, args: [...args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...flags] });
}

/** Counts the frames that the game draws. It runs in the page. */
function countFrames() {
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  let frames = 0;
  Object.defineProperty(window, "framesDrawn", { get: () => frames });
  let isCounted = false;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (/** @type {Parameters<typeof draw>} */ ...given) {
    if (!isCounted) frames += 1;
    isCounted = true;
    queueMicrotask(() => (isCounted = false));
    draw.apply(this, given);
  };
}

/** As SGF's points. A friend's copy of them has its brackets escaped. @param {string} game */
export const movesIn = (game) => [...game.matchAll(/;[BW]\[(\w\w)\]/g)].map((found) => found[1]);

/** One tab. */
export class Tab {
  /**
   * @param {Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** @param {string} [rest] what follows the site's address */
  async open(rest = "") {
    await this.page.goto(this.url + rest);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    const state = () => this.page.evaluate(() => document.getElementById("trouble")?.textContent || document.getElementById("cover")?.hidden);
    assert.equal(await until(state), true);
    await this.rest();
  }

  frames() {
    return this.page.evaluate(() => Number(Reflect.get(window, "framesDrawn")));
  }

  /** Waits until the game has stopped drawing. */
  async rest() {
    await until(async () => {
      const before = await this.frames();
      await this.page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 500)));
      return before === (await this.frames());
    });
  }

  /**
   * Stores files before the game starts.
   * @param {Record<string, string>} files
   */
  async store(files) {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate((all) => all.forEach(([name, text]) => localStorage.setItem(`tictactree/${name}`, text)), Object.entries(files));
  }

  /** @param {string} name */
  async stored(name) {
    return (await this.page.evaluate((key) => localStorage.getItem(key), `tictactree/${name}`)) ?? "";
  }

  async listed() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tictactree/games/")));
  }

  /** The moves of a stored game, as SGF's points. */
  async moves(name = "autosave.sgf") {
    return movesIn(await this.stored(name));
  }

  /** @param {number} count */
  untilMoves(count, name = "autosave.sgf") {
    return until(async () => (await this.moves(name)).length >= count);
  }

  /** The middle of the board, moved by so many pixels. */
  middle(right = 0, down = 0) {
    const { width, height } = this.page.viewport() ?? PHONE;
    const [x, y] = width < height ? [width / 2, width / 2] : [(width - Math.min(Math.max(width - height, 272), 340)) / 2, height / 2];
    return /** @type {const} */ ([x + right, y + down]);
  }

  /** @param {import("puppeteer-core").KeyInput} key */
  async chord(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Presses Share, and returns what that copies. */
  async share() {
    await this.page.evaluate(() => {
      sessionStorage.copied = "";
      navigator.clipboard.writeText = async (text) => void (sessionStorage.copied = text);
    });
    await this.page.keyboard.press("l");
    return String(await until(() => this.page.evaluate(() => sessionStorage.copied)));
  }

  /** @param {string} name */
  async shoot(name) {
    if (!process.env.SHOTS) return;
    mkdirSync(process.env.SHOTS, { recursive: true });
    await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
}

/**
 * A new browser and server, which end with the test. Any error in a page fails it, as does any
 * request to another site.
 * @param {import("node:test").TestContext} test
 * @param {{ viewport?: import("puppeteer-core").Viewport, flags?: string[], hasRelay?: boolean }} [options]
 */
export async function visit(test, { viewport = { width: 900, height: 600 }, flags = [], hasRelay = false } = {}) {
  const [{ site, server }, browser] = await Promise.all([serve(), launch(flags)]);
  /** @type {string[]} */
  const faults = [];
  test.after(async () => {
    await browser.close();
    server.close().closeAllConnections();
    assert.deepEqual(faults, []);
  });
  const newTab = async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(countFrames);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (it) => void (it.type() === "error" && it.args().length > 0 && faults.push(it.text())));
    page.on("request", (it) => void (it.url().includes(new URL(site.url).port) || (hasRelay && it.url().startsWith(RELAY)) || faults.push(it.url())));
    return new Tab(page, site.url);
  };
  return { site, browser, newTab, tab: await newTab() };
}

/**
 * An autosave of a game that has not begun.
 * @param {{ side?: number, k?: number, rule?: string, players: string[], thinking?: number }} game
 */
export function autosave({ side = 15, k = 5, rule = "freestyle", players, thinking }) {
  const fields = JSON.stringify({ board: `${side}x${side}k${k}`, exact: rule === "standard", rule, players, thinking });
  const stamp = ["freestyle", "standard"].includes(rule) ? `KV[1]KX[${Number(rule === "standard")}]` : `KV[2]RU[${rule}]`;
  const text = `(;FF[4]GM[4]SZ[${side}]KR[${k}]${stamp}KG[played]KP[${players.join(" ")}]KS[unaided]KW[${fields.replaceAll("]", "\\]")}])`;
  return { "autosave.sgf": text };
}
