// Where the browser keeps the clipboard from the game, the person copies or pastes in a field.

import { edit } from "./dialogs.js";
import { canvas, say } from "./page.js";

/** The game hears of Ctrl+V within this many milliseconds of the page. */
const LAG = 2_000;

let pasted = { text: "", time: -Infinity };

addEventListener("paste", (event) => {
  if (document.activeElement !== canvas) return;
  pasted = { text: event.clipboardData?.getData("text/plain") ?? "", time: performance.now() };
});

export async function paste() {
  const { text, time } = pasted;
  pasted.time = -Infinity;
  if (performance.now() - time < LAG) return text;
  try {
    return await navigator.clipboard.readText();
  } catch {
    return edit(say("browser-paste"), "", true);
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await edit(say("browser-copy"), text, text.includes("\n"));
  }
}

/**
 * @param {Uint8Array} rgba
 * @param {number} width
 */
export function copyPicture(rgba, width) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
  const picture = new OffscreenCanvas(width, pixels.height);
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  return navigator.clipboard.write([new ClipboardItem({ "image/png": picture.convertToBlob() })]);
}
