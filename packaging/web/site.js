// Lays out the browser version: node site.js CODE SITE, in the project's root.
// The folder CODE has what wasm-bindgen has written, and any spare font.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import binaryen from "binaryen";
// @ts-expect-error: it has no types.
import subsetFont from "subset-font";

const SOURCES = "src/app/platform/browser/site";
const AT_THE_TOP = ["index.html", "manifest.json", "service-worker.js"];
/** The page shows these by itself, some of them before the game is there. */
const PAGE_MESSAGE = /^(browser-[a-z-]+|cancel|close) = (.+)$/gm;

const FONTS = Object.fromEntries(readdirSync("assets/fonts").filter((it) => /\.[ot]tf$/.test(it)).map((it) => [parse(it).name, it]));
const RELAY = (process.env.TICTACTREE_RELAY ?? "").replace(/["&<]/g, encodeURIComponent);

/** binaryen's bit for `memory.copy`, which its JavaScript has no name for. */
const BULK_MEMORY_OPT = 1 << 19;

/** @param {string} folder */
const pathsIn = (folder) => readdirSync(folder).sort().map((name) => join(folder, name));

/** @param {[number, number][]} ranges */
function symbols(...ranges) {
  return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step))).join("");
}

/** @param {string} path */
function optimised(path) {
  const module = binaryen.readBinary(readFileSync(path));
  const { MutableGlobals, NontrappingFPToInt, SIMD128, BulkMemory, SignExt, ReferenceTypes, Multivalue } = binaryen.Features;
  module.setFeatures(MutableGlobals | NontrappingFPToInt | SIMD128 | BulkMemory | BULK_MEMORY_OPT | SignExt | ReferenceTypes | Multivalue);
  // This makes a search a tenth faster. It would take minutes on the page, and not shrink its download.
  if (basename(path).startsWith("searches")) {
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    // The first kilobyte is the far end of the stack, so offsets can move into the loads.
    binaryen.setLowMemoryUnused(true);
    module.optimize();
  }
  // Copies of one generic function then stand together, which compresses a tenth better.
  module.runPasses(["duplicate-function-elimination", "reorder-functions-by-name", "strip-producers"]);
  return module.emitBinary();
}

/** The desktop's fonts, without the weights, sizes and letters that the window never draws. */
async function fonts() {
  const flags = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  /** @type {{ packages: { name: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(execFileSync("cargo", flags, { encoding: "utf8", maxBuffer: 1 << 28 }));
  const font = (/** @type {string} */ crate, /** @type {string} */ name) =>
    readFileSync(join(dirname(packages.find((it) => it.name === crate)?.manifest_path ?? crate), "fonts", name));
  const inter = font("damascene-fonts-inter", "InterVariable.ttf");
  const hack = font("epaint_default_fonts", "Hack-Regular.ttf");
  return {
    "text.ttf": await subsetFont(inter, symbols([0x20, 0x2bff]), { variationAxes: { opsz: 14, wght: { min: 400, max: 620 } } }),
    "code.ttf": await subsetFont(hack, symbols([0x20, 0xff], [0x391, 0x45f], [0x2010, 0x2026], [0x2190, 0x2265], [0x25fb, 0x25fb]), { noHinting: true }),
    "emoji.ttf": font("epaint_default_fonts", "NotoEmoji-Regular.ttf"),
  };
}

/** Each language's font, cut down to its messages, and again to its name for the menu. The spare font has the rest. */
async function scriptFonts() {
  /** @type {Record<string, Uint8Array>} */
  const subsets = {};
  for (const [tag, file] of Object.entries(FONTS)) {
    const [font, messages] = [readFileSync(`assets/fonts/${file}`), readFileSync(`assets/locales/${tag}.ftl`, "utf8")];
    subsets[file] = await subsetFont(font, `${messages}年月日`);
    subsets[`name-${file}`] = await subsetFont(font, /^language-name = (.*)$/m.exec(messages)?.[1]);
  }
  return subsets;
}

const [code, site] = process.argv.slice(2);
const paths = [...pathsIn(SOURCES), ...pathsIn(code), "assets/engine/weights.bin", "assets/gravity/openings.bin"];
/** @type {Record<string, Uint8Array>} */
const files = { ...(await fonts()), ...(await scriptFonts()) };
for (const path of paths.filter((it) => !it.endsWith(".ts"))) {
  files[basename(path)] = path.endsWith(".wasm") ? optimised(path) : readFileSync(path);
}
const messagesIn = (/** @type {string} */ path) => [...readFileSync(path, "utf8").matchAll(PAGE_MESSAGE)].map((found) => found.slice(1));
const MESSAGES = Object.fromEntries(pathsIn("assets/locales").map((path) => [basename(path, ".ftl"), Object.fromEntries(messagesIn(path))]));
const digest = Object.values(files).reduce((hash, content) => hash.update(content), createHash("sha256"));
const VERSION = `code-${digest.update(JSON.stringify(MESSAGES)).digest("hex").slice(0, 12)}`;

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, VERSION), { recursive: true });
for (const name of AT_THE_TOP) {
  writeFileSync(join(site, name), new TextDecoder().decode(files[name]).replace("@VERSION@", VERSION).replace("@RELAY@", () => RELAY));
  delete files[name];
}
for (const icon of ["icon.svg", "icon-192.png", "icon-512.png"]) copyFileSync(join("assets/icon", icon), join(site, icon));
for (const [name, content] of Object.entries(files)) writeFileSync(join(site, VERSION, name), content);
const SIZES = Object.fromEntries(Object.entries(files).map(([name, content]) => [name, content.length]));
const facts = Object.entries({ VERSION, SIZES, MESSAGES, FONTS }).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
writeFileSync(join(site, VERSION, "build.js"), facts.join(""));
