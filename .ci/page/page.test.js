// Drives the replay page and the animation in Chromium. HANOI names the binary, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Draws a file and opens it. Its test fails on any console error, or any request for another file. */
async function open(t, args, { file = "page.html", width = 1200 } = {}) {
  execFileSync(process.env.HANOI, ["draw", "--lang", "en", ...args, "-o", file], { cwd: folder, stdio: "pipe" });
  const url = pathToFileURL(join(folder, file)).href;
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() !== url && problems.push(request.url()));
  t.after(() => assert.deepEqual(problems, []));
  await page.goto(url);
  return page;
}

/** The peg under each disk as it is seen on the screen, smallest disk first. */
function pegs(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const middle = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
    const names = [...document.querySelectorAll("svg > text[font-weight]")];
    const under = (disk) => names.find((name) => Math.abs(middle(name) - middle(disk)) < 2)?.textContent;
    return [...document.querySelectorAll("g.disk")].map(under).join("");
  });
}

test("stepping, seeking and keys move the disks", async (t) => {
  const page = await open(t, ["3"]);
  assert.equal(await pegs(page), "AAA");
  await page.click("#next");
  await page.keyboard.press("ArrowRight");
  assert.equal(await pegs(page), "CBA");
  await page.click("#back");
  assert.equal(await page.textContent("#caption"), "Move 1: disk 1 from A to C");
  await page.locator("#seek").fill("5");
  assert.equal(await pegs(page), "ABC");
  assert.deepEqual(await page.locator("#stack li").allTextContents(), [
    "move 3 disks from A to C (7 moves)",
    "move 2 disks from B to C (3 moves)",
    "Move 5: disk 1 from B to A",
  ]);
  await page.click("#moves li:nth-child(4)");
  assert.equal(await pegs(page), "BBA");
  await page.keyboard.press("End");
  assert.equal(await pegs(page), "CCC");
});

test("it plays, pauses, and stops at the end", async (t) => {
  const page = await open(t, ["4"]);
  await page.click("#play");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Play");
  await page.selectOption("#speed", "20");
  await page.click("#play");
  await page.waitForSelector("#next:disabled");
  assert.equal(await pegs(page), "CCCC");
  assert.equal(await page.textContent("#play"), "Play");
});

test("a slice of a large puzzle fits a phone", async (t) => {
  const page = await open(t, ["20", "--pegs", "6", "--skip", "80"], { width: 360 });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.equal(await page.textContent("#caption"), "After move 80");
  await page.click("#last");
  assert.equal(await pegs(page), "F".repeat(20));
});

test("an attempt has its faults marked, and its text stays text", async (t) => {
  writeFileSync(join(folder, "moves.txt"), "A->C\nA->C # </script><img src=x onerror=alert(1)>");
  const page = await open(t, ["2", "--replay", "moves.txt", "--peg-names", "<i>,&amp;,</p>"]);
  assert.match(await page.textContent("#moves .waste"), /better is disk 1 from <i> to &amp;/);
  assert.ok(await page.isHidden(".refusal"));
  await page.keyboard.press("End");
  assert.ok(await page.isVisible(".refusal"));
  assert.match(await page.textContent("#caption.illegal"), /<\/script><img src=x.*cannot go on the smaller disk/);
  assert.equal(await page.locator("img, i").count(), 0);
});

test("a page in Chinese names the pegs in every sentence", async (t) => {
  const page = await open(t, ["2", "--lang", "zh", "--peg-names", "左,中,右"]);
  await page.click("#play");
  assert.equal(await page.textContent("#play"), "暂停");
  assert.match(await page.textContent("#stack"), /把 2 个盘子从左移到右/);
  assert.doesNotMatch((await page.innerText("body")).replace(/Home|End/g, ""), /[A-Za-z]/);
});

test("the animation plays by itself", async (t) => {
  const page = await open(t, ["3"], { file: "picture.svg" });
  await page.evaluate(() => {
    document.documentElement.pauseAnimations();
    document.documentElement.setCurrentTime(5.45);
  });
  await page.waitForSelector("text='Move 4: disk 3 from A to C'");
  assert.equal(await pegs(page), "BBC");
});
