// Each tab has an autosave of its own. The game cannot wait for a lock, so all that are free are
// taken before it starts, and those that it leaves are given back.

import { HOME } from "./files.js";

const NAMES = Array.from({ length: 32 }, (_, index) => (index ? `autosave-${index + 1}` : "autosave"));
/** The milliseconds that other tabs have to answer. */
const ROLL_CALL = 150;

/** Each with the way to give it back. @type {Map<string, () => void>} */
const held = new Map();
/** @type {Set<string>} */
const taken = new Set();

/** @param {string} name */
export function take(name) {
  if (held.has(name)) taken.add(name);
  return held.has(name);
}

/** @param {string} name */
export function release(name) {
  held.get(name)?.();
  held.delete(name);
}

/** @param {string} name */
function tryLock(name) {
  return new Promise((tried) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      const kept = lock && new Promise((giveBack) => held.set(name, () => giveBack(null)));
      tried(null);
      return kept;
    };
    navigator.locks.request(`${HOME}/${name}`, { ifAvailable: true }, keep).catch(tried);
  });
}

/** A page without HTTPS has no locks, so it asks the other tabs what they hold. */
async function callRoll() {
  const channel = new BroadcastChannel(HOME);
  for (const name of NAMES) held.set(name, () => {});
  channel.onmessage = ({ data }) => (data ? data.forEach(release) : channel.postMessage([...taken].filter(take)));
  channel.postMessage(null);
  await new Promise((done) => setTimeout(done, ROLL_CALL));
}

/** @param {() => Promise<unknown>} start */
export async function whileOnOffer(start) {
  const offer = async (/** @type {Promise<unknown>} */ claimed) => {
    await claimed;
    await start();
    NAMES.filter((name) => !taken.has(name)).forEach(release);
  };
  // Asking fails where the site may store nothing.
  const hasLocks = await navigator.locks?.query().then(Boolean, () => false);
  if (!hasLocks) return offer(callRoll());
  return navigator.locks.request(`${HOME}/starting`, () => offer(Promise.all(NAMES.map(tryLock))));
}
