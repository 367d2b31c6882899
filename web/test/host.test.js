// What a browser does in place of a desktop: spare copies, settings and files.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Person, center } from './person.js';
import { carProject, countStored, inRepository, saveByDownload, server, visit } from './setup.js';

async function addPlayer(person, kind) {
  for (const name of ['Add a player', kind]) await person.click(name);
  await person.find(`Select ${kind}`);
}

async function otherTab(person) {
  const other = new Person(await person.page.context().newPage(), person.address);
  await other.open();
  return other;
}

for (const hasLocks of [true, false]) {
  test(`a tab is offered the work of closed tabs, ${hasLocks ? 'and not of open ones' : 'and without Web Locks of open ones too'}`, () =>
    visit(`tabs-${hasLocks}`, server.address, async (person, page) => {
      if (!hasLocks) await page.context().addInitScript(() => delete Navigator.prototype.locks);
      await person.open();
      await person.drop(carProject('Living', ['forward(1)']));
      await addPlayer(person, 'Star');
      await person.until('the autosave', () => page.evaluate(countStored, 'Star'));

      const other = await otherTab(person);
      if (!hasLocks) await other.click('Later');
      await other.drop(carProject('Gone', ['forward(2)']));
      await other.click('Add a player');
      // With its clock standing still, only leaving the page can make it write.
      await other.page.evaluate(() => {
        const now = performance.now();
        performance.now = () => now;
      });
      await other.click('Ellipse');
      await other.page.reload();
      await other.find('Recover Gone');
      assert.equal((await other.all('Recover Living')).length, hasLocks ? 0 : 1);
      await other.click('Recover Gone');
      const { name, project } = await saveByDownload(other);
      assert.deepEqual([name, project.players.at(-1).name], ['Gone.json', 'Ellipse']);
      await other.find('Saved');
      await other.until('no spare copy', async () => (await page.evaluate(countStored, 'Gone')) === 0);
      assert(await page.evaluate(countStored, 'Living'));
    }));
}

test('without Web Locks, a tab that recovers the work of an open tab gets an autosave of its own', () =>
  visit('tabs-sharing', server.address, async (person, page) => {
    const isStored = (who, text) => who.until(`the autosave with ${text}`, () => who.page.evaluate(countStored, text));
    await page.context().addInitScript(() => delete Navigator.prototype.locks);
    await person.open();
    await person.drop(carProject('Twice', ['forward(1)']));
    await addPlayer(person, 'Star');
    await isStored(person, 'Star');

    const other = await otherTab(person);
    await other.click('Recover Twice');
    await addPlayer(other, 'Ellipse');
    await isStored(other, 'Ellipse');
    await other.until('one copy', async () => (await page.evaluate(countStored, 'Twice')) === 1);
    await page.bringToFront();
    await addPlayer(person, 'Text');
    await person.until('a copy for each tab', async () => (await page.evaluate(countStored, 'Twice')) === 2);
    assert.equal(await page.evaluate(countStored, 'Ellipse'), 1);
  }));

test('autosave goes on after the browser has closed its connection', () =>
  visit('reconnected', server.address, async (person, page) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      window.connections = new Set();
      IDBDatabase.prototype.transaction = function (...words) {
        connections.add(this);
        return transaction.apply(this, words);
      };
    });
    await person.open();
    await person.click('New project');
    for (const kind of ['Star', 'Ellipse']) {
      await addPlayer(person, kind);
      await person.until('the autosave', () => page.evaluate(countStored, kind));
      await page.evaluate(() => connections.forEach((it) => it.close()));
    }
  }));

test('storage that is forbidden is said, and saving still works', () =>
  visit('forbidden', server.address, async (person, page) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('denied', 'SecurityError');
      };
      IDBFactory.prototype.open = refuse;
      Object.defineProperty(window, 'localStorage', { get: refuse });
    });
    await person.open();
    await person.click('New project');
    await addPlayer(person, 'Star');
    await person.find(/does not let this page store anything/);
    assert.equal((await saveByDownload(person)).name, 'My project.json');
    await person.find('Look for My project.json in your downloads');
  }));

test('a test that names its project says what to do, and settings outlast a reload but files do not', () =>
  visit('settings', server.address, async (person, page) => {
    const testFile = inRepository('projects/spring.test.json');
    await person.open();
    await person.drop(testFile);
    await person.find(/this test is for the project “spring.json”/);
    await person.click('Close');
    await person.drop(inRepository('projects/spring.json'));
    // The viewer has a heading of that name too.
    await person.moveTo(center(await person.find('Tests', -1)));
    await page.mouse.down();
    await page.mouse.up();
    const chooser = await person.awaiting('filechooser', () => person.click('Check this project with a test…'));
    await chooser.setFiles(testFile);
    await person.find('The test passed.');

    for (const name of ['View', 'Dark']) await person.click(name);
    await page.reload();
    await person.find('New project');
    const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('ticktoys/preferences.json')));
    assert.deepEqual([stored.dark, stored.recent], [true, []]);
  }));
