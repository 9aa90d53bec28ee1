/** The WebAssembly module in base64, which the build writes. Inside a script, it needs no set-up in any bundler. */
declare const binary: string;
export default binary;
