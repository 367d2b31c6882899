// Drives the page as a user would, and finds controls by their accessible names.

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';

import { PATIENCE_MS } from './drivers/common.js';
import { driver } from './drivers/index.js';

export const { launch } = driver;

export const center = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Person {
  /** Page errors, and requests that leave `address`. */
  errors = [];
  /** The kind of each question that the browser itself has asked. */
  questions = [];

  /** A fresh browser context with empty storage. Call `open` to load `address`. */
  static async at(browser, address, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 650 }, locale: 'en-US', ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    return new Person(await context.newPage(), address);
  }

  constructor(page, address) {
    Object.assign(this, { page, address });
    page.on('pageerror', (error) => this.errors.push(error.stack));
    // The page's own policy reports here whatever it has blocked.
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.context().on('request', (request) => {
      const isOwn = [address, 'blob:', 'data:'].some((it) => request.url().startsWith(it));
      if (!isOwn) this.errors.push(`a request to ${request.url()}`);
    });
    page.on('dialog', (dialog) => {
      this.questions.push(dialog.type());
      return dialog.accept();
    });
  }

  async open() {
    await this.page.goto(this.address);
    await this.until('the program to start', () => this.page.evaluate(() => 'ticktoys' in window));
  }

  /** Waits two frames, so that the program handles the latest input and paints the result. */
  frames() {
    return this.page.evaluate(async () => {
      for (let count = 0; count < 2; count++) await new Promise(requestAnimationFrame);
    });
  }

  /** Polls `look` every few frames, and returns its first truthy result. */
  async until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await this.frames()) {
      assert.deepEqual(this.errors, []);
      const answer = await look();
      if (answer) return answer;
    }
    assert.fail(`Waited in vain for ${what}. There is: ${(await this.controls()).map((it) => it.name).join(' | ')}`);
  }

  controls() {
    return this.page.evaluate(() => window.ticktoys?.controls() ?? []);
  }

  /** Every control whose name equals or matches `name`, from left to right. */
  async all(name) {
    const fits = (it) => (name instanceof RegExp ? name.test(it.name) : it.name === name);
    return (await this.controls()).filter(fits).sort((a, b) => a.x - b.x || a.y - b.y);
  }

  /** Waits until the control exists and has stopped moving. Of a tile, index 0 is in the viewer and -1 in a script. */
  find(name, index = 0) {
    let before;
    return this.until(name, async () => {
      const [earlier, now] = [before, (await this.all(name)).at(index)];
      before = now;
      return isDeepStrictEqual(earlier, now) && now;
    });
  }

  async moveTo({ x, y }) {
    await this.page.mouse.move(x, y);
    await this.frames();
  }

  async click(name) {
    await this.clickAt(center(await this.find(name)));
  }

  async clickAt(point) {
    await this.moveTo(point);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.frames();
  }

  /** Holds the tile by its first word. */
  drag(tile, to) {
    return this.dragBetween({ x: tile.x + 18, y: tile.y + 13 }, to);
  }

  async dragBetween(grip, to) {
    await this.moveTo(grip);
    await this.page.mouse.down();
    for (const point of [{ ...grip, x: grip.x + 8 }, to]) await this.moveTo(point);
    await this.page.mouse.up();
    await this.frames();
  }

  async tap(name) {
    await this.touch(center(await this.find(name)));
  }

  swipe(from, to) {
    return this.touch(from, { ...from, x: from.x + 24 }, to);
  }

  /** Puts a finger down at the first point, and lifts it at the last. */
  async touch(first, ...others) {
    await driver.touch(this.page, 'down', first);
    for (const point of others) {
      await driver.touch(this.page, 'move', point);
      await this.frames();
    }
    await driver.touch(this.page, 'up', others.at(-1) ?? first);
    await this.frames();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Drops files on the page, as from a file manager. */
  drop(...files) {
    return driver.drop(this.page, files);
  }

  /** Runs `act`, and returns the `event` that it makes the page emit. */
  async awaiting(event, act) {
    const [emitted] = await Promise.all([this.page.waitForEvent(event), act()]);
    return emitted;
  }

  hasTitle(title) {
    return this.until(`the title ${title}`, async () => (await this.page.title()).includes(title));
  }
}
