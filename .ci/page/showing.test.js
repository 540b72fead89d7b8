// The program follows the move, and all that the page shows can be read, also on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, inEachBrowser, says, text } from "./actions.js";
import { drawn, goTo } from "./browser.js";

const PHONE = { width: 320, height: 568 };
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));

inEachBrowser((open) => {
  test("the program stands beside the tower with its running line, and a call leads to its move", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3&tab=understand&step=6`);
    assert.deepEqual(await texts(page, "#program .runs"), ["move(n, source, target)"]);
    assert.deepEqual(await texts(page, "#program .waiting"), ["hanoi(n - 1, spare, source, target)", 'hanoi(n, "A", "B", "C")']);
    const [board, program] = [await box(page, "#board"), await box(page, "#program")];
    assert.ok(program.left > board.right && program.top < board.bottom);
    await page.select("#code-language", "c");
    await says(page, "#program .runs", "move(n, source, target);");
    await page.click("#stack li:nth-child(2) button");
    await says(page, "#caption", "Move 5:");
    await page.click('#tree [data-step="4"] rect');
    await says(page, "#caption", "Move 4:");
    await page.click("#number", { count: 3 });
    await page.keyboard.type("7\n");
    await says(page, "#caption", "Move 7:");
  });

  test("Space plays after a click on any control", async (t) => {
    const page = await open(t, drawn("7"));
    for (const control of ["#next", "#moves button:nth-child(5)", "#go", "#seek", "#theme", "#run"]) {
      await page.click(control);
      const before = await text(page, "#run");
      await page.keyboard.press(" ");
      await says(page, "#run", before === "Play" ? "Pause" : "Play");
      if (before === "Play") await page.keyboard.press(" ");
    }
  });

  test("labels can be read, and nothing jumps or breaks within a term", async (t) => {
    for (const size of [PHONE, { width: 1280, height: 700 }]) {
      const page = await open(t, `${drawn("3")}#start=4&rules=cyclic&tab=understand`, size);
      const pixels = (all) => all.map((label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a);
      const sizes = await page.$$eval("#tree text, #way text", pixels);
      assert.ok(sizes.length > 10 && Math.min(...sizes) >= 11, String(Math.min(...sizes)));
      const { top } = await box(page, "#derivation");
      for (let step = 1; step < 9; step++) {
        await page.click("#next");
        await says(page, "#caption", `Move ${step}:`);
        assert.equal((await box(page, "#derivation")).top, top);
      }
      const broken = await page.$eval("#derivation", (root) => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const found = [];
        while (walker.nextNode()) {
          for (const { 0: term, index } of walker.currentNode.data.matchAll(/[\w(]*n-\d\)?|\d[\d,]+\d/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, index);
            range.setEnd(walker.currentNode, index + term.length);
            if (new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1) found.push(term);
          }
        }
        return found;
      });
      assert.deepEqual(broken, []);
    }
  });

  test("a phone shows the current row, the numbers of seven disks, and only whole numbers under a peg", async (t) => {
    const page = await open(t, drawn("7 --skip 60"), PHONE);
    const row = await box(page, "#moves [aria-current]");
    assert.ok(row.top >= (await box(page, "#stage")).bottom && row.bottom <= PHONE.height, JSON.stringify(row));
    await goTo(page, "play");
    for (const picture of ["#board", "#goal"]) assert.equal((await texts(page, `${picture} .disk`)).length, 7);

    const everyOther = (largest) => Array.from({ length: 40 }, (_, at) => largest - 2 * at);
    const tall = await open(t, drawn(`${everyOther(80)}/${everyOther(79)}/`), PHONE);
    const [lists, labels] = [await texts(tall, "#board .runs"), await tall.$$eval("#pegs button", (all) => all.map((peg) => peg.ariaLabel))];
    assert.ok(lists.some((list) => list.startsWith("…")), String(lists));
    lists.forEach((list, peg) => assert.ok(!/^…\d/.test(list) && labels[peg].endsWith(list.replace("…", "")), list));
  });
});
