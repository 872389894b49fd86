// The files that a page fetches when it needs them, as [name, contents].
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { marked } from "marked";

const ICON_SET = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
const FONTS = ["golos-text", "oswald", "unbounded"];

const read = (path) => readFileSync(path, "utf8");

function filesIn(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => pattern.test(path.replaceAll("\\", "/"))).sort();
}

function namesIn(paths, pattern) {
  return paths.flatMap((path) => [...read(path).matchAll(pattern)].map((match) => match[1]));
}

/** An icon ships if a string in the pages is its name, or a game's content says `icon: its-name`. */
function icons() {
  const strings = namesIn(filesIn("web/src", /^(?!.*generated).*\.tsx?$/), /"([a-z0-9-]+)"/g);
  const cards = namesIn(filesIn("src/igroteka/games", /\.yaml$/), /\bicon: *["']?([\w-]+)/g);
  const rules = namesIn(filesIn("src/igroteka/games", /\.py$/), /icon(?:: str)? ?= ?"([\w-]+)"/gi);
  const unknown = [...cards, ...rules].filter((name) => !ICON_SET.icons[name]);
  if (unknown.length) throw new Error(`game-icons has no icon called ${unknown.join(", ")}`);
  const used = new Set(
    [...strings, ...cards, ...rules].filter((name) => Object.hasOwn(ICON_SET.icons, name)),
  );
  return [...used].map((name) => [
    `icons/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${ICON_SET.icons[name].body}</svg>\n`,
  ]);
}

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
