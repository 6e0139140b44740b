// The game's files. Those under HOME are in localStorage, which writes at once, is the same for all
// tabs, and says when it is full. Any other is in memory, and writing it is a download.

export const HOME = "tictactree";

/** @returns {Storage | undefined} */
function lastingStorage() {
  try {
    // A full store still has its games.
    if (localStorage.length > 0) return localStorage;
    localStorage.setItem(HOME, "");
    localStorage.removeItem(HOME);
    return localStorage;
  } catch {
    return undefined;
  }
}

const storage = lastingStorage();
export const isLasting = storage !== undefined;
/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const memory = new Map();
/** Those of a file too large to hold. @type {Map<string, number>} */
const sizes = new Map();
const LARGEST_FILE = 256 << 20;

/** @param {string} path */
const isHome = (path) => path.startsWith(`${HOME}/`);

/**
 * A path with this name that no other file has, nor had before a reload.
 * @param {string} name
 */
export function newPath(name) {
  return `${Math.random().toString(36).slice(2)}/${name.replaceAll("/", "-")}`;
}

/**
 * Gives a path to a file that the person has chosen. A folder gets one too, with nothing there.
 * @param {File} file
 */
export async function adopt(file) {
  const path = newPath(file.name);
  if (file.size > LARGEST_FILE) sizes.set(path, file.size);
  else await file.arrayBuffer().then((bytes) => memory.set(path, new Uint8Array(bytes)), console.warn);
  return path;
}

/** @param {string} path */
export function read(path) {
  const text = isHome(path) ? storage?.getItem(path) : null;
  return typeof text === "string" ? new TextEncoder().encode(text) : memory.get(path);
}

/** @param {string} path */
export function sizeOf(path) {
  return sizes.get(path) ?? read(path)?.length;
}

/**
 * Returns whether there was room.
 * @param {string} path
 * @param {Uint8Array} content a view of the game's memory
 */
export function write(path, content) {
  if (storage && isHome(path)) {
    try {
      storage.setItem(path, new TextDecoder().decode(content));
      return true;
    } catch {
      return false;
    }
  }
  const copy = content.slice();
  memory.set(path, copy);
  if (!isHome(path)) download(path.slice(path.indexOf("/") + 1), copy);
  return true;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
function download(name, content) {
  // With a type of text, a phone would add an extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} path */
export function remove(path) {
  storage?.removeItem(path);
  memory.delete(path);
}

/** @param {string} folder */
export function list(folder) {
  const paths = storage ? Object.keys(storage) : [...memory.keys()];
  return paths.filter((path) => path.slice(0, path.lastIndexOf("/")) === folder);
}
