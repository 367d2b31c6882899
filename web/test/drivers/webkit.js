// WebKitGTK's MiniBrowser through classic WebDriver, behind the part of Playwright's API that the tests use.
// It has no locators, file chooser or `addInitScript`.

import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { PATIENCE_MS, closedProxy, findProgram, finishedDownload, virtualDisplay } from './common.js';

export { dropByScript as drop } from './common.js';

export const lacks = {
  touch: 'WebKitGTK’s WebDriver makes no touches',
};

const KEYS = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Escape: '\uE00C', Space: ' ',
  End: '\uE010', Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
  Delete: '\uE017', F5: '\uE035', F6: '\uE036',
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const [START_MS, START_TRIES] = [30_000, 8];

async function startDriver(env) {
  const port = await freePort();
  const program = spawn(findProgram('WEBKIT_DRIVER', 'WebKitWebDriver'), [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  process.on('exit', () => program.kill());

  async function send(method, path, body, patience = PATIENCE_MS) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(patience) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  while (program.exitCode === null && !(await send('GET', '/status').catch(() => false))) await pause(100);
  return { send, stop: () => program.kill() };
}

export async function launch() {
  const folder = mkdtempSync(join(tmpdir(), 'ticktoys-webkit-'));
  const env = { ...(await virtualDisplay()), XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, LANGUAGE: 'en_US' };
  const proxy = `127.0.0.1:${await closedProxy()}`;
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    timeouts: { script: PATIENCE_MS },
    unhandledPromptBehavior: 'accept',
  };
  let driver = await startDriver(env);

  // MiniBrowser sometimes crashes before it has a page, and its driver then waits for ever.
  async function startSession(tries) {
    try {
      return await driver.send('POST', '/session', { capabilities: { alwaysMatch } }, START_MS);
    } catch (error) {
      if (tries === 1) throw error;
      driver.stop();
      driver = await startDriver(env);
      return startSession(tries - 1);
    }
  }

  return {
    async newContext(options) {
      const { sessionId } = await startSession(START_TRIES);
      return new Context((method, path, body) => driver.send(method, `/session/${sessionId}${path}`, body), options, folder);
    },
    close() {
      driver.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** One session, which is a browser of its own with empty storage. */
class Context extends EventEmitter {
  #current;
  #queue = Promise.resolve();

  constructor(send, options, folder) {
    super();
    Object.assign(this, { send, options, folder });
  }

  setDefaultTimeout() {}

  async newPage() {
    const handle = this.#current ? (await this.send('POST', '/window/new', { type: 'window' })).handle : await this.send('GET', '/window');
    const page = new Page(this, handle);
    await page.setViewportSize(this.options.viewport);
    return page;
  }

  /** WebDriver has one current window, so commands take turns. */
  sendTo(handle, ...command) {
    const result = this.#queue.then(async () => {
      if (handle !== this.#current) await this.send('POST', '/window', { handle });
      this.#current = handle;
      return this.send(...command);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  close() {
    return this.send('DELETE', '');
  }
}

/**
 * Classic WebDriver has no events, so the page keeps a list of them. A download is taken from its
 * link, since MiniBrowser would ask where to put it. Runs in the page.
 */
function recordEvents() {
  const events = (window.recordedEvents = JSON.parse(sessionStorage.recordedEvents ?? '[]'));
  sessionStorage.removeItem('recordedEvents');
  addEventListener('error', (event) => events.push(['pageerror', event.message]));
  addEventListener('unhandledrejection', (event) => events.push(['pageerror', String(event.reason)]));
  addEventListener('securitypolicyviolation', (event) => events.push(['pageerror', `blocked ${event.blockedURI}`]));
  console.error = (...words) => events.push(['pageerror', words.join(' ')]);

  const [blobs, { createObjectURL }, { click }] = [new Map(), URL, HTMLElement.prototype];
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return click.call(this);
    const reader = new FileReader();
    reader.onload = () => events.push(['download', this.download, reader.result.split(',').at(-1)]);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

/** Notes, for the next page, whether this one asks before it is left. Runs in the page. */
function recordQuestion() {
  addEventListener('beforeunload', (event) => {
    if (event.defaultPrevented) sessionStorage.recordedEvents = '[["dialog", "beforeunload"]]';
  });
}

class Page extends EventEmitter {
  #context;
  #handle;

  constructor(context, handle) {
    super();
    [this.#context, this.#handle] = [context, handle];
  }

  #send = (...command) => this.#context.sendTo(this.#handle, ...command);
  #point = (action) => this.#send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });

  #chord(keys) {
    const actions = [...keys.map((value) => ({ type: 'keyDown', value })), ...keys.toReversed().map((value) => ({ type: 'keyUp', value }))];
    return this.#send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  mouse = {
    move: (x, y) => this.#point({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
    down: () => this.#point({ type: 'pointerDown', button: 0 }),
    up: () => this.#point({ type: 'pointerUp', button: 0 }),
  };

  keyboard = {
    press: (keys) => this.#chord(keys.split('+').map((it) => KEYS[it] ?? it)),
    type: async (text) => {
      for (const letter of text) await this.#chord([letter]);
    },
  };

  context = () => this.#context;
  title = () => this.evaluate(() => document.title);
  bringToFront = () => this.title();
  close = () => this.#send('DELETE', '/window');

  async setViewportSize({ width, height }) {
    const [across, down] = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#send('POST', '/window/rect', { width: width + across, height: height + down });
  }

  async goto(url) {
    await this.#send('POST', '/url', { url });
    await this.evaluate(recordEvents);
  }

  async reload() {
    await this.evaluate(recordQuestion);
    await this.#send('POST', '/refresh', {});
    await this.evaluate(recordEvents);
  }

  async evaluate(run, argument = null) {
    const script = `return (async () => [await (${run})(arguments[0]), window.recordedEvents?.splice(0) ?? []])()`;
    const [result, events] = await this.#send('POST', '/execute/sync', { script, args: [argument] });
    for (const [kind, text, base64] of events) {
      if (kind === 'download') this.emit(kind, this.#download(text, base64));
      else this.emit(kind, { stack: text, type: () => text, accept() {} });
    }
    return result;
  }

  #download(name, base64) {
    if (this.#context.options.acceptDownloads === false) return finishedDownload(name);
    const path = join(mkdtempSync(join(this.#context.folder, 'download-')), 'file');
    writeFileSync(path, base64, 'base64');
    return finishedDownload(name, path);
  }

  async waitForEvent(kind) {
    let emitted;
    this.once(kind, (it) => (emitted = it));
    for (const end = Date.now() + PATIENCE_MS; !emitted; await pause(100)) {
      if (Date.now() > end) throw new Error(`Waited in vain for ${kind}.`);
      await this.evaluate(() => {});
    }
    return emitted;
  }

  async screenshot({ path }) {
    writeFileSync(path, await this.#send('GET', '/screenshot'), 'base64');
  }
}
