// The pictures that the browser decodes for the program.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { folder, inRepository, saveByDownload, server, visit } from './setup.js';

const fixture = (name) => inRepository(`src/format/media/foreign/tests/${name}`);

/** The colours along the middle row of a PNG, as letters with no repeats. Runs in the page. */
async function colorsOf(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const row = context.getImageData(0, image.height >> 1, image.width, 1).data;
  let letters = '';
  for (let at = 0; at < row.length; at += 4) {
    letters += row[at + 3] < 128 ? '.' : ([...'rgb'].find((_, channel) => row[at + channel] > 128) ?? 'k');
  }
  return letters.replace(/(.)\1+/g, '$1');
}

test('WebP, AVIF and a drawing with words and a bitmap are added, and its link is not followed', () =>
  visit('pictures', server.address, async (person, page) => {
    const [sign, webp] = [join(folder, 'sign.svg'), readFileSync(fixture('red-and-clear.webp'), 'base64')];
    writeFileSync(sign, `<svg viewBox="0 0 80 16"><image width="32" height="16" href="data:image/webp;base64,${webp}"/>
      <text x="40" y="14" font-size="16" font-weight="bold" fill="blue">I</text>
      <image x="60" width="20" height="16" href="beside.png"/></svg>`);
    await person.open();
    await person.drop(fixture('red-green-blue.webp'), fixture('red-and-blue.avif'), sign);
    await person.click('Close');
    const { project } = await saveByDownload(person);
    const colors = Object.values(project.pictures).map(({ png }) => page.evaluate(colorsOf, png));
    assert.deepEqual((await Promise.all(colors)).sort(), ['b', 'g', 'r', 'r.b.', 'rb']);
  }));
