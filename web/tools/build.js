// Builds the pages into the Python package. The same sources always give the same bytes.
import { mkdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { assets } from "./assets.js";

const OUT = "src/igroteka/server/static";

async function bundle() {
  const { outputFiles } = await build({
    entryPoints: { app: "web/src/main.tsx" },
    outdir: OUT,
    bundle: true,
    minify: true,
    format: "iife",
    target: "chrome68",
    charset: "utf8",
    define: { globalThis: "self" },
    loader: { ".woff2": "file" },
    assetNames: "fonts/[name]",
    external: ["art/*"],
    preserveSymlinks: true,
    write: false,
  });
  return outputFiles.map((file) => [relative(OUT, file.path), file.contents]);
}

async function buildAll() {
  const files = [...(await bundle()), ...assets()];
  rmSync(OUT, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(OUT, name)), { recursive: true });
    writeFileSync(join(OUT, name), contents);
  }
  console.log(`Built ${files.length} files in ${OUT}`);
}

await buildAll();

if (process.argv.includes("--watch")) {
  let timer;
  for (const folder of ["web", "docs", "src/igroteka/games"]) {
    watch(folder, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => buildAll().catch((error) => console.error(error.message)), 100);
    });
  }
}
