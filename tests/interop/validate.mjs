// Runs the Khronos validator on one glTF file. Prints its errors and warnings, and fails if there are any.
import { readFile } from "node:fs/promises";
import process from "node:process";
import validator from "gltf-validator";

const warningSeverity = 1;

const report = await validator.validateBytes(new Uint8Array(await readFile(process.argv[2])));
const complaints = report.issues.messages.filter((message) => message.severity <= warningSeverity);
for (const { code, pointer, message } of complaints) {
  process.stdout.write(`${code} at ${pointer}: ${message}\n`);
}
process.exitCode = complaints.length === 0 ? 0 : 1;
