// The browser, the server and the files that the tests share.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';

import { browserName } from './drivers/index.js';
import { Person, launch } from './person.js';
import { serve } from './server.js';

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const program = process.env.TICKTOYS ?? inRepository('target/debug/ticktoys');
export const build = process.env.TICKTOYS_WEB ?? inRepository('target/web');
const pictures = inRepository(`target/browser-test/${browserName}`);

export const folder = mkdtempSync(join(tmpdir(), 'ticktoys-'));
export const server = await serve(build);
/** Started by the first visit, since a file may have no test for this browser. */
let browser;
after(async () => {
  await browser?.close();
  server.close();
  rmSync(folder, { recursive: true });
});

export const desktop = (...words) => execFileSync(program, words, { encoding: 'utf8', maxBuffer: 1 << 28 });

/** Writes a project with a Car whose one script ticks. */
export function carProject(title, tiles, name = title) {
  const car = { name: 'Car', scripts: [{ name: 'go', status: 'ticking', tiles }] };
  const path = join(folder, `${name}.json`);
  writeFileSync(path, JSON.stringify({ ticktoys: 1, title, players: [{ name: 'World' }, car] }));
  return path;
}

/** Fails on any page error or request to another address, and leaves a picture of how it ended. */
export async function visit(name, address, act, options) {
  browser ??= await launch();
  const person = await Person.at(browser, address, options);
  try {
    await act(person, person.page);
    assert.deepEqual(person.errors, []);
  } finally {
    mkdirSync(pictures, { recursive: true });
    await person.page.screenshot({ path: join(pictures, `${name}.png`) }).catch(() => {});
    await person.page.context().close();
  }
}

/** Saves a project for the first time, under the name that is suggested. */
export async function saveByDownload(person) {
  await person.press('Control+s');
  const download = await person.awaiting('download', () => person.click('Save in My projects'));
  return { name: download.suggestedFilename(), project: JSON.parse(readFileSync(await download.path(), 'utf8')) };
}

/** Counts the values in this origin's IndexedDB that contain `text`. Runs in the page. */
export async function countStored(text) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  let count = 0;
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    const stores = [...database.objectStoreNames].map((it) => database.transaction(it).objectStore(it));
    const values = await Promise.all(stores.map((it) => result(it.getAll())));
    database.close();
    count += values.flat().filter((it) => JSON.stringify(it).includes(text)).length;
  }
  return count;
}
