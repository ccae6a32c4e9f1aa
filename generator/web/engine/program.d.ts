// Emscripten's program.js, as generator/web/wasm.mk links it.
declare module 'program' {
  export interface Stream {
    readonly fd: number;
  }

  export interface FileSystem {
    chdir(path: string): void;
    close(stream: Stream): void;
    getStream(descriptor: number): Stream;
    isDir(mode: number): boolean;
    lstat(path: string): { mode: number; ino: number };
    mkdirTree(path: string): void;
    open(path: string, flags: 'w'): Stream;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rmdir(path: string): void;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  }

  export interface Program {
    readonly FS: FileSystem;
    /** Another each time that memory grows. */
    readonly HEAPU8: Uint8Array;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _web_run(words: number, count: number): number;
  }

  export interface Settings {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): WebAssembly.Exports;
    onProgress(doing: string, done: number, steps: number): void;
    printErr(line: string): void;
    stdin(): null;
  }

  export default function createProgram(settings: Settings): Promise<Program>;
}
