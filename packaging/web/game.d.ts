// What Emscripten makes of src/web_main.cpp.

export class Game {
  constructor();
  frame(elapsed: number): void;
  suspend(elapsed: number): void;
  syncFiles(): void;
  mergeFile(name: string, bytes: Uint8Array): void;
  openLink(link: string): void;
  openFile(path: string): void;
  paste(text: string): void;
  warn(text: string): void;
  hasUnsavedWork(): boolean;
}

export interface FileSystem {
  readdir(path: string): string[];
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
  mkdirTree(path: string): void;
  mkdir(path: string): void;
  rmdir(path: string): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

/** The other side of include/story/platform/web_page.hpp. */
export interface Page {
  copy(text: string): void;
  download(path: string): void;
  chooseFile(): void;
  address(): string;
  setFullscreen(wanted: boolean): void;
  isFullscreen(): boolean;
  isLockedElsewhere(path: string): boolean;
  startWorker(work: number, request: string): number;
  nextTextFrom(id: number): string | undefined;
  stopWorker(id: number): void;
  fail(cause: string): void;
}

export interface Program {
  FS: FileSystem;
  Game: typeof Game;
  playerFolder(): string;
  runTask(work: number, request: string, send: (text: string) => void): void;
}

export interface Options {
  canvas?: HTMLCanvasElement;
  page?: Page;
  threadCount: number;
  onAbort?(cause: unknown): void;
}

export default function start(
  options: Options & {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  },
): Promise<Program>;
