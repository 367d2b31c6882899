// Headless Chromium, through Playwright.

import { chromium } from 'playwright-core';

import { PATIENCE_MS, closedProxy, findProgram } from './common.js';

export const lacks = {};

export async function launch() {
  const executablePath = findProgram('CHROMIUM', 'chromium', 'chromium-browser');
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--use-fake-device-for-media-stream'];
  args.push(`--proxy-server=127.0.0.1:${await closedProxy()}`);
  return chromium.launch({ executablePath, args, timeout: PATIENCE_MS });
}

const sessions = new WeakMap();

async function send(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  return sessions.get(page).send(method, parameters);
}

export async function drop(page, files) {
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await send(page, 'Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  }
}

export function touch(page, phase, point) {
  const type = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' }[phase];
  return send(page, 'Input.dispatchTouchEvent', { type, touchPoints: phase === 'up' ? [] : [point] });
}
