// Stands in for the strictest host known. The page gets a frozen modelContext
// with registerTool alone, and the test plays through window.host.
(() => {
  const limits = { changes: 10, tools: 100, bytes: 65536 };
  const tools = new Map();
  let changes = 0;
  let inBatch = false;
  // Why every tool is off. As with the real host, the page is not told.
  let breach = "";

  // All that is done in one go counts as one change.
  function noteChange() {
    if (!inBatch) changes++;
    inBatch = true;
    queueMicrotask(() => (inBatch = false));
    const used = { changes, tools: tools.size, bytes: new Blob([JSON.stringify([...tools.values()])]).size };
    for (const [what, limit] of Object.entries(limits)) {
      if (used[what] > limit) breach ||= `more than ${limit} ${what}`;
    }
  }

  function registerTool(tool, { signal } = {}) {
    if (tools.has(tool.name)) throw new DOMException(`${tool.name} is registered already`, "InvalidStateError");
    tools.set(tool.name, tool);
    noteChange();
    signal?.addEventListener("abort", () => {
      tools.delete(tool.name);
      noteChange();
    });
  }

  async function call(name, input) {
    const tool = tools.get(name);
    if (!tool) throw new Error(`${name} is not registered`);
    const result = await tool.execute(input);
    if (tools.get(name) !== tool) throw new Error(`${name} was removed while it ran, and its result is lost`);
    if (breach) throw new Error(`WebMCP is off after ${breach}`);
    return result;
  }

  Object.defineProperty(document, "modelContext", { value: Object.freeze({ registerTool }) });
  window.host = { call };
})();
