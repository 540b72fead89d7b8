// Runs the engine. The first message is its code, and each later one is a question as JSON.

/** Progress is told at most once in so many milliseconds. */
const PULSE = 200;

/** @typedef {{memory: WebAssembly.Memory, room(length: number): number, ask(): void}} Exports */

/** @type {Promise<Exports> | undefined} */
let ready;
let due = 0;

/**
 * @param {BufferSource} code
 * @returns {Promise<Exports>}
 */
async function start(code) {
  const worker = {
    is_due: () => performance.now() >= due,
    tell: (/** @type {number} */ at, /** @type {number} */ length) => {
      postMessage(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, at >>> 0, length)));
      due = performance.now() + PULSE;
    },
  };
  const { instance } = await WebAssembly.instantiate(code, { worker });
  const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  return engine;
}

/**
 * @param {Exports} engine
 * @param {string} question
 * @returns {void}
 */
function answer(engine, question) {
  const bytes = new TextEncoder().encode(question);
  const at = engine.room(bytes.length) >>> 0;
  new Uint8Array(engine.memory.buffer, at, bytes.length).set(bytes);
  due = performance.now() + PULSE;
  engine.ask();
}

addEventListener("message", ({ data }) => {
  if (ready) ready.then((engine) => answer(engine, data)).catch(() => postMessage('{"stopped":true}'));
  else ready = start(data);
});
