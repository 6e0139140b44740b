// What is asked in the browser's own controls.

import { adopt, newPath } from "./files.js";
import { canvas, element, wake } from "./page.js";

const [naming, typing] = ["naming", "typing"].map((id) => element(id, HTMLDialogElement));
const [line, lines] = [element("line", HTMLInputElement), element("lines", HTMLTextAreaElement)];
/** An input method does not work on a canvas either. */
const NEEDS_INPUT_METHOD = /^(zh|ja|ko|vi)\b/;
let wasTouched = false;
/** The game's field that is being typed for, and the text that it has not heard of yet. */
let typed = { field: 0n, text: /** @type {string | undefined} */ (undefined) };

/**
 * Resolves to whether it was confirmed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>}
 */
function show(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      canvas.focus();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/** Any file may be chosen: a phone would grey out extensions that it does not know. */
export function openFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.oncancel = input.onchange = () => resolve(input.files?.[0] && adopt(input.files[0]));
    // Without a recent click it would neither open nor say so.
    if (navigator.userActivation?.isActive === false) resolve(undefined);
    else input.click();
  });
}

/**
 * Resolves to a path whose writing is a download.
 * @param {string} title
 * @param {string} suggestion
 * @param {string[]} kinds
 * @param {string[]} extensions one for each kind
 */
export async function nameDownload(title, suggestion, kinds, extensions) {
  const [name, kind] = [element("file-name", HTMLInputElement), element("file-kind", HTMLSelectElement)];
  const extensionOf = (/** @type {string} */ text) => extensions.find((it) => text.toLowerCase().endsWith(`.${it}`));
  element("naming-title", HTMLElement).textContent = title;
  name.value = suggestion.slice(0, suggestion.lastIndexOf("."));
  kind.replaceChildren(...kinds.map((text, index) => new Option(text, extensions[index])));
  kind.hidden = kinds.length < 2;
  const answer = show(naming);
  name.select();
  if (await answer) return newPath(extensionOf(name.value) ? name.value : `${name.value}.${kind.value}`);
}

/**
 * Asks for a text, or shows one to copy.
 * @param {string} title
 * @param {string} text
 * @param {boolean} hasLines
 */
export async function edit(title, text, hasLines) {
  const input = hasLines ? lines : line;
  element("typing-title", HTMLElement).textContent = title;
  [line.hidden, lines.hidden, input.value] = [hasLines, !hasLines, text];
  const answer = show(typing);
  input.focus();
  if (!hasLines) input.select();
  const isConfirmed = await answer;
  input.oninput = null;
  return isConfirmed ? input.value : undefined;
}

/**
 * Returns whether the field is now typed in here.
 * @param {bigint} field
 * @param {string} text
 * @param {string} name
 * @param {boolean} hasLines
 */
export function offerKeyboard(field, text, name, hasLines) {
  if (!wasTouched && ![document.documentElement.lang, ...navigator.languages].some((tag) => NEEDS_INPUT_METHOD.test(tag))) return false;
  const input = hasLines ? lines : line;
  input.oninput = () => {
    typed = { field, text: input.value };
    wake();
  };
  // Opening it blurs the canvas, which the game cannot be told of in the middle of a frame.
  queueMicrotask(() => edit(name, text, hasLines));
  return true;
}

/** @param {bigint} field */
export function takeTyped(field) {
  if (field !== typed.field) return undefined;
  const { text } = typed;
  typed.text = undefined;
  return text;
}

canvas.addEventListener("pointerdown", (event) => (wasTouched = event.pointerType !== "mouse"));
typing.addEventListener("pointerdown", (event) => event.target === typing && typing.close());
