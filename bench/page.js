// Prints, as JSON, how soon the page is ready and how smoothly it plays in each browser.
// The baseline is the rate of frames of the same page while nothing moves.

import { BROWSERS, drawn, goTo, opened, settled } from "../.ci/page/browser.js";

/**
 * Counts the frames of three seconds, and the moves that are made in them.
 * @returns {Promise<{frames: number, moves: number}>} Both for one second.
 */
async function measure() {
  const step = () => Number(document.querySelector("#number").value);
  const [first, start] = [step(), await new Promise(requestAnimationFrame)];
  let [frames, now] = [0, start];
  for (; now - start < 3000; frames++) now = await new Promise(requestAnimationFrame);
  return { frames: (1000 * frames) / (now - start), moves: (1000 * (step() - first)) / (now - start) };
}

const [address, results] = [drawn("20"), {}];
for (const [name, launch] of Object.entries(BROWSERS)) {
  const [browser, times] = [await launch(), []];
  let page;
  for (let round = 0; round < 5; round++) {
    await page?.close();
    page = await opened(browser, address);
    await settled(page);
    times.push(await page.evaluate(() => performance.now()));
  }
  results[name] = { ready: times.sort((a, b) => a - b)[2], idle: (await page.evaluate(measure)).frames, runs: [] };
  for (const [tab, speed] of [["watch", "2"], ["watch", "60"], ["understand", "60"]]) {
    await goTo(page, tab);
    await page.select("#speed", speed);
    await page.click("#run");
    results[name].runs.push({ tab, speed, ...(await page.evaluate(measure)) });
    await page.click("#run");
  }
  await browser.close();
}
console.log(JSON.stringify(results));
