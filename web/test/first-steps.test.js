// Follows docs/first-steps.md in the browser. src/ui/tests/first_steps.rs follows it on the desktop.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { center } from './person.js';
import { inRepository, server, visit } from './setup.js';

const steps = readFileSync(inRepository('docs/first-steps.md'), 'utf8').match(/^\d+\. .*(\n .*)*/gm);

const boldIn = (step) => [...step.replaceAll("'", '’').matchAll(/\*\*(.+?)\*\*/g)].map((it) => it[1]);

test('every step of the first steps does what the guide says', () =>
  visit('first-steps', server.address, async (person, page) => {
    const names = async () => (await person.controls()).map((it) => it.name);
    const tick = async () => Number((await person.all(/^tick \d+$/))[0].name.slice('tick '.length));
    const untilTick = (what, isWanted) => person.until(what, async () => isWanted(await tick()));
    const download = async (name) => readFileSync(await (await person.awaiting('download', () => person.click(name))).path());
    const nudgeTheWheel = async () => {
      const handle = center(await person.find('Turn'));
      await person.dragBetween(handle, { ...handle, y: handle.y - 10 });
    };

    let done = 0;
    /** Does the next step. Whatever it names in bold must be on the page before or after it. */
    async function step(number, follow) {
      assert.equal(number, ++done);
      const before = await names();
      await follow();
      for (const bold of boldIn(steps[number - 1])) {
        await person.until(`${bold} in step ${number}`, async () => [...before, ...(await names())].some((it) => it.includes(bold)));
      }
    }

    await person.open();
    await person.find('New project');
    await step(1, () => person.click('New project'));
    await step(2, async () => {
      for (const name of ['Add a player', 'Car']) await person.click(name);
    });
    await step(3, () => person.click('Try Car forward by 5'));
    await step(4, async () => {
      await person.drag(await person.find('Car forward by 5'), center(await person.find('Empty space among Car’s scripts')));
      await person.find('Start Car script1 ticking');
    });
    await step(5, async () => {
      const first = await person.find('Car forward by 5', -1);
      await person.drag(await person.find('Car turn by 5'), { x: center(first).x, y: first.y + first.height + 4 });
    });
    await step(6, async () => {
      await person.click('Start Car script1 ticking');
      await untilTick('some ticks', (it) => it > 3);
    });
    await step(7, async () => {
      for (const name of ['Pen', 'Value of Car’s pen down']) await person.click(name);
    });
    await step(8, async () => {
      const tile = await person.find('Car turn by 5', -1);
      await person.clickAt({ x: tile.x + tile.width - 20, y: center(tile).y });
      await person.until('the keyboard', () => page.evaluate(() => document.activeElement.localName !== 'canvas'));
      await page.keyboard.type('3');
      await person.press('Enter');
      await person.find('Car turn by 3');
    });
    await step(9, async () => {
      await person.click('Pause');
      await person.find('Run');
    });
    const pausedAt = await tick();
    await step(10, async () => {
      await person.click('Step');
      await person.find(`tick ${pausedAt + 1}`);
    });
    await step(11, async () => {
      const bar = await person.find('Timeline');
      await person.dragBetween(center(bar), { x: bar.x + 30, y: center(bar).y });
      await untilTick('an earlier tick', (it) => it < pausedAt);
    });
    await step(12, async () => {
      await person.click('Back to now');
      await person.find(`tick ${pausedAt + 1}`);
    });
    await step(13, async () => {
      await person.click('Reset');
      await person.find('tick 0');
    });
    await step(14, async () => {
      for (const name of ['Add a player', 'Wheel']) await person.click(name);
      await person.find('Wheel’s pen down');
    });
    await step(15, async () => {
      // The wheel is in the middle of its halo.
      const [a, b] = [center(await person.find('Delete this player')), center(await person.find('Resize'))];
      const stage = await person.find('Stage');
      const corner = { x: center(stage).x - stage.height * 0.35, y: stage.y + stage.height * 0.72 };
      await person.dragBetween({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, corner);
    });
    await step(16, async () => {
      await person.click('Basic');
      const tile = await person.find('Car turn by 3');
      await person.drag(await person.find('Wheel’s heading'), { x: tile.x + tile.width - 20, y: center(tile).y });
      await person.find('Car turn by Wheel’s heading');
    });
    await step(17, nudgeTheWheel);
    await step(18, async () => {
      await person.click('Run');
      await untilTick('some ticks', (it) => it > 3);
      await nudgeTheWheel();
    });
    await step(19, async () => {
      await person.click('Pause');
      await person.click('Save');
      const { players } = JSON.parse(await download('Save in My projects'));
      const [car, wheel] = ['Car', 'Wheel'].map((name) => players.find((it) => it.name === name));
      assert.deepEqual(car.scripts[0].tiles, ['forward(5)', 'turn(Wheel.heading)']);
      assert(car.pen_down && wheel.heading > 0 && wheel.x < 400 && wheel.y < 300);
    });
    await step(20, async () => {
      await person.click('Share');
      await person.find('Picture as PNG');
    });
    await step(21, async () => assert.equal((await download('Picture as PNG')).toString('latin1', 1, 4), 'PNG'));
    assert.equal(done, steps.length);
  }));
