// What several drivers need.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, delimiter, join } from 'node:path';

/** Only a failing test waits this long. Software WebGL on a busy machine takes seconds a frame. */
export const PATIENCE_MS = 180_000;

/** The program that the environment's `variable` names, or else the first of `names` on the path. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  assert(path, `Install ${names[0]}, or name it in ${variable}.`);
  return path;
}

/** A proxy that hangs up, so that a browser reaches only the loopback address, which bypasses it. */
export async function closedProxy() {
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy.address().port;
}

/** Starts an X server on a free display, for a browser that has no WebGL without one. */
export async function virtualDisplay() {
  const words = ['-displayfd', '1', '-screen', '0', '1600x900x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn(findProgram('XVFB', 'Xvfb'), words, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
  server.stdout.unref();
  server.unref();
  return { ...process.env, DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: 'x11' };
}

/** WebDriver cannot drag from outside the page, so the page makes the event itself. */
export function dropByScript(page, paths) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
    }
    const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, clientX: 600, clientY: 300 });
    document.elementFromPoint(600, 300).dispatchEvent(event);
  }, paths.map((it) => [basename(it), readFileSync(it, 'base64')]));
}

/** Stands for Playwright's `Download`. A refused one has no `path`. */
export function finishedDownload(name, path) {
  return { suggestedFilename: () => name, path: () => path, saveAs: (to) => copyFileSync(path, to), failure: () => (path ? null : 'refused') };
}
