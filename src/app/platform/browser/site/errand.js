// What a running task can say to the page, and hear from it.

/** The milliseconds between two looks at the signal. A look takes about one. */
const INTERVAL = 25;

let signal = "";
let isStopped = false;
let nextLook = 0;

/** @param {string} address exists until the page stops the task */
export function begin(address) {
  [signal, isStopped, nextLook] = [address, false, performance.now() + INTERVAL];
}

/** Shared memory would need headers that a static host does not send. */
function hasSignal() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", signal, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {number[]} counts */
export function shouldStop(...counts) {
  if (isStopped || performance.now() < nextLook) return isStopped;
  postMessage({ counts });
  isStopped = !hasSignal();
  nextLook = performance.now() + INTERVAL;
  return isStopped;
}

/** @param {Uint8Array} progress a view of the worker's memory */
export function report(progress) {
  postMessage({ bytes: progress.slice() });
}

/** @param {unknown} cause */
export function fail(cause) {
  postMessage({ failure: String(cause) });
}

/**
 * The search waits for it.
 * @param {string} path under assets/
 */
export function fetchAsset(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path.slice(path.indexOf("/") + 1), import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
  return new Uint8Array(request.response);
}
