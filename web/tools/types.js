// Runs scripts/types with the project's Python, which Windows keeps in a folder of another name.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const python = resolve(".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
execFileSync(python, ["scripts/types"], { stdio: "inherit" });
