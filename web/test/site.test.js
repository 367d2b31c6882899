// Ticktoys on a site: offline use, updates, and links that open a project.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Person } from './person.js';
import { serve } from './server.js';
import { build, countStored, inRepository, visit } from './setup.js';

const read = (name) => readFileSync(join(build, name));
const [, FIRST] = read('index.html').toString().match(/\?v=(\w+)/);
const SECOND = '2'.repeat(FIRST.length);
const OPUS = inRepository('src/format/tests/sounds/opus.ogg');

/** The files that differ in a later build. Each wasm gets an empty custom section. */
function secondBuild() {
  const hash = (bytes) => createHash('sha256').update(bytes).digest('base64');
  const files = {};
  const renamings = [[FIRST, SECOND]];
  for (const name of ['ticktoys.wasm', 'ticktoys-sounds.wasm']) {
    files[name] = Buffer.concat([read(name), Buffer.from([0, 1, 0])]);
    renamings.push([hash(read(name)), hash(files[name])]);
  }
  for (const name of ['index.html', 'ticktoys.js', 'service-worker.js']) {
    files[name] = renamings.reduce((text, [from, to]) => text.replaceAll(from, to), read(name).toString());
  }
  return files;
}

async function onSite(name, answer, act, options) {
  const site = await serve(build, answer);
  await visit(name, site.address, (person, page) => act(person, page, site), options).finally(site.close);
}

const buildOf = (page) => page.evaluate(() => TICKTOYS_BUILD.id);

/** Has the browser look for an update, and returns the state in which the new worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });

test('it can be installed, takes only a whole update, leaves an open tab alone, and starts with the site gone', () => {
  const second = secondBuild();
  let changed = {};
  const answer = (name) => ({ body: changed[name], headers: { 'cache-control': 'max-age=86400' } });
  return onSite('offline', answer, async (person, page, site) => {
    await person.open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== 'in-incognito'), []);

    changed = { ...second, 'ticktoys-sounds.wasm': undefined };
    assert.equal(await update(page), 'redundant');
    changed = second;
    assert.equal(await update(page), 'activated');
    await person.drop(OPUS);
    await person.find('Listen to opus');
    assert.equal(await buildOf(page), FIRST);

    site.close();
    await session.send('Network.clearBrowserCache');
    const next = new Person(await page.context().newPage(), site.address);
    await next.open();
    assert.equal(await buildOf(next.page), SECOND);
    await next.drop(OPUS);
    await next.find('Listen to opus');
  });
});

test('without a service worker, a page from the cache does not start with the files of a later build', () => {
  const second = secondBuild();
  let pages = 0;
  const answer = (name) => ({ body: name === 'index.html' && pages++ === 0 ? undefined : second[name] });
  return onSite('stale-page', answer, async (person, page) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto(person.address, { waitUntil: 'commit' });
    await page.waitForFunction(() => 'ticktoys' in window);
    assert.deepEqual([await buildOf(page), await page.locator('script').getAttribute('src')], [SECOND, `ticktoys.js?v=${SECOND}`]);
  });
});

test('a link opens a starter of this site, under the offer of unsaved work, and says why it opens nothing else', async (context) => {
  const project = JSON.stringify({ ticktoys: 1, title: 'Bouncing', players: [{ name: 'World' }], starter: { original: true } });
  const askedElsewhere = [];
  const elsewhere = await serve(build, (name) => {
    askedElsewhere.push(name);
    return { body: project, headers: { 'access-control-allow-origin': '*' } };
  });
  context.after(elsewhere.close);
  const answers = {
    'ball.json': { body: project },
    'moved.json': { status: 302, headers: { location: 'ball.json' } },
    'away.json': { status: 302, headers: { location: `${elsewhere.address}ball.json` } },
  };
  await onSite('link', (name) => answers[name], async (person, page) => {
    async function follow(link) {
      await page.goto(`${person.address}?open=${encodeURIComponent(link)}`);
      await page.waitForFunction(() => 'ticktoys' in window);
    }
    for (const [link, words] of [
      ['starters/none.json', /no file “starters\/none.json”/],
      [`${elsewhere.address}ball.json`, /leads to another site/],
      ['starters/away.json', /leads to another site/],
      ['icon-192.png', /icon-192.png: .*picture/i],
    ]) {
      await follow(link);
      // The browser logs the requests that it or the site refused.
      person.errors = person.errors.filter((it) => !/404|away\.json|ball\.json/.test(it));
      await person.find(words);
    }
    assert.deepEqual(askedElsewhere, []);

    await person.click('Close');
    for (const name of ['New project', 'Add a player', 'Star']) await person.click(name);
    await person.until('the autosave', () => page.evaluate(countStored, 'Star'));
    await follow('starters/moved.json');
    await person.hasTitle('Bouncing');
    await person.click('Not now');
    await person.click('Recover My project');
    await person.find('Select Star');
  });
});
