// Master's speed in a browser against that of tictactree-cli, and how soon its search stops.
// SITE=dist/web CLI=target/release/tictactree-cli node benches/browser.js, after scripts/test-web.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { autosave, cli, until, visit } from "../tests/browser/support.js";

const SECONDS = 5;
const GAMES = [
  { side: 15, rule: "freestyle", moves: "h8 i9 k6" },
  { side: 15, rule: "renju", moves: "h8 h9 j10 i9 g9" },
  { side: 15, rule: "standard", moves: "c3 h8 d5" },
  { side: 20, rule: "freestyle", moves: "j10 k11 n9" },
  { side: 9, k: 3, rule: "ultimate", moves: "e5" },
];

/** Notes when the workers report their nodes, are stopped, and answer. It runs in the page. */
function listen() {
  const heard = { counts: /** @type {number[][]} */ ([]), stopped: 0, answered: 0 };
  Reflect.set(window, "heard", heard);
  // A software renderer would take the processor from the search, as a graphics card does not.
  WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
  const revoke = URL.revokeObjectURL;
  URL.revokeObjectURL = (address) => ((heard.stopped ||= performance.now()), revoke(address));
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} given */
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.counts) heard.counts.push([timeStamp, data.counts[0]]);
        if (data.isResult) heard.answered ||= timeStamp;
      });
    }
  };
}

for (const game of GAMES) {
  test(`${game.rule} on ${game.side}`, async (t) => {
    const board = ["--board", `${game.side}x${game.side}k${game.k ?? 5}`, "--rule", game.rule];
    const native = cli("move", ...board, "--moves", game.moves, "--time", String(SECONDS));
    const { tab } = await visit(t, { viewport: { width: 200, height: 200 } });
    const point = (/** @type {string} */ cell) => cell[0] + String.fromCharCode(97 + game.side - Number(cell.slice(1)));
    const nodes = game.moves.split(" ").map((cell, ply) => `;${"BW"[ply % 2]}[${point(cell)}]`);
    const start = autosave({ ...game, players: ["human", "master"], thinking: 3_600_000 })["autosave.sgf"];
    await tab.store({ "autosave.sgf": start.replace(/\)$/, `${nodes.join("")})`) });
    await tab.page.evaluateOnNewDocument(listen);
    await tab.page.goto(tab.url);
    const heard = () => tab.page.evaluate(() => Reflect.get(window, "heard"));
    await until(async () => (await heard()).counts.length > 1);
    await sleep(1000 * SECONDS);
    await tab.page.keyboard.press("g");
    await until(async () => (await heard()).answered);
    const { counts, stopped, answered } = await heard();
    const [[begin, before], [end, after]] = [counts[0], counts.at(-1)];
    const [ours, theirs] = [(1000 * (after - before)) / (end - begin), native.nodes / native.seconds];
    t.diagnostic(`${Math.round(ours)} nodes a second, ${(ours / theirs).toFixed(2)} of native; stopped in ${Math.round(answered - stopped)} ms`);
  });
}
