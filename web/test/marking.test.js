// Marking a class, whose folder eframe cannot read.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { carProject, folder, server, visit } from './setup.js';

test('a dropped folder is marked and its marks are downloaded', () =>
  visit('marking', server.address, async (person) => {
    const [starter, pupils] = [carProject('Race', []), join(folder, '4b')];
    const tests = [{ title: 'Far', ticks: 3, goal: 'Car.y > 10' }];
    writeFileSync(starter, JSON.stringify({ ...JSON.parse(readFileSync(starter)), starter: { tests } }));
    mkdirSync(join(pupils, 'ben'), { recursive: true });
    carProject('Race', ['y = 20'], '4b/ana');
    carProject('Race', ['y = 0'], '4b/ben/race');
    await person.open();
    await person.drop(starter);
    await person.hasTitle('Race');
    await person.drop(pupils);
    await person.find('1 of 2 passed everything');
    await person.click('Open ben/race.json');
    await person.click('Back to the class');
    const download = await person.awaiting('download', () => person.click('Save as CSV…'));
    const marks = 'file,Far,passed,failed\nana.json,ok,1,0\nben/race.json,FAIL,0,1\ntotal,1,1,1\n';
    assert.equal(readFileSync(await download.path(), 'utf8'), `\ufeff${marks}`);
  }));
