// Stock Firefox, through Playwright's WebDriver BiDi. Playwright after 1.63 needs a newer Firefox than ESR 153.

import { firefox } from 'playwright-core';

import { PATIENCE_MS, closedProxy, findProgram, virtualDisplay } from './common.js';

export { dropByScript as drop } from './common.js';

export const lacks = {};

export async function launch() {
  const port = await closedProxy();
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    headless: false,
    env: await virtualDisplay(),
    timeout: PATIENCE_MS,
    firefoxUserPrefs: {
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
}

/** Playwright has no call that holds a finger down, so this goes to its BiDi session. */
export function touch(page, phase, { x, y }) {
  const session = page._connection.toImpl(page).delegate._session;
  const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
  const actions = { down: [move, { type: 'pointerDown', button: 0 }], move: [move], up: [{ type: 'pointerUp', button: 0 }] }[phase];
  return session.send('input.performActions', {
    context: session.sessionId,
    actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
  });
}
