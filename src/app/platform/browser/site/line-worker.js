// The Web Worker for the line to a friend. A message starts it, has a frame to send, or is empty and ends it.

/** @type {Promise<{ send(outgoing: Uint8Array): void, free(): void }> | undefined} */
let line;

/**
 * @param {ArrayBuffer} program
 * @param {Uint8Array} route
 */
async function start(program, route) {
  const glue = await import(new URL("network.js", import.meta.url).href);
  await glue.default({ module_or_path: program });
  return new glue.Line(route);
}

onmessage = async ({ data: { program, route, outgoing } }) => {
  try {
    if (program) await (line = start(program, route));
    else if (!line) close();
    else if (outgoing) (await line).send(outgoing);
    else (await line).free();
  } catch (cause) {
    postMessage(String(cause));
  }
};
