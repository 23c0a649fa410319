// Finds WebMCP, registers the tools that never change, and starts the Go program.
// Every rule and every word of the game is in Go. The build puts this script in the page itself,
// so that it runs even when the host no longer has the page's other files.

// Taken before anything changes the document, since this is what is kept for playing offline.
const page = `<!doctype html>${document.documentElement.outerHTML}`;

/** @type {Manifest} */
const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

/** @type {(call: EngineCall) => void} */
let connect = () => {};
/** @type {Promise<EngineCall>} */
const engine = new Promise((resolve) => (connect = resolve));

const supplied = document.modelContext ?? navigator.modelContext;
let context = supplied;

// A polyfill names its constructor ModelContext too, so only the source tells it from the browser's.
const builtIn = /^function ModelContext\(\) \{\s*\[native code\]/.test(String(supplied?.constructor));
const chromiumVersion = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]);

const loader = {
  kind: suppliedKind(),
  // ChatGPT's browser supplies an object of its own, and limits how often the list of tools may change.
  limitsChanges: Boolean(supplied) && !builtIn,
  // Chromium has delivered the result of a tool that unregisters itself since version 153.
  keepsResults: builtIn && chromiumVersion >= 153,
  connect,
  register,
  announce,
  /** @type {{module: WebAssembly.Module, runtime: string} | undefined} what a playtest's Web Workers run */
  program: undefined,
};
window.earpieceLoader = loader;

/** @returns {"native" | "polyfill" | "none"} where the WebMCP that was here before the page came from */
function suppliedKind() {
  if (!supplied) return "none";
  // A polyfill imitates the whole interface, events included. A host's own bridge is a plain object.
  return supplied instanceof EventTarget && !builtIn ? "polyfill" : "native";
}

/**
 * Registers one tool. It never rejects: no failure of WebMCP may stop a person from playing.
 * @param {ToolDescriptor} descriptor
 * @param {AbortSignal} [signal] unregisters the tool
 * @returns {Promise<void>}
 */
async function register(descriptor, signal) {
  try {
    await context?.registerTool(
      { ...descriptor, execute: (input, options) => execute(descriptor.name, input, options?.signal) },
      { signal },
    );
  } catch (error) {
    if (signal?.aborted) return;
    loader.kind = "none";
    console.warn(`WebMCP refused ${descriptor.name}:`, error);
  }
}

/**
 * @param {string} name
 * @param {unknown} input
 * @param {AbortSignal} [signal]
 * @returns {Promise<object>}
 */
async function execute(name, input, signal) {
  const call = await engine;
  return JSON.parse(await new Promise((resolve) => call(name, asJSON(input), signal, resolve)));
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

/**
 * @param {string} src
 * @returns {Promise<void>}
 */
function runScript(src) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${src} did not load.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror }));
  });
}

/** @returns {Promise<void>} */
async function installPolyfill() {
  await runScript(manifest.polyfill).catch(console.warn);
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
 * @param {string} name a file of this build
 * @returns {Promise<Response>}
 */
async function download(name) {
  // Asking the host each time keeps Retry from meeting a cached failure.
  const response = await fetch(manifest.folder + name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} answered ${response.status}.`);
  return response;
}

/**
 * Compiles the program as it arrives. It trusts no header: a host may compress the program on the way,
 * and may not know its type.
 * @param {Response} response
 * @returns {Promise<WebAssembly.Module>}
 */
function compile(response) {
  const bar = document.querySelector("progress");
  let received = 0;
  /** @type {number | undefined} */
  let showing;
  const show = () => {
    showing = undefined;
    if (bar) bar.value = received / manifest.wasmBytes;
  };
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      // Each change of the bar costs time on the thread that the download passes through.
      showing ??= setTimeout(show, 50);
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/** @returns {Promise<{module: WebAssembly.Module, spare?: Response}>} the spare saves a second download */
async function loadProgram() {
  const response = await download("earpiece.wasm");
  const spare = "serviceWorker" in navigator ? response.clone() : undefined;
  return { module: await compile(response), spare };
}

/** @returns {Promise<string>} the text of Go's runtime, fetched now because a deploy may remove it */
async function loadRuntime() {
  await runScript(`${manifest.folder}wasm_exec.js`);
  return (await download("wasm_exec.js")).text();
}

/**
 * @param {Response} program
 * @returns {Promise<void>}
 */
async function keepOffline(program) {
  await engine; // Storing the site would compete with starting it.
  await new Promise((resolve) => setTimeout(resolve, 300));
  /** @type {typeof import("./offline.js")} */
  const { keep } = await import(`./${manifest.folder}offline.js`);
  await keep(page, program, manifest.files.map((name) => manifest.folder + name));
}

/** @returns {Promise<void>} */
async function start() {
  // A font that waited for its first use could be gone from the host by then.
  for (const font of document.fonts) font.load().catch(console.warn);
  const [{ module, spare }, runtime] = await Promise.all([loadProgram(), loadRuntime(), offerConstantTools()]);
  loader.program = { module, runtime };
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // Only now is the build known to be worth keeping.
  if (spare) keepOffline(spare).catch((error) => console.warn("The game is not stored for offline play:", error));
  await go.run(instance);
}

/**
 * Tells whether this page came from a cache, and names a build that the host has since replaced.
 * @returns {Promise<boolean>} false after a reload, so that reloading cannot loop
 */
async function outdated() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "reload") return false;
  const latest = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(5000) });
  return latest.ok && !(await latest.text()).includes(manifest.folder);
}

/**
 * Once the game is up, its tools are connected and the loading screen is gone, so this does nothing.
 * @param {unknown} error
 * @returns {void}
 */
function fail(error) {
  const message = `The game could not start. Reload the page to try again. ${error}`;
  const refusal = { ok: false, isError: true, code: "load_failed", message, revision: 0, nextSteps: [] };
  connect((_name, _input, _signal, resolve) => resolve(JSON.stringify(refusal)));
  document.querySelector("#loading progress")?.remove();
  document.querySelector("#failure code")?.append(String(error));
  document.querySelector("#failure button")?.addEventListener("click", () => location.reload());
  document.querySelector("#failure")?.removeAttribute("hidden");
}

start().then(
  () => fail("The program stopped."),
  async (error) => ((await outdated().catch(() => false)) ? location.reload() : fail(error)),
);
