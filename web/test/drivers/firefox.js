// Stock Firefox, through Playwright's WebDriver BiDi. Playwright after 1.63 needs a newer Firefox than ESR 153.

import { firefox } from 'playwright-core';

import { PATIENCE_MS, closedProxy, findProgram, finishedDownload, virtualDisplay } from './common.js';

export { dropByScript as drop } from './common.js';

export const lacks = {};

export async function launch() {
  const port = await closedProxy();
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    headless: false,
    env: await virtualDisplay(),
    timeout: PATIENCE_MS,
    firefoxUserPrefs: {
      'browser.download.alwaysOpenPanel': false,
      'dom.w3c_touch_events.enabled': 1,
      'network.dns.disabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'webgl.force-enabled': true,
    },
  });
  return browser.on('context', (context) => context.on('page', reportDownloads));
}

/** For what Playwright's own API leaves out. */
const bidiSession = (page) => page._connection.toImpl(page).delegate._session;

/** Playwright ignores a download that has no id, and Firefox ESR gives none to a link's. */
function reportDownloads(page) {
  const names = new Map();
  bidiSession(page).on('browsingContext.downloadWillBegin', ({ url, suggestedFilename }) => names.set(url, suggestedFilename));
  bidiSession(page).on('browsingContext.downloadEnd', ({ url, filepath, download, navigation }) => {
    if (!download && !navigation) page.emit('download', finishedDownload(names.get(url), filepath));
  });
}

export function touch(page, phase, { x, y }) {
  const session = bidiSession(page);
  const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
  const actions = { down: [move, { type: 'pointerDown', button: 0 }], move: [move], up: [{ type: 'pointerUp', button: 0 }] }[phase];
  return session.send('input.performActions', {
    context: session.sessionId,
    actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
  });
}
