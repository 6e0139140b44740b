// Keeps this version in the cache that service-worker.js serves from, and drops the others.

import { SIZES, VERSION } from "./build.js";

export const SPARE_FONT = "spare-font.ttc";
export const EMOJI_FONT = "emoji.ttf";
export const LINE = "network_bg.wasm";
/** A first game does without these, so they come last, and one at a time. */
const EXTRAS = ["weights.bin", "openings.bin", "printing_bg.wasm", LINE, EMOJI_FONT, SPARE_FONT];
const BESIDE_THE_PAGE = ["icon.svg", "icon-192.png", "manifest.json"];
/** The extras wait for the first search, or for this many milliseconds. */
const PATIENCE = 20_000;

const site = new URL("..", import.meta.url);
/** Other copies of the game may share the host. */
const PREFIX = `tictactree ${site.pathname} `;
const CACHE = PREFIX + VERSION;
/** What has been fetched and is on its way into the cache. @type {Map<string, Promise<unknown>>} */
const kept = new Map();

/** @type {(value?: unknown) => void} */
export let noteSearch = () => {};
const searched = new Promise((resolve) => (noteSearch = resolve));
/** The first touch or key. The worker that makes the reply loads from then on. */
export const touched = Promise.race(["pointerdown", "keydown"].map((name) => new Promise((done) => addEventListener(name, done, { capture: true, once: true }))));

/**
 * Fetches one of this version's files, and keeps it.
 * @param {string} name
 */
export async function fetchOwn(name) {
  const address = new URL(name, import.meta.url);
  const arriving = fetch(address).then((response) => {
    if (response.ok) return response;
    throw new Error(`${name}: ${response.status}`);
  });
  const keep = async (/** @type {Response} */ copy) => {
    const cache = await caches.open(CACHE);
    await ((await cache.match(address)) ? copy.body?.cancel() : cache.put(address, copy));
  };
  if (globalThis.caches) kept.set(name, arriving.then((it) => keep(it.clone())).catch(() => {}));
  return arriving;
}

/** @param {string[]} names */
async function keepAll(names) {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ name) => {
    const address = new URL(name, import.meta.url);
    await kept.get(name);
    if (!(await cache.match(address))) await cache.add(address);
  };
  await Promise.all(names.map(keep));
}

/** The page goes in last, so that the cache never has one without its code. */
export async function keepVersion() {
  if (!navigator.serviceWorker) return;
  navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {}));
  await navigator.serviceWorker.register(new URL("service-worker.js", site));
  const idled = new Promise((done) => setTimeout(done, PATIENCE));
  await Promise.race([touched, searched, idled]);
  await keepAll([...Object.keys(SIZES).filter((name) => !EXTRAS.includes(name)), ...BESIDE_THE_PAGE.map((name) => `../${name}`)]);
  const page = await (await fetch(site, { cache: "no-cache" })).text();
  if (!page.includes(VERSION)) return;
  await (await caches.open(CACHE)).put(site, new Response(page, { headers: { "Content-Type": "text/html" } }));
  const { held = [] } = await navigator.locks.query();
  for (const name of (await caches.keys()).filter((it) => it.startsWith(PREFIX) && it !== CACHE)) {
    // A tab that is still open keeps its own code.
    if (held.some((lock) => lock.name === name)) await (await caches.open(name)).delete(site);
    else await caches.delete(name);
  }
  await Promise.race([searched, idled]);
  for (const name of EXTRAS.filter((it) => it in SIZES)) await keepAll([name]);
}
