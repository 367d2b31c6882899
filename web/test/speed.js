// Times the workloads of one script in the browser version. It is a benchmark, and no part of the tests.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { Person, launch } from './person.js';
import { serve } from './server.js';

const WORKLOADS = ['W2', 'W3', 'E1', 'E2', 'E3', 'sorting', 'life', 'divisors', 'letters'];
const TICKS = 5;
const ROUNDS = 7;

const inRepository = (path) => new URL(`../../${path}`, import.meta.url).pathname;
const [browser, server] = await Promise.all([launch(), serve(process.env.TICKTOYS_WEB ?? inRepository('target/web'))]);
const person = await Person.at(browser, server.address);
await person.open();

/** Runs in the page. */
function time([project, ticks]) {
  const start = performance.now();
  const trace = window.ticktoys.trace(project, ticks, []);
  return { milliseconds: (performance.now() - start) / ticks, trace };
}

console.log('ms a tick');
for (const name of WORKLOADS) {
  const project = readFileSync(inRepository(`benches/workloads/${name}.json`), 'utf8');
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { milliseconds, trace } = await person.page.evaluate(time, [project, TICKS]);
    assert.deepEqual(JSON.parse(trace.split('\n')[0]).checks, { passed: 1, failed: 0 }, name);
    times.push(milliseconds);
  }
  console.log(name.padEnd(9), times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(1).padStart(7));
}
await browser.close();
server.close();
