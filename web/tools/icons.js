// The icons of game-icons.net that the pages and the games' content name, as [name, contents].
import { createRequire } from "node:module";
import { filesIn, read } from "./files.js";

const require = createRequire(import.meta.url);
const ts = require("typescript");
const ICON_SET = require("@iconify-json/game-icons/icons.json").icons;

/** `<Icon name=…>`, a prop or a property called `icon`, or a constant called `…ICON` or `…ICONS`. */
function holdsIcons(node) {
  if (!node.initializer || !node.name) return false;
  const name = node.name.getText();
  return /^icon$|ICONS?$/.test(name) || (name === "name" && node.parent.parent.tagName?.getText() === "Icon");
}

/** A string that is only compared, passed to a function or used as a key is not the icon itself. */
function valuesOf(node) {
  if (ts.isStringLiteral(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(valuesOf);
  if (ts.isBinaryExpression(node)) return valuesOf(node.right);
  if (ts.isPropertyAssignment(node)) return valuesOf(node.initializer);
  return (node.properties ?? node.elements ?? wrapped(node)).flatMap(valuesOf);
}

function wrapped(node) {
  const isWrapper = [
    ts.isJsxExpression,
    ts.isParenthesizedExpression,
    ts.isAsExpression,
    ts.isSatisfiesExpression,
  ].some((is) => is(node));
  return isWrapper ? [node.expression] : [];
}

function namedInPage(path) {
  const names = [];
  const visit = (node) => {
    if (holdsIcons(node)) names.push(...valuesOf(node.initializer));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true));
  return names;
}

const namedBy = (pattern) => (path) => [...read(path).matchAll(pattern)].map((match) => match[1]);

export function icons() {
  const names = new Set([
    ...filesIn("web/src", /\.tsx?$/).flatMap(namedInPage),
    ...filesIn("src/igroteka/games", /\.yaml$/).flatMap(namedBy(/\bicon: *["']?([\w-]+)/g)),
    ...filesIn("src/igroteka/games", /\.py$/).flatMap(namedBy(/icon(?:: str)? ?= ?"([\w-]+)"/gi)),
  ]);
  return [...names].map((name) => {
    if (!Object.hasOwn(ICON_SET, name)) throw new Error(`game-icons has no icon called ${name}`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${ICON_SET[name].body}</svg>\n`;
    return [`icons/${name}.svg`, svg];
  });
}
