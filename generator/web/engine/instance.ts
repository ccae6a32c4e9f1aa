// The program with its own memory and files, which runs one command line after another.
import createProgram, { type FileSystem, type Program } from 'program';
import { messagesOf } from './answers';
import type { Bundled, Bytes } from './assets';
import type { Answer, Progress } from './engine';

/** Where the command line looks for its own files when it is told nothing. */
const HOME = '/usr/local/share/adjutant';
const SHARE = '/usr/share';
const FOLDER = '/game';
const STREAMS = ['/tmp/output', '/tmp/errors'] as const;

/** Memory never shrinks, so an instance that has grown past this is not kept. */
const MOST_BYTES_KEPT = 128 << 20;

/** The program replaces files and never writes into one, so it can be lent the bytes. */
function lend(disk: FileSystem, path: string, bytes: Bytes): void {
  disk.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  disk.writeFile(path, bytes, { canOwn: true });
}

/** Removes all that is below the folder, after showing each file to `visit`. */
function empty(disk: FileSystem, folder: string, visit: (path: string, ino: number) => void): void {
  for (const name of disk.readdir(folder).filter((entry) => entry !== '.' && entry !== '..')) {
    const path = `${folder}/${name}`;
    const { mode, ino } = disk.lstat(path);
    if (disk.isDir(mode)) {
      empty(disk, path, visit);
      disk.rmdir(path);
    } else {
      visit(path, ino);
      disk.unlink(path);
    }
  }
}

export class Instance {
  private constructor(private readonly program: Program) {}

  static async start(
    module: WebAssembly.Module,
    bundled: Bundled,
    onProgress: (progress: Progress) => void,
  ): Promise<Instance> {
    const program = await createProgram({
      instantiateWasm: (imports, receive) => {
        const instance = new WebAssembly.Instance(module, imports);
        receive(instance);
        return instance.exports;
      },
      onProgress: (doing, done, steps) => onProgress({ doing, done, steps }),
      // Emscripten's own complaints. Each is also thrown, or is a failure that the program reports.
      printErr: () => undefined,
      stdin: () => null,
    });
    for (const [path, bytes] of bundled) {
      lend(program.FS, `${path.startsWith('hyphen/') ? SHARE : HOME}/${path}`, bytes);
    }
    program.FS.mkdirTree(FOLDER);
    program.FS.chdir(FOLDER);
    return new Instance(program);
  }

  get isLarge(): boolean {
    return this.program.HEAPU8.length > MOST_BYTES_KEPT;
  }

  /** If it throws, the instance is of no more use. */
  run(args: readonly string[], files: ReadonlyMap<string, Bytes>): Answer {
    const disk = this.program.FS;
    const given = this.place(files);
    STREAMS.forEach((path, index) => {
      disk.close(disk.getStream(index + 1));
      disk.open(path, 'w');
    });
    const status = this.call(['adjutant', 'editor', ...args]);
    const written = new Map<string, Bytes>();
    empty(disk, FOLDER, (path, ino) => {
      if (!given.has(ino)) {
        written.set(path.slice(FOLDER.length + 1), disk.readFile(path));
      }
    });
    const messages = messagesOf(this.printed(STREAMS[1]), status);
    return { status, output: this.printed(STREAMS[0]), messages, written };
  }

  /** Gives the files' serial numbers. One that could not be in a folder on a disk is left out. */
  private place(files: ReadonlyMap<string, Bytes>): Set<number> {
    const given = new Set<number>();
    for (const [name, bytes] of files) {
      const parts = name.split('/');
      const isBelowFile = parts.some(
        (_, index) => index > 0 && files.has(parts.slice(0, index).join('/')),
      );
      if (!isBelowFile && !parts.some((part) => /^\.{0,2}$/.test(part))) {
        lend(this.program.FS, `${FOLDER}/${name}`, bytes);
        given.add(this.program.FS.lstat(`${FOLDER}/${name}`).ino);
      }
    }
    return given;
  }

  private call(words: readonly string[]): number {
    const { program } = this;
    const bytes = new TextEncoder().encode(
      words.map((word) => `${word.replaceAll('\0', '')}\0`).join(''),
    );
    const address = program._malloc(bytes.length);
    if (address === 0) {
      throw new Error('out of memory');
    }
    program.HEAPU8.set(bytes, address);
    try {
      const status = program._web_run(address, words.length);
      program._free(address);
      return status;
    } catch (error) {
      // The program leaves by `_exit` only for want of memory.
      throw (error as { name?: string }).name === 'ExitStatus' ? new Error('out of memory') : error;
    }
  }

  private printed(path: string): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.program.FS.readFile(path));
  }
}
