/**
 * The WebAssembly module, gzipped and in base64, which the build writes. Inside a script, it needs no set-up in any bundler.
 * It is gzipped first because a server's compression does badly on base64.
 */
declare const binary: string;
export default binary;
