// My projects in a real IndexedDB. The window's own tests cover the rest of its dialog.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { Person } from './person.js';
import { carProject, countStored, saveByDownload, server, visit } from './setup.js';

async function addPlayer(person, kind) {
  for (const name of ['Add a player', kind]) await person.click(name);
  await person.find(`Select ${kind}`);
}

async function saveAsOwner(person, owner) {
  await person.press('Control+s');
  await person.click('Your name');
  await person.page.keyboard.type(owner);
  await person.click('Save in My projects');
  await person.find('Saved');
}

test('work outlives a download that is refused, and two tabs on one project both keep theirs @firefox @webkit', () =>
  visit('library', server.address, async (person, page) => {
    await person.open();
    await person.drop(carProject('Race', ['forward(1)']));
    await addPlayer(person, 'Star');
    const download = await person.awaiting('download', () => saveAsOwner(person, 'Ana'));
    assert(await download.failure());

    const other = new Person(await page.context().newPage(), person.address);
    await other.open();
    await other.click('Open Race, by Ana');
    await other.find('Select Star');
    await addPlayer(other, 'Ellipse');
    await other.press('Control+s');
    await other.find('Saved');
    await other.page.close();

    await addPlayer(person, 'Text');
    await person.press('Control+s');
    await person.find(/yours is now called “Race 2”/);
    await page.reload();
    assert.deepEqual(person.questions, []);
    await person.click('Open Race, by Ana');
    await person.find('Select Ellipse');
    for (const name of ['Project menu', 'My projects…', 'More for Race, by Ana']) await person.click(name);
    await person.find('Open version 1');
    await person.find('Open Race 2, by Ana');
  }, { acceptDownloads: false }));

test('with full storage Save downloads, and the spare copy stays until it is cleared @firefox @webkit', () =>
  visit('library-full', server.address, async (person, page) => {
    await person.open();
    await person.drop(carProject('Full', ['forward(1)']));
    await addPlayer(person, 'Star');
    await person.until('the autosave', () => page.evaluate(countStored, 'Star'));
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    assert.equal((await saveByDownload(person)).project.players.at(-1).name, 'Star');
    await person.find(/no room left/);
    await page.reload();
    await person.find('Recover Full');
    for (const name of ['Later', 'Show all', 'Clear all…']) await person.click(name);
    const zip = await person.awaiting('download', () => person.click('Download first'));
    assert(readFileSync(await zip.path()).includes('Full (not saved).json'));
    await person.click('Delete for good');
    await person.until('empty storage', async () => (await page.evaluate(countStored, '')) === 0);
  }));

test('Save writes to the file that was opened, where the browser allows that', (context) =>
  visit('library-file', server.address, async (person, page) => {
    await person.open();
    if (!(await page.evaluate(() => 'showOpenFilePicker' in window))) return context.skip();
    // A test cannot work the picker, so the handle is of a file in the page's private folder.
    await page.evaluate(async (text) => {
      window.handle = await (await navigator.storage.getDirectory()).getFileHandle('Own.json', { create: true });
      await new Blob([text]).stream().pipeTo(await handle.createWritable());
      window.showOpenFilePicker = async () => [handle];
    }, readFileSync(carProject('Own', ['forward(1)']), 'utf8'));
    await person.click('Open');
    await addPlayer(person, 'Star');
    await saveAsOwner(person, 'Ben');
    assert.match(await page.evaluate(async () => (await handle.getFile()).text()), /"Star"/);
  }));

test('without beforeunload, hiding the page writes the spare copy, and old kept downloads are offered', () =>
  visit('library-hidden', server.address, async (person, page) => {
    await person.open();
    await person.drop(carProject('Hidden', ['forward(1)']));
    await person.click('Add a player');
    // With its clock standing still, no write becomes due.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await person.click('Ellipse');
    await page.evaluate(() => dispatchEvent(new Event('pagehide')));
    await person.until('the autosave', () => page.evaluate(countStored, 'Ellipse'));

    await page.evaluate((project) => new Promise((resolve) => {
      indexedDB.open(`ticktoys:${location.pathname}`).onsuccess = ({ target }) => {
        const table = target.result.transaction('records', 'readwrite').objectStore('records');
        table.put({ title: 'Old', file: 'Old.json', written: 1, project }, 'download-1-0123456789abcdef');
        table.transaction.oncomplete = resolve;
      };
    }), readFileSync(carProject('Old', ['forward(2)']), 'utf8'));
    await page.reload();
    await person.click('Recover Old');
    await person.hasTitle('Old');
  }));
