// Starts the worker that keeps the line to a friend. Nothing here runs before someone invites or joins.

import { fetchOwn, LINE } from "./offline.js";

/** @type {Map<number, Worker>} */
const lines = new Map();
let opened = 0;

/** A page can connect only through a relay. */
export function relaySetting() {
  const setting = document.querySelector("meta[name=relay]")?.getAttribute("content") ?? "";
  return setting.trim().toLowerCase() === "none" ? undefined : setting;
}

/**
 * @param {Uint8Array} view the route and the relay, in the game's memory
 * @param {(event: Uint8Array) => void} hear
 * @param {(cause: string) => void} fail
 */
export function openLine(view, hear, fail) {
  const route = view.slice();
  const worker = new Worker(new URL("line-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (typeof data === "string" ? fail(data) : hear(data));
  worker.onerror = (event) => fail(String(event.message));
  const start = (/** @type {ArrayBuffer} */ program) => worker.postMessage({ program, route }, [program]);
  fetchOwn(LINE).then((it) => it.arrayBuffer()).then(start, (cause) => fail(String(cause)));
  lines.set(++opened, worker);
  return opened;
}

/**
 * @param {number} line
 * @param {Uint8Array} view
 */
export function sendOnLine(line, view) {
  lines.get(line)?.postMessage({ outgoing: view.slice() });
}

/** @param {number} line */
export function hangUp(line) {
  lines.get(line)?.postMessage({});
  lines.delete(line);
}
