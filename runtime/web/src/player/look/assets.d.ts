// What build.mjs bundles into the player: the editor's shaders as text, and its sky as WebAssembly.
declare module "shaders/*" {
  const source: string;
  export default source;
}

declare module "sky.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
