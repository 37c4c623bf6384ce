// The worker that has the database. It answers the calls of `../app.js`, one at a time.

import { initSync, mount, Shell } from "./spillebord.js";
import { fetchTable } from "./tables.js";

const FOLDER = "spillebord";
/** How long the page before may take to let go of the files. */
const PATIENCE_MS = 6000;
/** How browsers say that a file is open elsewhere. */
const HELD = ["NoModificationAllowedError", "InvalidStateError"];

/** @type {Shell} */
let shell;

/** @type {Record<string, (...values: any[]) => unknown>} */
const calls = {
  open,
  get: (path, query) => plain(shell.get(path, query)),
  post: (path, body) => plain(shell.post(path, body)),
  watch: (path) => shell.watch(path, (/** @type {string} */ update) => postMessage({ update })),
};

onmessage = async ({ data: { id, name, values } }) => {
  try {
    postMessage({ id, value: await calls[name](...values) });
  } catch (error) {
    console.error(error);
    postMessage({ trouble: troubleOf(error), why: typeof error === "string" ? error : undefined });
  }
};

/**
 * @param {WebAssembly.Module} module
 * @param {string} language
 * @param {string | null} seed
 */
async function open(module, language, seed) {
  initSync({ module });
  await whenFree(() => mount(FOLDER));
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER);
  const file = await folder.getFileHandle("device", { create: true });
  const device = await (await file.getFile()).text();
  shell = new Shell(device, language, seed ? Number(seed) : undefined, (/** @type {any} */ order) => fetchTable(order, module));
  if (shell.device() !== device) await write(file, shell.device());
}

/** @param {() => Promise<unknown>} take */
async function whenFree(take) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await take();
    } catch (error) {
      if (troubleOf(error) !== "held" || performance.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }
}

/**
 * @param {FileSystemFileHandle} file
 * @param {string} text
 */
async function write(file, text) {
  const handle = await file.createSyncAccessHandle();
  handle.truncate(handle.write(new TextEncoder().encode(text)));
  handle.flush();
  handle.close();
}

/** @param {import("./spillebord.js").Reply} reply */
function plain(reply) {
  const { status, kind, fileName, body } = reply;
  reply.free();
  return { status, kind, fileName, body };
}

/**
 * The name of the words for an error.
 * @param {unknown} error
 */
function troubleOf(error) {
  if (!navigator.storage?.getDirectory) return "no-storage";
  if (!(error instanceof DOMException)) return "failed";
  if (HELD.includes(error.name)) return "held";
  return error.name === "QuotaExceededError" ? "full" : "no-storage";
}
