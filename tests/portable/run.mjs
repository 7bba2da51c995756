// Runs the `main` of a WebAssembly module that imports nothing. A panic is thrown as a trap.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const line = instance.exports.main(0, 0);
if (line !== 0) {
  console.error(`line ${line} of seeds.txt, continued by answers.txt, differs`);
  process.exitCode = 1;
}
