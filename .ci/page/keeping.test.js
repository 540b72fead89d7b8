// The page loses no move and no choice, and shows nothing of a puzzle that is gone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, fill, inEachBrowser, peg, pegs, says, text } from "./actions.js";
import { drawn, goTo, reload, settled } from "./browser.js";

const SEARCHED = "rules=AB=2,BA,BC,CB,CD,DC";
const value = (page, selector) => page.$eval(selector, (field) => field.value);
const isShown = (page, selector) => page.$eval(selector, (element) => element.checkVisibility());

async function retype(page, selector, typed) {
  await page.click(selector, { count: 3 });
  await page.keyboard.type(typed);
}

inEachBrowser((open) => {
  test("a search shows nothing of the puzzle before, and the finish names the best", async (t) => {
    const page = await open(t, `${drawn("3")}#start=1&tab=play&line=A-B.B-C`);
    await says(page, "#caption", "Solved in 2 moves. The best solution takes 1 move.");
    await page.evaluate((hash) => (location.hash = hash), `start=26&${SEARCHED}&tab=play&search=yes`);
    await says(page, "#caption", "Searching");
    assert.deepEqual([await text(page, "#score"), await isShown(page, "#finish")], ["", false]);
    await page.click("#cancel");
    await says(page, "#score", "Moves 0");
    assert.equal(await isShown(page, "#finish"), false);
  });

  test("a long search is made once, and one that fails says so and can be asked for again", async (t) => {
    const page = await open(t, `${drawn("3")}#start=16&${SEARCHED}&tab=play`, { isSearching: true });
    await says(page, "#score", "Best unknown");
    await page.click("#search");
    await page.waitForFunction(() => /To go \d/.test(document.getElementById("score").textContent));
    await settled(page);
    await page.evaluate(() => new MutationObserver(() => (globalThis.searched = true)).observe(document.getElementById("searching"), { attributes: true }));
    await page.keyboard.type("ab");
    await says(page, "#score", "Moves 1");
    await page.click("#hint");
    await says(page, "#caption", "Hint: move");
    assert.deepEqual([await page.evaluate(() => globalThis.searched), await isShown(page, "#search")], [undefined, false]);

    const crowded = await open(t, `${drawn("3")}#start=30&pegs=5&rules=adjacent&tab=play&search=yes`, { isSearching: true });
    await says(crowded, "#problem", "The longer search has failed");
    await says(crowded, "#score", "Best unknown");
    assert.ok(await isShown(crowded, "#search"));
  });

  test("a reload keeps a text that was not checked, and a game that Back has left", async (t) => {
    const page = await open(t, `${drawn("3")}#start=2&tab=check&text=A-B,A-C,B-C`);
    await says(page, "#report", "optimal");
    await page.type("#text", ",C-A");
    assert.ok(await isShown(page, "#text-changed"));
    const typed = await value(page, "#text");
    await goTo(page, "play");
    await page.keyboard.type("ab");
    await says(page, "#score", "Moves 1");
    await page.goBack();
    await settled(page);
    await reload(page);
    await says(page, "#report", "optimal");
    assert.deepEqual([await value(page, "#text"), await isShown(page, "#text-changed")], [typed, true]);
    await goTo(page, "play");
    await says(page, "#score", "Moves 1");
  });

  test("an edit stays with the text that it was made in", async (t) => {
    const page = await open(t, `${drawn("3")}#start=2&tab=check&text=A-C`);
    await page.type("#text", ",A-B");
    await page.click("#do-check");
    await settled(page);
    await page.type("#text", ",C-B");
    const typed = await value(page, "#text");
    await page.goBack();
    await settled(page);
    assert.deepEqual([await value(page, "#text"), await isShown(page, "#text-changed")], ["A-C", false]);
    await page.goForward();
    await settled(page);
    assert.deepEqual([await value(page, "#text"), await isShown(page, "#text-changed")], [typed, true]);
  });

  test("one's own costs come back after other rules were passed", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3&rules=AB=5,BA,AC,CA,BC,CB&tab=choose`);
    await page.select("#kind", "cyclic");
    await says(page, "#remark", "has also changed");
    await page.select("#kind", "own");
    await says(page, "#rules", "5");
  });

  test("neither Back nor another puzzle loses a game", async (t) => {
    const page = await open(t, drawn("3"));
    await goTo(page, "play");
    await page.keyboard.type("acab");
    await says(page, "#score", "Moves 2");
    await page.evaluate(() => history.back());
    await page.waitForSelector("[data-go=watch][aria-current]");
    await settled(page);
    await goTo(page, "play");
    assert.equal(await pegs(page), "CBA");
    for (const [disks, moves] of [["4", "Moves 0"], ["3", "Moves 2"]]) {
      await goTo(page, "choose");
      await fill(page, "#disks", disks);
      await says(page, "#title", `${disks} disks`);
      await goTo(page, "play");
      await says(page, "#score", moves);
    }
  });

  test("no choice discards another without a word", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3/2/1/&to=B&rules=adjacent&tab=choose`);
    await page.select("#kind", "priority");
    await says(page, "#remark", "the number of pegs, the start, the goal");
    await page.select("#kind", "cyclic");
    await says(page, "#title", "from 3/2/1/ to B on 4 pegs, cyclic rules");
    await page.select("#kind", "priority");
    await says(page, "#title", "priority");
    await settled(page);
    await page.click("#take-back");
    await says(page, "#title", "from 3/2/1/ to B on 4 pegs, adjacent rules");
    await page.select("#kind", "priority");
    await says(page, "#title", "priority");
    await settled(page);
    await drag(page, '#board [data-disk="1"]', peg("B"));
    await says(page, "#remark", "choose other rules first");
    assert.deepEqual([await value(page, "#kind"), await pegs(page)], ["priority", "AAA"]);

    const row = await open(t, `${drawn("3")}#start=3&tab=choose`);
    await row.select("#kind", "star");
    await says(row, "#remark", "the same moves as");
    await settled(row);
    assert.equal(await value(row, "#kind"), "star");
    await fill(row, "#peg-count", "4");
    await says(row, "#title", "on 4 pegs, star rules");
  });

  test("a field shows the puzzle's value, and a wrong entry is not dropped in silence", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3&tab=choose`);
    await says(page, "#count", "takes 7 moves");
    await page.click("#start-text");
    await page.keyboard.type("0");
    await page.keyboard.press("Backspace");
    await retype(page, "#disks", "5\n");
    await says(page, "#count", "takes 31 moves");
    assert.equal(await value(page, "#start-text"), "5");
    await retype(page, "#rules-text", "AB,BC\n");
    await says(page, "#count", "has no solution");
    await retype(page, "#goal-text", "oak");
    await page.click("[data-go=play]", { delay: 150 });
    await says(page, "#score", "Moves 0");
    assert.ok(await isShown(page, "#remark"));
    await says(page, "#remark", "'oak'");
    await goTo(page, "choose");
    assert.equal(await value(page, "#goal-text"), "C");
    await page.select("#named", "london");
    await says(page, "#disks-label", "Sizes of disks");
  });

  test("Go takes the typed number while it plays, also with commas", async (t) => {
    const page = await open(t, drawn("64"));
    await page.select("#speed", "60");
    await page.click("#run");
    await retype(page, "#number", "9,223,372,036,854,775,808");
    await page.click("#go", { delay: 200 });
    await says(page, "#caption", "Move 9,223,372,036,854,775,808: disk 64");
    assert.equal(await text(page, "#run"), "Play");
  });

  test("Play says why its best is not the strategy's, follows the names, and moves no buried disk", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3&priority=AB,BA,CA,BC,CB,AC&names=left,middle,right&tab=play`);
    await says(page, "#aside", "takes 17 moves");
    await drag(page, '#board [data-disk="3"]', peg("C"));
    await says(page, "#caption", "Disk 3 cannot move");
    assert.equal(await pegs(page), "AAA");
    await page.keyboard.type("lr");
    await says(page, "#caption", "Moved disk 1 from left to right");
    await page.keyboard.type("uRlm");
    await says(page, "#score", "Moves 2");
    assert.equal(await pegs(page), "CBA");
  });

  test("Check goes to the fault, has the disks, and has each field that it names", async (t) => {
    const page = await open(t, `${drawn("3")}#start=3&tab=check`);
    await fill(page, "#text", "A->B\nA->C\nB->C\nA->C");
    await page.click("#do-check");
    await says(page, "#caption.illegal", "Move 4, line 4");
    await fill(page, "#text", "C <= A [1]");
    await retype(page, "#disks", "1\n");
    await says(page, "#title", "1 disk");
    await page.click("#reading summary");
    await retype(page, "#template", "{to} <= {from} [{disk}]\n");
    await says(page, "#report", "optimal: 1 move");
    await fill(page, "#text", "no moves");
    await page.click("#do-check");
    await says(page, "#report", "“Wording of a move”");
    assert.doesNotMatch(await text(page, "#report"), /--|command/);
  });
});
