// What the scripts use of Go's wasm_exec.js.

declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  _scheduledTimeouts: Map<number, number>;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
}
