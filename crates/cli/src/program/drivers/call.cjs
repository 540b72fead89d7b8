// Calls a function of a student's file, and prints what it returns.
// The arguments are the file, the call, the number of disks, and "count" if a number is wanted.

const [file = "", call, size, wanted] = process.argv.slice(2);
const source = require("node:fs").readFileSync(file, "utf8").replace(/^#!.*/, "");
const load = new Function("require", "module", "exports", `${source}\n;return (hanoi_size) => ${call};`);

// What the file prints while it is loaded is not the function's output.
const write = process.stdout.write;
process.stdout.write = () => true;
const student = { exports: {} };
/** @type {(disks: number) => any} */
const run = load(require, student, student.exports);
process.stdout.write = write;

const value = run(Number(size));
if (typeof value === "object" && value?.[Symbol.iterator]) {
  for (const move of value) {
    const isRecord = typeof move === "object" && !Array.isArray(move);
    console.log(isRecord ? JSON.stringify(move) : [move].flat().join(" "));
  }
} else if (typeof value === "string" || (value !== undefined && wanted === "count")) {
  console.log(String(value));
}
