import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const warningSeverity = 1;

/** The Khronos validator's errors and warnings about one glTF file. */
export async function complaintsAbout(path) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  return issues.messages.filter(({ severity }) => severity <= warningSeverity).map(({ code, pointer, message }) => `${code} at ${pointer}: ${message}`);
}
