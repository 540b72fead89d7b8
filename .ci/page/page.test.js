// Drives the page and the animation in each browser.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { box, drag, fill, inEachBrowser, peg, pegs, says, text } from "./actions.js";
import { drawn, goTo, reload, settled } from "./browser.js";
import { folder } from "./command.js";

test("the file is small, also at the largest size", () => {
  for (const line of ["3", "419 --pegs 100", "10000 --pegs 100"]) assert.ok(statSync(new URL(drawn(line))).size < 1_500_000);
});

inEachBrowser((open, name) => {
  test("a game is played by drag, tap and keys, and says why a move is refused", async (t) => {
    const page = await open(t, drawn("2"));
    await goTo(page, "play");
    await drag(page, '#board [data-disk="1"]', peg("C"));
    await says(page, "#score", "Moves 1Best 3To go 3");
    await page.click(peg("A"));
    await page.click(peg("C"));
    await says(page, "#caption", "disk 2 cannot go on the smaller disk 1");
    assert.equal(await pegs(page), "CA");
    await page.click("#hint");
    await says(page, "#caption", "Hint: move disk 1 from C to B");
    await page.keyboard.type("uruab13");
    await page.keyboard.press("Tab");
    await page.focus(peg("B"));
    await page.keyboard.press(" ");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await says(page, "#caption", "Solved in 3 moves, the best possible!");
    assert.equal(await pegs(page), "CC");
    assert.equal(await page.$eval("#own-way polyline", (line) => line.points.length), 4);
    await page.click("#larger");
    await says(page, "#score", "Moves 0Best 7");
  });

  test("a puzzle is chosen, and a link, a reload and Back all keep the state", async (t) => {
    const page = await open(t, drawn("3"));
    await goTo(page, "choose");
    await page.select("#kind", "adjacent");
    await says(page, "#rules", "only to a neighbouring peg");
    await fill(page, "#arc-0-2", "5");
    await says(page, "#rules", "A → C for 5");
    await drag(page, '#board [data-disk="3"]', peg("B"));
    await says(page, "#title", "from 2,1/3/ to C");
    await page.click("#arrange-goal");
    await says(page, "#caption", "This is the goal");
    await page.keyboard.press("Tab");
    await page.click(peg("C"));
    await page.click(peg("A"));
    await says(page, "#title", "to 1//3,2");
    await fill(page, "#disks", "-1");
    await says(page, "#remark", "cannot be negative");
    await goTo(page, "play");
    await page.keyboard.type("ab");
    await page.waitForFunction(() => location.hash.includes("line=A-B"));
    const link = await open(t, drawn("7 --pegs 4", "other.html") + (await page.evaluate(() => location.hash)));
    assert.equal(await pegs(link), "BAB");
    await page.bringToFront();
    await reload(page);
    assert.equal(await pegs(page), "BAB");
    await page.evaluate(() => history.go(-3));
    await says(page, "#title", "3 disks from A to C, allowed moves");
    await settled(page);
    await page.select("#kind", "priority");
    await says(page, "#order", "2. B → C");
    await page.click("#order li:nth-child(2) button");
    await says(page, "#title", "priority BC,AB,CA");
  });

  test("the Tower of London is chosen by name, played, and kept in the address", async (t) => {
    const page = await open(t, drawn("3"));
    await goTo(page, "choose");
    await page.select("#named", "london");
    await says(page, "#title", "from g,r/b/ to b/r/g");
    await goTo(page, "play");
    await page.keyboard.type("acac");
    await says(page, "#caption", "peg C is full");
    await page.waitForFunction(() => location.hash.includes("line=A-C"));
    const hash = await page.evaluate(() => location.hash);
    assert.match(hash, /^#v=2&/);
    const link = await open(t, drawn("7", "other.html") + hash);
    await says(link, "#score", "Moves 1");
    assert.deepEqual((await link.$$eval("#board .disk", (all) => all.map((disk) => disk.textContent))).sort(), ["b", "g", "r"]);
  });

  test("each puzzle that has a name shows its published number of moves", async (t) => {
    const page = await open(t, drawn("3"));
    for (const [name, best] of Object.entries({ double: 14, ordered: 27, bicolor: 29, antwerp: 62, distinct: 7 })) {
      await goTo(page, "choose");
      await page.select("#named", name);
      await settled(page);
      await goTo(page, "play");
      await says(page, "#score", `Best ${best}`);
    }
  });

  test("a bad address says why, and shows the file's own puzzle", async (t) => {
    for (const [hash, why] of [["#v=1&start=3&rules=oak", "'oak'"], ["#v=3&start=5", "newer version"], ["#start=2&step=9", "past the last move"]]) {
      const page = await open(t, drawn("2") + hash);
      await says(page, "#problem", why);
      assert.equal(await pegs(page), "AA");
    }
  });

  test("any move of 64 disks is shown, with its own caption and a disk that can be seen", async (t) => {
    const page = await open(t, drawn("64 --skip 2^63-1 --limit 2"));
    assert.equal(await text(page, "#caption"), "Move 9,223,372,036,854,775,807: disk 1 from A to B");
    await page.select("#speed", "60");
    await page.click("#run");
    await says(page, "#caption", "Move 9,223,372,036,854,775,809: disk 1 from B to C");
    await says(page, "#run", "Play");
    assert.equal(await text(page, "#board .marked"), "1");
    assert.ok((await box(page, "#board .marked text")).height >= 11);
    await page.click("#back");
    await says(page, "#caption", "808: disk 64 from A to C");
    assert.deepEqual([await text(page, "#board .marked"), await page.evaluate(() => document.getAnimations().length)], ["64", 0]);
    await fill(page, "#number", "2^64-1");
    await page.click("#go");
    await says(page, "#caption", "Move 18,446,744,073,709,551,615");
    await goTo(page, "understand");
    await says(page, "#stack", "hanoi(64, A, B, C)");
  });

  test("the list stays under a double click, and keys belong to the control in focus", async (t) => {
    const page = await open(t, drawn("7"));
    await page.click("#moves button:nth-child(7)", { count: 2, delay: 80 });
    await says(page, "#caption", "Move 6:");
    await page.keyboard.press("ArrowDown");
    await says(page, "#moves :focus", "Move 7:");
    await page.focus("#run");
    await page.keyboard.press("Tab");
    await page.focus("#next");
    await page.keyboard.press(" ");
    await says(page, "[role=status]", "Move 8:");
    assert.equal(await text(page, "#run"), "Play");
    await page.click("#later");
    await says(page, "#moves [aria-current]", "Move 100:");
    await page.focus("#caption");
    await page.keyboard.press("+");
    await page.select("#speed", "60");
    await page.keyboard.press(" ");
    await says(page, "#caption", "Move 127:");
    assert.equal(await pegs(page), "CCCCCCC");
  });

  test("the stack and the tree follow the move, beside the derivation", async (t) => {
    const page = await open(t, drawn("3 --skip 5"));
    await goTo(page, "understand");
    assert.deepEqual(await page.$$eval("#stack li", (lines) => lines.map((line) => line.textContent)), [
      "hanoi(3, A, B, C) · moves 1–7",
      "hanoi(2, B, A, C) · moves 5–7",
      "hanoi(1, B, C, A) · move 5",
    ]);
    await says(page, "#derivation", "T(n) = 2^n - 1");
    await page.click("#back");
    await says(page, "#tree .marked ~ .marked", "disk 3");
  });

  test("an attempt has its faults marked, and text and names stay text", async (t) => {
    writeFileSync(join(folder, "moves.txt"), "A->C\nA->C # </script><!--<img src=x onerror=alert(1)>");
    const page = await open(t, drawn("2 --replay moves.txt --peg-names <i>,&amp;,</p>"));
    await page.click("#to-waste");
    await says(page, "#caption.waste", "better is disk 1 from <i> to &amp;");
    await page.waitForSelector("#board .waste .marked");
    await page.click("#to-fault");
    await says(page, "#caption.illegal", "</script><!--<img src=x");
    await page.waitForSelector("#board .illegal .arrow");
    for (const tab of ["choose", "play", "understand", "check"]) {
      await goTo(page, tab);
      assert.equal((await page.$$("img, i")).length, 0);
    }
    await fill(page, "#text", `${"// <b>a remark</b>\n".repeat(2000)}A->B, A->C, B->C`);
    await page.click("#do-check");
    await says(page, "#report", "optimal: 3 moves");
    await reload(page);
    await says(page, "#report", "optimal: 3 moves");
  });

  test("a search shows progress and can be cancelled, and a plan that was found is carried", async (t) => {
    const page = await open(t, `${drawn("3")}#start=26&pegs=4&rules=AB=2,BA,BC,CB,CD,DC&tab=watch`, { isSearching: true });
    await says(page, "#caption", "Searching: distance");
    await page.click("#cancel");
    await says(page, "#caption", "cancelled");
    await goTo(page, "choose");
    await fill(page, "#disks", "200");
    await says(page, "#title", "200 disks");
    await goTo(page, "watch");
    await says(page, "#caption", "is 128 disks");
    const crowded = await open(t, `${drawn("3")}#start=30&pegs=5&rules=adjacent&tab=watch`, { isSearching: true });
    await says(crowded, "#caption", "may use 512.0 MiB");

    const carrying = await open(t, drawn("19 --pegs 4 --rules AB=2,BA,BC,CB,CD,DC"));
    await says(carrying, "#summary", "(the cost is proved to be the least)");
    await goTo(carrying, "play");
    assert.doesNotMatch(await text(carrying, "#score"), /unknown/);
  });

  test("a game outlasts a cancelled search", async (t) => {
    const page = await open(t, `${drawn("3")}#start=26&rules=AB=2,BA,BC,CB,CD,DC&tab=play&line=A-B&search=yes`, { isSearching: true });
    await says(page, "#caption", "Searching: distance");
    await page.click("#cancel");
    await says(page, "#problem", "cancelled");
    await says(page, "#score", "Moves 1");
    await page.keyboard.type("bc");
    await says(page, "#score", "Moves 2");
  });

  test("quick edits all count, and a raised disk can be dragged", async (t) => {
    const page = await open(t, drawn("3"));
    await goTo(page, "choose");
    await page.evaluate(() => {
      for (const [id, value] of [["disks", "5"], ["peg-count", "4"]]) {
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("change"));
      }
      document.querySelector("[data-go=play]").click();
    });
    await says(page, "#score", "Best 13");
    await settled(page);
    await page.click(peg("A"));
    await says(page, "#caption", "in hand");
    await drag(page, "#board .marked", peg("C"));
    await says(page, "#caption", "Moved disk 1 from A to C");
    await reload(page);
    await says(page, "#score", "Moves 1");
  });

  test("on a small phone the board stays in view, and nothing jumps or breaks", async (t) => {
    const page = await open(t, drawn("64 --pegs 5"), { width: 320, height: 568 });
    const [board, button] = [await box(page, "#board"), await box(page, "#run")];
    await page.click("#moves button:nth-child(40)");
    await says(page, "#caption", "Move 39:");
    assert.deepEqual([await box(page, "#board"), await box(page, "#run")], [board, button]);
    assert.ok(board.top >= 0 && board.height > 120 && button.height < 50);
    assert.ok((await box(page, "#moves button")).height >= 44);
  });

  test("every part fits, and axe finds nothing serious, in both languages and themes", async (t) => {
    writeFileSync(join(folder, "moves.txt"), "A->C A->B A->B");
    for (const [lang, theme, width] of [["en", "light", 320], ["zh", "dark", 320], ["en", "dark", 1280], ["zh", "light", 1280], ["en", "light", 568]]) {
      const page = await open(t, drawn(`3 --replay moves.txt --skip 3 --lang ${lang}`), { width, height: width === 568 ? 320 : 700 });
      if (theme === "dark") await page.click("#theme");
      await page.evaluate(axe.source);
      for (const tab of ["choose", "play", "watch", "understand", "check"]) {
        await goTo(page, tab);
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(serious.map(({ id, nodes }) => `${lang} ${theme} ${tab} ${id} ${nodes.map((node) => node.target)}`), []);
        const isWide = (id) => document.getElementById(id).scrollWidth > document.getElementById(id).clientWidth + 1;
        for (const id of ["app", "panel", "stage"]) assert.ok(!(await page.evaluate(isWide, id)), `${tab} ${id}`);
        if (lang === "zh") assert.doesNotMatch(await page.$eval("#app", (app) => app.innerText.replace(/print.*/, "")), / (the|of|to) /);
      }
    }
  });

  // Only Chromium lets a test switch scripts off, or ask for less motion.
  if (name === "chromium") {
    test("without scripts it shows the start, and says why", async (t) => {
      const page = await open(t, drawn("3"), { isStill: true, before: (page) => page.setJavaScriptEnabled(false) });
      assert.match(await page.$eval("body", (body) => body.innerText), /needs JavaScript/);
      assert.deepEqual([(await box(page, "#app")).height, (await page.$$("#still .disk")).length], [0, 3]);
    });

    test("with reduced motion no disk flies", async (t) => {
      for (const [value, flying] of [["no-preference", 1], ["reduce", 0]]) {
        const page = await open(t, drawn("3"), { before: (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]) });
        await page.evaluate(() => {
          globalThis.flights = 0;
          Element.prototype.animate = () => void (globalThis.flights += 1);
        });
        await page.click("#next");
        await says(page, "#caption", "Move 1:");
        assert.equal(await page.evaluate(() => globalThis.flights), flying);
      }
    });
  }

  test("the animation plays by itself", async (t) => {
    const page = await open(t, drawn("3", "picture.svg"), { isStill: true });
    await page.evaluate(() => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(5.45);
    });
    await page.waitForFunction(() => {
      const shown = [...document.querySelectorAll("g > text")].filter((line) => getComputedStyle(line).visibility === "visible");
      return shown.map((line) => line.textContent).join() === "1,2,3,Move 4: disk 3 from A to C";
    });
  });
});
