export interface ModuleExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

const notImplemented = 52;

/** Instantiates a module that was built with wasi-libc, and runs its constructors. */
export async function startModule(bytes: BufferSource): Promise<ModuleExports> {
  // The C runtime wants these for printing, which our modules never do.
  const system = new Proxy({}, { get: () => () => notImplemented });
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  const exports = instance.exports as unknown as ModuleExports;
  exports._initialize();
  return exports;
}
