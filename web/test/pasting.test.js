// Pictures from the clipboard, which eframe leaves to the page.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { saveByDownload, server, visit } from './setup.js';

async function copyPicture() {
  const canvas = new OffscreenCanvas(30, 20);
  canvas.getContext('2d').fillRect(0, 0, 30, 20);
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
}

test('a pasted picture becomes a player, or goes into the painting', () =>
  visit('pasting', server.address, async (person, page) => {
    await person.open();
    await person.click('New project');
    await page.evaluate(copyPicture);
    await person.press('Control+v');
    await person.find('Select image');
    await person.click('Paint a new player');
    await person.press('Control+v');
    await person.click('Mirror');
    await person.click('Keep');
    const { project } = await saveByDownload(person);
    assert.deepEqual(project.players.map((it) => it.name), ['World', 'image', 'Sketch']);
  }, { permissions: ['clipboard-write'] }));
