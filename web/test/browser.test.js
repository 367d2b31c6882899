// The browser version in real Chromium. It needs the web build, and the desktop's program to compare with.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { center } from './person.js';
import { build, carProject, countStored, desktop, folder, inRepository, saveByDownload, server, visit } from './setup.js';

const SOME_TICKS = /^tick ([3-9]|\d\d+)$/;

const tilesOfCar = (project) => project.players.find((it) => it.name === 'Car').scripts[0].tiles;

test('a script that is built by dragging runs, and is recovered after a reload', () =>
  visit('recovered', server.address, async (person, page) => {
    await person.open();
    for (const name of ['New project', 'Add a player', 'Car']) await person.click(name);
    await person.drag(await person.find('Car forward by 5'), center(await person.find('Empty space among Car’s scripts')));
    await person.find('Start Car script1 ticking');
    const first = await person.find('Car forward by 5', -1);
    await person.drag(await person.find('Car turn by 5'), { x: center(first).x, y: first.y + first.height + 4 });
    await person.click('Start Car script1 ticking');
    await person.until('some ticks', async () => (await person.all(SOME_TICKS)).length);

    await person.until('the autosave', () => page.evaluate(countStored, 'turn(5)'));
    await page.reload();
    assert.deepEqual(person.questions, ['beforeunload']);
    await person.click(/^Recover /);
    await person.find('Not saved');
    assert.deepEqual(tilesOfCar((await saveByDownload(person)).project), ['forward(5)', 'turn(5)']);
  }));

test('a file is opened, another is dropped, and saving downloads it', () =>
  visit('files', server.address, async (person, page) => {
    // A test can work only the plain chooser.
    await page.addInitScript(() => delete window.showOpenFilePicker);
    await person.open();
    await person.click('New project');
    const chooser = await person.awaiting('filechooser', () => person.press('Control+o'));
    await chooser.setFiles(carProject('Picked', ['forward(1)']));
    await person.hasTitle('Picked – Ticktoys');

    await person.drop(carProject('Dropped', ['forward(2)']));
    await person.hasTitle('Dropped – Ticktoys');
    await person.click('Step');
    await person.find('tick 1');
    const { name, project } = await saveByDownload(person);
    assert.deepEqual([name, tilesOfCar(project)], ['Dropped.json', ['forward(2)']]);

    await person.find('Saved');
    await page.reload();
    assert.deepEqual(person.questions, []);
  }));

test('F5 runs the project, and its sound reaches WebAudio', () =>
  visit('sound', server.address, async (person, page) => {
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.wasHeard ||= this.context.state === 'running' && this.buffer.getChannelData(0).some((it) => it > 0.05);
        start.apply(this, times);
      };
    });
    await person.open();
    await person.drop(carProject('Frog', ['make_sound("croak")']));
    await person.hasTitle('Frog');
    assert(!(await page.evaluate(() => window.wasHeard)));
    await person.press('F5');
    await person.until('a sound', () => page.evaluate(() => window.wasHeard));
  }));

test('an exported page plays from a file, keeps its title as text, and opens in the editor', async () => {
  const title = '</title></script><img src=x onerror="window.wasAttacked=1"><!--';
  const file = join(folder, 'shared.html');
  desktop('export', carProject(title, ['turn(5)', `print(${JSON.stringify(title)})`], 'hostile'), '-o', file, '--web', build);
  await visit('shared', pathToFileURL(file).href, async (person, page) => {
    await person.open();
    await person.find('Pause');
    await person.hasTitle(title);
    assert.deepEqual(await person.all('Add a player'), []);
    await person.click('Open in the editor');
    await person.find('Add a player');
    await person.until('some ticks', async () => (await person.all(SOME_TICKS)).length);
    assert.deepEqual(await page.evaluate(() => [document.images.length, 'wasAttacked' in window]), [0, false]);
  }, { offline: true });
});

test('a page that is shared from the browser plays, and can share again', async () => {
  async function share(person, name) {
    await person.click('Share');
    const download = await person.awaiting('download', () => person.click(/^Web page/));
    await download.saveAs(join(folder, name));
    return pathToFileURL(join(folder, name)).href;
  }
  const pages = [];
  await visit('sharing', server.address, async (person) => {
    await person.open();
    await person.drop(carProject('Spinner', ['turn(5)']));
    await person.hasTitle('Spinner');
    pages.push(await share(person, 'first.html'));
  });
  await visit('sharing-again', pages[0], async (person) => {
    await person.open();
    await person.click('Open in the editor');
    pages.push(await share(person, 'second.html'));
  });
  await visit('presenting', pages[1], async (person) => {
    await person.open();
    await person.find('Pause');
    await person.hasTitle('Spinner');
  });
});

test('typing reaches a field, and the menus copy and paste @webkit', () =>
  visit('typing', server.address, async (person, page) => {
    await person.open();
    await person.drop(carProject('Twins', ['forward(1)']));
    await person.hasTitle('Twins');
    await person.click('Select Car');
    for (const name of ['Menu of Car', 'Copy', 'Menu of Car', 'Paste']) await person.click(name);
    await person.find('Select Car2');
    await person.press('Control+f');
    await person.until('the keyboard', () => page.evaluate(() => document.activeElement.localName !== 'canvas'));
    await page.keyboard.type('greater');
    await person.find('1 > 2');
  }, { permissions: ['clipboard-write'] }));

test('traces are exactly those of the desktop, even with the deepest tiles @firefox @webkit', () =>
  visit('traces', server.address, async (person, page) => {
    await person.open();
    const deep = carProject('Deep', [`x = ${'abs('.repeat(190)}x + 1${')'.repeat(190)}`]);
    for (const [file, ticks, watches] of [
      [inRepository('projects/robot-car.json'), 400, ['Car.x', 'Car.y', 'Car.heading']],
      [inRepository('projects/epidemic.json'), 20, ['sick', 'well', 'Person.x', 'Person.heading']],
      [deep, 2, ['Car.x']],
    ]) {
      const options = watches.flatMap((it) => ['--watch', it]);
      const expected = desktop('run', file, '--ticks', `${ticks}`, '--format', 'json', ...options);
      assert.equal(expected.trimEnd().split('\n').length, ticks);
      const found = await page.evaluate((it) => ticktoys.trace(...it), [readFileSync(file, 'utf8'), ticks, watches]);
      assert(found === expected, `${file} has another trace`);
    }
    await person.drop(deep);
    await person.hasTitle('Deep');
    await person.click('Select Car');
    await person.click('Step');
    await person.find('tick 1');
  }));

test('a page that cannot start, or that stops, says why', async () => {
  const says = (page, words) => page.getByRole('status').getByText(words).waitFor();
  await visit('from-file', pathToFileURL(build).href, async (person, page) => {
    await page.goto(`${person.address}/index.html`);
    await says(page, 'Put the folder on a web server');
  });
  await visit('no-webgl', server.address, async (person, page) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(person.address);
    await says(page, 'Ticktoys zeichnet mit WebGL');
  }, { locale: 'de-AT' });
  await visit('stopped', server.address, async (person, page) => {
    await person.open();
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.drawElements = () => {
        throw new Error('a broken driver');
      };
    });
    await page.mouse.move(300, 300);
    await says(page, 'Ticktoys has stopped');
    assert.match(person.errors.splice(0).join(), /a broken driver/);
  });
});
