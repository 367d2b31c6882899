// The editor on a tablet.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { driver } from './drivers/index.js';
import { center } from './person.js';
import { server, visit } from './setup.js';

test('a script is built and started with a finger, and a tap counts once @firefox @webkit', { skip: driver.lacks.touch }, () =>
  visit('touch', server.address, async (person, page) => {
    await person.open();
    await page.evaluate(() => addEventListener('pointerdown', (event) => (window.pointerType = event.pointerType), true));
    for (const name of ['New project', 'Add a player', 'Car', 'Step']) await person.tap(name);
    await person.find('tick 1');
    const tile = await person.find('Car forward by 5');
    await person.swipe({ x: tile.x + 18, y: tile.y + 13 }, center(await person.find('Empty space among Car’s scripts')));
    await person.find('Start Car script1 ticking');
    assert.equal((await person.all('tick 1')).length, 1);
    for (const name of ['Start Car script1 ticking', 'Run']) await person.tap(name);
    await person.until('some ticks', async () => (await person.all(/^tick ([3-9]|\d\d+)$/)).length);
    assert.equal(await page.evaluate(() => window.pointerType), 'touch');
  }, { hasTouch: true }));
