/** Defined by wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface ToolDescriptor {
  name: string;
  title?: string;
}

/** What the build writes into the page. */
interface Manifest {
  tools: ToolDescriptor[];
  folder: string;
  files: string[];
  wasmBytes: number;
  polyfill: string;
}

/** The engine's entry point. The input and the result are JSON text. */
type EngineCall = (
  name: string,
  input: string,
  signal: AbortSignal | undefined,
  resolve: (result: string) => void,
) => void;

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

/** What sw.js uses of its scope. TypeScript's own types for it cannot share a project with the DOM's. */
interface ServiceWorkerGlobalScope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: () => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}
