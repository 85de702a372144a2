// Compiles assembly/NAME/index.ts for each target NAME of asconfig.json, or for the targets named as arguments,
// and embeds each binary in a module, so that no bundler or server has to know about .wasm files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

const named = process.argv.slice(2);
const targets = named.length > 0 ? named : Object.keys(JSON.parse(readFileSync("asconfig.json", "utf8")).targets);

mkdirSync("src/wasm/generated", { recursive: true });
for (const target of targets) {
  // "sweep-shared" is the source of "sweep" under other options.
  const entry = `assembly/${target.split("-")[0]}/index.ts`;
  const { error } = await asc.main(
    [entry, "--config", resolve("asconfig.json"), "--target", target, "--outFile", "kernel.wasm"],
    {
      stderr: process.stderr,
      writeFile(_name, bytes) {
        // A character for each byte compresses a quarter better than base64. The shift spares most of them an escape.
        const text = JSON.stringify(Buffer.from(bytes.map((byte) => byte + 41)).toString("latin1"));
        writeFileSync(`src/wasm/generated/${target}.ts`, `export const binary: string = ${text};\n`);
      },
    },
  );
  if (error) process.exit(1);
}
