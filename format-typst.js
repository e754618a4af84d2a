// Lays out the Typst templates with typstyle. With --check it changes nothing, and fails if it would.
/* global process */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { format } from "@typstyle/typstyle-wasm-bundler";

const FOLDER = "templates/print";

for (const name of readdirSync(FOLDER).filter((each) => each.endsWith(".typ"))) {
  const text = readFileSync(`${FOLDER}/${name}`, "utf8");
  const tidy = format(text, { max_width: 120, reorder_import_items: false });
  if (tidy === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${FOLDER}/${name} is not laid out. Run \`npm run format\`.`);
    process.exitCode = 1;
  } else writeFileSync(`${FOLDER}/${name}`, tidy);
}
