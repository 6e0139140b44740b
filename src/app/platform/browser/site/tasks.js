// Sends the game's tasks to Web Workers.

import { fetchOwn, noteSearch, SPARE_FONT } from "./offline.js";

/** A worker's memory never shrinks, so one that has idled for this many milliseconds goes. */
const IDLE_TIME = 120_000;
const EAST_ASIAN = /[\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]/;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const programs = new Map();
/** @type {Set<Hand>} */
const hands = new Set();

/** @param {string} crew */
function programOf(crew) {
  const compile = async () => WebAssembly.compile(await (await fetchOwn(`${crew}_bg.wasm`)).arrayBuffer());
  const program = programs.get(crew) ?? compile();
  programs.set(crew, program);
  // The network may be back for the next task.
  program.catch(() => programs.delete(crew));
  return program;
}

/** A worker, and the errands that it does one after another. */
class Hand {
  /** @type {Errand[]} */
  errands = [];
  /** The searcher whose tables it has. */
  searcher = -1;
  timer = 0;

  /** @param {string} crew */
  constructor(crew) {
    this.crew = crew;
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: crew });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => this.fail(event.message);
    this.sent = programOf(crew).then((program) => this.worker.postMessage({ program }), (cause) => this.fail(cause));
    hands.add(this);
  }

  /**
   * @param {Errand} errand
   * @param {{ name: string, task: Uint8Array, searcher: number, signal: string }} order
   */
  send(errand, order) {
    clearTimeout(this.timer);
    this.errands.push(errand);
    this.searcher = order.searcher;
    this.sent = this.sent.then(async () => {
      const needsFont = this.crew === "printing" && EAST_ASIAN.test(new TextDecoder().decode(order.task));
      const font = needsFont && (await fetchOwn(SPARE_FONT).then((it) => it.arrayBuffer(), () => null));
      this.worker.postMessage({ ...order, font });
    });
  }

  /** @param {{ counts?: number[], bytes?: Uint8Array, isResult?: boolean, failure?: string }} message */
  hear({ counts, bytes, isResult = false, failure }) {
    if (failure) return this.fail(failure);
    const errand = isResult ? this.errands.shift() : this.errands[0];
    if (errand && counts) errand.counts = counts;
    if (errand && bytes) errand.deliver({ bytes, isResult });
    if (this.errands.length === 0) this.timer = setTimeout(() => this.end(), IDLE_TIME);
  }

  /** @param {unknown} cause */
  fail(cause) {
    console.error(cause);
    this.end();
    for (const errand of this.errands.splice(0)) errand.deliver({ isResult: true });
  }

  end() {
    this.worker.terminate();
    hands.delete(this);
  }
}

/**
 * One that is idle or about to be, and at best the one with these tables.
 * @param {string} crew
 * @param {number} searcher
 */
function handFor(crew, searcher) {
  const free = [...hands].filter((it) => it.crew === crew && it.errands.every((errand) => errand.isStopped));
  return free.find((it) => it.searcher === searcher) ?? free.find((it) => !it.errands.length) ?? free[0] ?? new Hand(crew);
}

/** Starts a worker, so that the first reply need not wait for one. */
export function warmUp() {
  new Hand("searches");
}

/** One task on its way. */
export class Errand {
  /** The nodes, the depth and the positions done. */
  counts = [0, 0, 0];
  isStopped = false;
  isOver = false;
  /** A busy worker gets no messages. It can ask whether this address still exists. */
  signal = URL.createObjectURL(new Blob());
  /** A result without bytes is a failure. @type {{ bytes?: Uint8Array, isResult: boolean }[]} */
  inbox = [];
  notify = () => {};

  /**
   * @param {string} crew
   * @param {string} name
   * @param {Uint8Array} task a view of the game's memory
   * @param {number} searcher
   */
  constructor(crew, name, task, searcher) {
    noteSearch();
    handFor(crew, searcher).send(this, { name, task: task.slice(), searcher, signal: this.signal });
  }

  stop() {
    this.isStopped = true;
    URL.revokeObjectURL(this.signal);
  }

  /** @param {{ bytes?: Uint8Array, isResult: boolean }} message */
  deliver(message) {
    this.inbox.push(message);
    this.notify();
  }

  /** The next progress, and at last the result. */
  async next() {
    while (this.inbox.length === 0) await new Promise((resolve) => (this.notify = () => resolve(null)));
    const [{ bytes, isResult }] = this.inbox.splice(0, 1);
    this.isOver = isResult;
    if (isResult) this.stop();
    if (!bytes) throw new Error("the worker has failed");
    return bytes;
  }
}
