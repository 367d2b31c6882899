// What Inter lacks is drawn by the browser's own canvas, which only Chromium can show.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { folder, server, visit } from './setup.js';

/** The first and the last column of a PNG that have pure red, and pure blue. Runs in the page. */
async function columnsOf(bytes) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  context.drawImage(picture, 0, 0);
  const texels = new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
  return [0xff0000ff, 0xffff0000].map((color) => {
    const columns = [...texels.keys()].filter((at) => texels[at] === color).map((at) => at % picture.width);
    return [Math.min(...columns), Math.max(...columns)];
  });
}

test('an exported picture has an Arabic name from right to left, joined across two colours', () =>
  visit('arabic', server.address, async (person, page) => {
    const name = { name: 'Name', kind: 'text', x: 400, y: 300, width: 400, length: 150, font_size: 100 };
    Object.assign(name, { characters: 'محمد', color: '#0000ff', styles: [[1, 2, '#ff0000']] });
    const file = join(folder, 'Arabic.json');
    writeFileSync(file, JSON.stringify({ ticktoys: 1, players: [{ name: 'World' }, name] }));
    await person.open();
    await person.drop(file);
    await person.hasTitle('Arabic');
    await person.click('Share');
    const download = await person.awaiting('download', () => person.click(/^Picture as PNG/));
    const [red, blue] = await page.evaluate(columnsOf, [...readFileSync(await download.path())]);
    assert(Math.abs(red[0] - blue[1]) <= 3, `red is at ${red}, and blue at ${blue}`);
  }));
