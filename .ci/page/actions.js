// What the tests do on a page, and what they read from it.

import assert from "node:assert/strict";
import { after, before, describe } from "node:test";
import { BROWSERS, opened, settled } from "./browser.js";

export const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** Waits until an element has this text in it. */
export async function says(page, selector, wanted) {
  const has = (selector, wanted) => document.querySelector(selector)?.textContent.includes(wanted);
  await page.waitForFunction(has, {}, selector, wanted).catch(async () => assert.equal(await text(page, selector), wanted));
}

/** The place of the peg under each numbered disk as it is seen on the screen, smallest disk first. */
export function pegs(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const middle = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
    const columns = [...document.querySelectorAll("#pegs button")];
    const disks = [...document.querySelectorAll("#board .disk")].sort((a, b) => a.dataset.disk - b.dataset.disk);
    return disks.map((disk) => "ABCDEF"[columns.findIndex((column) => Math.abs(middle(column) - middle(disk)) < 2)]).join("");
  });
}

export async function fill(page, selector, value) {
  const put = (field, value) => Object.assign(field, { value }).dispatchEvent(new Event(field.matches("textarea") ? "input" : "change"));
  await page.$eval(selector, put, value);
}

export async function drag(page, from, to) {
  const [start, end] = [await box(page, from), await box(page, to)];
  await page.mouse.move(start.x + start.width / 2, start.y + start.height / 2);
  await page.mouse.down();
  await page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 4 });
  await page.mouse.up();
}

export const peg = (letter) => `#pegs button:nth-child(${" ABCDEF".indexOf(letter)})`;

/** Declares some tests once for each browser. They open pages with the function that they are given. */
export function inEachBrowser(tests) {
  for (const [name, launch] of Object.entries(BROWSERS)) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch()));
      after(() => browser.close());

      /** Opens a page. Its test fails on any console error, or any request to the network. */
      async function open(t, address, options) {
        const page = await opened(browser, address, options);
        t.after(() => page.close().then(() => assert.deepEqual(page.problems, [])));
        if (!options?.isStill && !options?.isSearching) await settled(page);
        return page;
      }

      tests(open, name);
    });
  }
}
