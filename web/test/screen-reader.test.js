// The editor as a screen reader meets it: by roles, names and keys, with no pointer.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { carProject, server, visit } from './setup.js';

/** The role and name of what has the focus in Chromium's own accessibility tree. */
async function focusIn(session) {
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const property = (node, name) => node.properties?.find((it) => it.name === name)?.value;
  const holder = nodes.findLast((it) => property(it, 'focused')?.value);
  const active = holder && property(holder, 'activedescendant')?.relatedNodes[0].backendDOMNodeId;
  const node = active && nodes.find((it) => it.backendDOMNodeId === active);
  return node && `${node.role.value} ${node.name.value}`;
}

test('a first script is built and run by roles and keys, and the support is remembered', () =>
  visit('screen-reader', server.address, async (person, page) => {
    const session = await page.context().newCDPSession(page);
    const control = (role, name) => page.getByRole(role, { name, exact: true });
    // A screen reader clicks an element itself, not a place on the screen.
    const activate = (name) => control('button', name).first().dispatchEvent('click');
    const hasFocus = (wanted) => person.until(`the focus on ${wanted}`, async () => wanted.test(await focusIn(session)));
    const hears = (words) => page.getByRole('log').getByText(words).first().waitFor();

    await person.open();
    await person.frames();
    assert.equal(await page.locator('body').ariaSnapshot().then((it) => it.match(/- button/g).length), 1);
    await control('button', 'Screen reader support').press('Enter');
    await control('button', 'New project').focus();
    await hasFocus(/^button New project$/);
    await person.press('Enter');
    for (const name of ['Add a player', 'Car', 'New script for Car']) await activate(name);
    await hasFocus(/^group Car script1: before the first tile$/);
    await person.press('Enter');
    await hasFocus(/^textbox Type to find a tile$/);
    await page.keyboard.type('forward');
    await hears('Car forward by 5');
    const field = control('textbox', 'Type to find a tile').and(page.locator('textarea'));
    await person.until('the typed word', async () => (await field.inputValue()) === 'forward');
    await person.frames();
    await person.press('Home');
    await hears(/^f$/);
    await person.press('Enter');
    await hasFocus(/^group Car script1: .*forward by 5/);
    await activate('Start Car script1 ticking');
    await page.getByRole('paragraph').filter({ hasText: /^tick ([3-9]|\d\d+)$/ }).waitFor();
    await person.press('F5');
    await control('button', 'Run').waitFor();

    await page.reload();
    await page.getByRole('dialog').getByRole('button', { name: /^Recover / }).waitFor();
    assert.equal(await control('button', 'New project').count(), 0, 'what lies behind a dialog is hidden');
    await activate('Later');
    await control('button', 'New project').waitFor();
    await person.drop(carProject('Talker', ['say("Good morning")']));
    await person.hasTitle('Talker');
    await person.click('Step');
    await hears('Car says: Good morning');
    await control('textbox', 'Find a tile').evaluate((element) => {
      element.value = 'greater';
      element.dispatchEvent(new InputEvent('input', { bubbles: true }));
    });
    await control('button', '1 > 2').waitFor();

    await activate('Screen reader support');
    assert.equal(await page.getByRole('button').count(), 1);
  }));
