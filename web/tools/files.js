import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const read = (path) => readFileSync(path, "utf8");

export function filesIn(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => pattern.test(path.replaceAll("\\", "/"))).sort();
}
