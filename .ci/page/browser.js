// Opens pages in the browsers that CHROMIUM and FIREFOX name.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { folder, hanoi } from "./command.js";

const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];

export const BROWSERS = {
  chromium: () =>
    puppeteer.launch({
      executablePath: process.env.CHROMIUM,
      args: [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  firefox: () => puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX }),
};

/** Draws a file, and returns its address. */
export function drawn(line, name = "page.html") {
  const ran = hanoi(["draw", ...line.split(" "), "-o", name]);
  assert.equal(ran.status, 0, ran.err);
  return pathToFileURL(join(folder, name)).href;
}

/** Waits until the page has shown the part that it was asked for. */
export function settled(page) {
  return page.waitForSelector("#app:not([hidden]):not([aria-busy])");
}

/** Opens an address. Its `problems` are the console's errors, and any request to the network. */
export async function opened(browser, address, { width = 1280, height = 800, before } = {}) {
  const page = await browser.newPage();
  page.setDefaultTimeout(20_000);
  page.problems = [];
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || page.problems.push(request.url()));
  await page.setViewport({ width, height });
  await before?.(page);
  await page.goto(address);
  return page;
}

export async function goTo(page, tab) {
  await page.click(`[data-go=${tab}]`);
  await settled(page);
}

/**
 * Reloads a page from within, so that the request comes after all that the page has told the browser.
 * A reload from outside can overtake a large entry of the history, which a busy Chromium then loses.
 */
export async function reload(page) {
  await page.evaluate(() => {
    document.body.dataset.old = "yes";
    setTimeout(() => location.reload());
  });
  await page.waitForSelector("body:not([data-old]) #app:not([hidden]):not([aria-busy])");
}
