/** Defined by wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface ToolDescriptor {
  name: string;
}

/** What the build writes into the page. */
interface Manifest {
  tools: ToolDescriptor[];
  wasmBytes: number;
  polyfill: string;
}

/** The engine's entry point. Input is JSON text. */
type EngineCall = (name: string, input: string, signal?: AbortSignal) => Promise<object>;

interface PageModelContext {
  registerTool(
    tool: ToolDescriptor & { execute(input: unknown, options?: { signal?: AbortSignal }): Promise<object> },
    options?: { signal?: AbortSignal },
  ): unknown;
  waitForToolsUntil?(ready: Promise<unknown>): unknown;
}

interface Document {
  modelContext?: PageModelContext;
}

interface Navigator {
  modelContext?: PageModelContext;
}

interface Window {
  earpieceLoader: object;
}
