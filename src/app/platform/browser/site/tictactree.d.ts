// wasm-bindgen writes the script of this name.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
