// Loads the build from a site, and keeps it there for offline use and up to date.
const ticktoysSite = (() => {
  'use strict';

  const script = document.currentScript.src;

  async function fetchBuild() {
    if (new URL(script).searchParams.get('v') !== TICKTOYS_BUILD.id) {
      await fetch(script, { cache: 'reload' });
      throw new Error('index.html and ticktoys.js are of different builds');
    }
    return Promise.all([
      fetchOfBuild('ticktoys.js').then((it) => it.text()),
      fetchOfBuild('ticktoys.wasm').then(async (it) => new Uint8Array(await it.arrayBuffer())),
    ]);
  }

  /** A page from the browser's cache may ask for a build that is gone. Nothing is open yet, so it can reload, once. */
  function reloadOnce(error) {
    if ((performance.getEntriesByType('navigation')[0]?.type ?? 'reload') === 'reload') throw error;
    location.reload();
    return new Promise(() => {});
  }

  async function keepUpToDate() {
    // Plain http has no service workers, and a browser's settings may refuse them.
    const registration = await navigator.serviceWorker?.register('service-worker.js').catch(() => null);
    // Without one, renewing the browser's copy of this page gives the next visit the latest build.
    const update = () => (registration?.update() ?? fetch(location.href, { cache: 'no-cache' })).catch(() => {});
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || update());
    await update();
  }

  return {
    /** The script's text and the wasm. */
    load: () => fetchBuild().catch(reloadOnce),
    /** Call it once the program runs, so that nothing competes with the first load. */
    loadTheRest: () => ticktoysSounds.fetch().then(keepUpToDate).catch(() => {}),
  };
})();
