// Checks what the game needs, loads it, and starts it.

import { SIZES } from "./build.js";
import { isLasting } from "./files.js";
import * as locks from "./locks.js";
import { fetchOwn, keepVersion, touched } from "./offline.js";
import { element, loadFonts, showCrash, showTrouble } from "./page.js";
import { warmUp } from "./tasks.js";
import init from "./tictactree.js";

const PROGRAM = "tictactree_bg.wasm";
/** A module with one vector instruction. */
const VECTOR_PROBE = "0061736d010000000105016000017b030201000a0a0108004100fd0ffd620b";

function hasVectors() {
  const bytes = Uint8Array.from(VECTOR_PROBE.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return typeof WebAssembly === "object" && WebAssembly.validate(bytes);
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** An emulated phone gives its size in the real screen's pixels. winit does without if that is gone. */
async function dropFalsePixelSize() {
  const entry = await new Promise((resolve) => new ResizeObserver(([first], observer) => (observer.disconnect(), resolve(first))).observe(document.body));
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** Compiles the program as it arrives, whatever type the server gives it. */
async function load() {
  const bar = element("progress", HTMLProgressElement);
  bar.max = SIZES[PROGRAM];
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const body = (await fetchOwn(PROGRAM)).body?.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  element("stalled", HTMLElement).remove();
  if (!hasVectors()) return showTrouble("browser-too-old");
  if (!hasWebGl2()) return showTrouble("browser-no-webgl");
  const [program] = await Promise.all([load(), loadFonts()]).catch((cause) => [showTrouble("browser-not-loaded", cause)]);
  if (!program) return;
  touched.then(warmUp);
  await dropFalsePixelSize();
  element("banner", HTMLElement).hidden = isLasting;
  await locks.whileOnOffer(() => init({ module_or_path: program }));
  // A full or forbidden cache costs only the start without a network.
  keepVersion().catch(console.warn);
}

start().catch(showCrash);
