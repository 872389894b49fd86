// The files that a page fetches when it needs them, as [name, contents].
import { readdirSync, readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { marked } from "marked";
import { filesIn, read } from "./files.js";
import { icons } from "./icons.js";

const FONTS = ["golos-text", "oswald", "unbounded"];

function locales() {
  return readdirSync("web/src/locales").map((lang) => [
    `locales/${lang}.ftl`,
    filesIn(`web/src/locales/${lang}`, /\.ftl$/)
      .map(read)
      .join("\n"),
  ]);
}

function ruleBooks() {
  const books = filesIn("docs", /\/rules\/\w+\.\w\w\.md$/);
  return books.map((path) => [`rules/${basename(path, ".md")}.html`, marked.parse(read(path))]);
}

export function assets() {
  return [
    ["index.html", read("web/index.html")],
    ...filesIn("web/art", /\.(svg|css|mp4|webm)$/).map((path) => [relative("web", path), readFileSync(path)]),
    ...FONTS.map((font) => [`fonts/${font}.license.txt`, read(`node_modules/@fontsource/${font}/LICENSE`)]),
    ...icons(),
    ...locales(),
    ...ruleBooks(),
  ];
}
