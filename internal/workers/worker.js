// Starts the page's program in a Web Worker. It follows wasm_exec.js in one script, and is sent the compiled module.

// Ebitengine sets up a canvas as its package loads. A worker has no DOM and never draws,
// so it gets a stand-in that accepts any property and any call.
/** @type {object} */
const standIn = new Proxy(() => {}, { get: () => standIn, set: () => true, apply: () => standIn });
class StandInDocument {
  get hidden() {
    return true;
  }
}
Object.assign(globalThis, { window: standIn, document: standIn, Document: StandInDocument });

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<never>}
 */
async function run(module) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("The program stopped.");
}

// The page hears of whatever is reported, as an error event.
addEventListener("message", (event) => run(event.data).catch(reportError), { once: true });
addEventListener("messageerror", () => reportError(new Error("The program did not arrive.")));
