// The page around the canvas: its messages, and what it tells the game.

import { FONTS, MESSAGES } from "./build.js";
import { adopt } from "./files.js";
import { EMOJI_FONT, fetchOwn, SPARE_FONT } from "./offline.js";

/** With Ctrl or ⌘, these stay the browser's. The game takes every other key. */
const BROWSER_KEYS = /^(Key[CVXRLTWNQJIK]|Tab|Page.*|Digit[07-9])$/;
/** A device that loses the graphics again within this many milliseconds is not tried a third time. */
const RELOAD_PAUSE = 10_000;
/** An open audio device keeps a phone awake, so it is closed this long after a sound. */
const SOUND_LINGER = 5_000;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
}

export const canvas = element("game", HTMLCanvasElement);
const darkness = matchMedia("(prefers-color-scheme: dark)");
let messages = MESSAGES.en;
/** @type {string | undefined} */
let droppedFile;
/** Asks the sleeping game for a frame. */
export let wake = () => {};

/** @param {() => void} callback */
export function onNews(callback) {
  wake = callback;
}

/** @param {string} key */
export function say(key) {
  return messages[key] ?? MESSAGES.en[key];
}

/** @type {Record<string, Uint8Array>} */
const fonts = {};
export const fontNamed = (/** @type {string} */ name) => fonts[name] ?? new Uint8Array();
const fontIn = async (/** @type {string} */ file) => new Uint8Array(await (await fetchOwn(file)).arrayBuffer());
/** The fetch of each language's font, or `true` once that is over. @type {Record<string, Promise<void> | true>} */
const fetches = {};

/** Those that the first frame needs: our own, the language's, and just the names of the other languages. */
export function loadFonts() {
  const own = ["text", "code"].map(async (name) => (fonts[name] = await fontIn(`${name}.ttf`)));
  const names = Object.entries(FONTS).map(([tag, file]) => fontIn(`name-${file}`).then((font) => (fonts[tag] ??= font)));
  return Promise.all([...own, ...names, ...Object.values(fetches)]);
}

/** @param {string} tag */
async function loadFontOf(tag) {
  // Without it, the game asks for the spare font.
  await fontIn(FONTS[tag]).then((font) => (fonts[tag] = font), console.warn);
  fetches[tag] = true;
  wake();
}

/**
 * Returns whether the game has the font for it yet.
 * @param {string} tag
 */
export function setLanguage(tag) {
  messages = MESSAGES[tag];
  document.documentElement.lang = tag;
  for (const it of document.querySelectorAll("[data-say]")) it.textContent = say(it.getAttribute("data-say") ?? "");
  return !(tag in FONTS) || (fetches[tag] ??= loadFontOf(tag)) === true;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

export function showGame() {
  element("cover", HTMLElement).hidden = true;
  canvas.focus();
}

/**
 * Covers the game with a message. The first cause is the real one, so it stays.
 * @param {string} key
 * @param {unknown} [cause]
 */
export function showTrouble(key, cause) {
  if (cause) console.error(cause);
  element("trouble", HTMLElement).textContent ||= say(key);
  element("progress", HTMLElement).hidden = true;
  element("reload", HTMLElement).hidden = element("cover", HTMLElement).hidden = false;
}

/** @param {unknown} cause */
export function showCrash(cause) {
  showTrouble("browser-crashed", cause);
}

/** A link opens once, so it leaves the address. A reload would otherwise open it again. */
export function takeLink() {
  const link = location.hash;
  if (!link) return undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

/** The history's state outlasts a reload, and a new visit has none. */
export function keptTab() {
  return Number(history.state?.tab ?? 0);
}

/** @param {number} tab */
export function keepTab(tab) {
  history.replaceState({ tab }, "");
}

export function takeDroppedFile() {
  const path = droppedFile;
  droppedFile = undefined;
  return path;
}

export const givenSeed = () => new URLSearchParams(location.search).get("seed");
export const isDark = () => darkness.matches;
export const hasMouse = () => matchMedia("(any-pointer: fine)").matches;
export const hasCommandKey = () => navigator.userAgent.includes("Mac");
export const fetchFont = async (/** @type {boolean} */ isForEmoji) => (await fetchOwn(isForEmoji ? EMOJI_FONT : SPARE_FONT)).arrayBuffer();

/** @type {AudioContext | undefined} */
let speaker;
let silence = 0;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 */
export function playSound(samples, rate) {
  // Before the first click it would be held back, and played along with that one's.
  if (navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  speaker.resume();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  clearTimeout(silence);
  silence = setTimeout(() => speaker?.suspend(), SOUND_LINGER);
}

/** A phone takes the graphics from a page in the background. All is stored, so a reload mends it. */
function recoverGraphics() {
  if (document.hidden) return addEventListener("visibilitychange", recoverGraphics, { once: true });
  if (performance.now() < RELOAD_PAUSE) return showTrouble("browser-graphics-lost");
  location.reload();
}

setLanguage(navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag in MESSAGES) ?? "en");
element("reload", HTMLElement).onclick = () => location.reload();
element("dismiss", HTMLElement).onclick = () => {
  element("banner", HTMLElement).hidden = true;
  canvas.focus();
};
darkness.onchange = onhashchange = () => wake();
ondragover = (event) => event.preventDefault();
ondrop = async (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  droppedFile = file && (await adopt(file));
  wake();
};
canvas.addEventListener("webglcontextlost", recoverGraphics);
// The mouse events that follow a tap would take the focus from a field that the tap has opened.
for (const kind of ["contextmenu", "wheel", "touchend"]) {
  canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("keydown", (event) => {
  const isChord = event.ctrlKey || event.metaKey;
  const isBrowsers = isChord ? BROWSER_KEYS.test(event.code) : /^F([5-9]|1\d)$/.test(event.code);
  if (!isBrowsers && !event.altKey) event.preventDefault();
});
