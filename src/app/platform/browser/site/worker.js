// A Web Worker. Its name is its crew's, and its first message is the compiled program.

import { begin, fail } from "./errand.js";

/** @type {{ serve(name: string, task: Uint8Array, searcher: number): Uint8Array, lendFont(font: Uint8Array): void }} */
let crew;
let done = Promise.resolve();

/** @param {{ program?: WebAssembly.Module, name: string, task: Uint8Array, searcher: number, signal: string, font?: ArrayBuffer }} order */
async function obey({ program, name, task, searcher, signal, font }) {
  if (program) {
    const glue = await import(`./${self.name}.js`);
    await glue.default({ module_or_path: program });
    crew = glue;
    return;
  }
  if (font) crew.lendFont(new Uint8Array(font));
  begin(signal);
  const bytes = crew.serve(name, task, searcher);
  postMessage({ bytes, isResult: true }, { transfer: [bytes.buffer] });
}

onmessage = ({ data }) => {
  done = done.then(() => obey(data)).catch(fail);
};
