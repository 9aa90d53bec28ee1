// Runs the Khronos validator on one glTF file. Prints its errors and warnings, and fails if there are any.
import process from "node:process";
import { complaintsAbout } from "./support/khronos.mjs";

const complaints = await complaintsAbout(process.argv[2]);
for (const complaint of complaints) {
  process.stdout.write(`${complaint}\n`);
}
process.exitCode = complaints.length === 0 ? 0 : 1;
