// Runs the command that HANOI names, in a scratch folder.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function hanoi(args, input = "") {
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stdout, stderr } = spawnSync(process.env.HANOI, args, { cwd: folder, input, env, encoding: "utf8" });
  return { status, out: stdout.trimEnd(), err: stderr.trimEnd() };
}
