/** What scripts/kernels.js adds to each byte, modulo 256. */
const SHIFT = 41;

const modules = new Map<string, WebAssembly.Module>();

export function decode(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i) - SHIFT;
  return bytes;
}

/**
 * The kernels of an embedded binary, over the given memory. A binary is compiled once, at first use.
 * WASM memory never shrinks, so a large job takes an instance of its own and drops it afterwards.
 */
export function instantiate<Kernels>(
  binary: string,
  memory: WebAssembly.Memory,
  imports?: WebAssembly.Imports,
): Kernels {
  const module = modules.get(binary) ?? new WebAssembly.Module(decode(binary));
  modules.set(binary, module);
  return new WebAssembly.Instance(module, { env: { memory }, ...imports }).exports as Kernels;
}
