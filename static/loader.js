// Finds WebMCP, registers the tools that never change, and starts the Go program.
// Every rule and every word of the game is in Go.

/** @type {Manifest} */
const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

/** @type {(call: EngineCall) => void} */
let connect = () => {};
/** @type {Promise<EngineCall>} */
const engine = new Promise((resolve) => (connect = resolve));

const supplied = document.modelContext ?? navigator.modelContext;
let context = supplied;

const loader = {
  kind: supplied ? "native" : "none",
  // Chromium has delivered the result of a tool that unregisters itself since version 153.
  keepsResults:
    supplied?.constructor?.name === "ModelContext" && Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]) >= 153,
  connect,
  register,
  announce,
};
window.earpieceLoader = loader;

/**
 * Registers one tool. It never rejects: no failure of WebMCP may stop a person from playing.
 * @param {ToolDescriptor} descriptor
 * @param {AbortSignal} [signal] unregisters the tool
 * @returns {Promise<void>}
 */
async function register(descriptor, signal) {
  try {
    await context?.registerTool(
      { ...descriptor, execute: async (input, options) => (await engine)(descriptor.name, asJSON(input), options?.signal) },
      { signal },
    );
  } catch (error) {
    if (signal?.aborted) return;
    loader.kind = "none";
    console.warn(`WebMCP refused ${descriptor.name}:`, error);
  }
}

/**
 * Tells a host that supports it that more tools are on their way.
 * @param {Promise<unknown>} ready
 * @returns {void}
 */
function announce(ready) {
  try {
    context?.waitForToolsUntil?.(ready);
  } catch (error) {
    console.warn("WebMCP would not wait for the tools:", error);
  }
}

/**
 * @param {unknown} input
 * @returns {string} text that the engine will either read or refuse
 */
function asJSON(input) {
  try {
    return typeof input === "string" ? input : (JSON.stringify(input) ?? "");
  } catch (error) {
    return String(error);
  }
}

/** @returns {Promise<void>} */
async function installPolyfill() {
  const script = Object.assign(document.createElement("script"), { src: manifest.polyfill });
  await new Promise((settled) => {
    script.onload = script.onerror = settled;
    document.head.append(script);
  });
  context = document.modelContext;
  if (context) loader.kind = "polyfill";
}

/** @returns {Promise<void>} */
async function offerConstantTools() {
  if (!supplied && manifest.polyfill) await installPolyfill();
  announce(engine);
  for (const tool of manifest.tools) void register(tool);
}

/**
 * Downloads the program, counting its own bytes, since a host may compress it on the way.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch("earpiece.wasm");
  if (!response.ok || !response.body) throw new Error(`earpiece.wasm answered ${response.status}.`);
  const bar = document.querySelector("progress");
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (bar) bar.value = received / manifest.wasmBytes;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<void>} */
async function start() {
  const offered = offerConstantTools();
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
  await offered;
  await go.run(instance);
}

start().catch((error) => {
  connect(async () => ({ ok: false, code: "load_failed", message: String(error), revision: 0, nextSteps: [] }));
  const failure = document.getElementById("failure");
  failure?.querySelector("span")?.append(String(error));
  failure?.removeAttribute("hidden");
});
