// Keeps one whole build, so that Ticktoys starts offline. build.sh puts it after fetch-file.js.

const FOLDER = new URL('./', location).href;
const PAGE = 'index.html';
// A site may have Ticktoys in several folders, which share their caches.
const CACHE_PREFIX = `ticktoys ${FOLDER} `;
const CACHE = CACHE_PREFIX + TICKTOYS_BUILD.id;

const keyOf = (name, build = TICKTOYS_BUILD.id) => `${FOLDER}${name}?v=${build}`;
const stored = (key) => caches.match(key, { ignoreVary: true }).catch(() => undefined);
const ownCaches = async () => (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX));

/** Stores every file or none. The page comes last, so that it is never served without the rest. */
async function storeBuild() {
  const names = [...TICKTOYS_BUILD.files.filter((it) => it !== PAGE), PAGE];
  const responses = await Promise.all(names.map(async (name) => {
    const response = await fetchOfBuild(name);
    // A copy forgets any redirect, with which a page could not be served.
    return new Response(await response.blob(), { headers: response.headers });
  }));
  const cache = await caches.open(CACHE);
  try {
    for (const [index, name] of names.entries()) await cache.put(keyOf(name), responses[index]);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** The build before stays, for a tab that is still loading it. A tab that runs has its build in memory. */
async function deleteOldBuilds() {
  const others = (await ownCaches()).filter((it) => it !== CACHE);
  await Promise.all(others.slice(0, -1).map((it) => caches.delete(it)));
}

/** Steps aside once the site no longer has Ticktoys, and refills a cache that was cleared. */
async function maintain() {
  const { status } = await fetch(location.href, { method: 'HEAD', cache: 'no-store' });
  if (status === 404 || status === 410) {
    await registration.unregister();
    await Promise.all((await ownCaches()).map((it) => caches.delete(it)));
  } else if (!(await stored(keyOf(PAGE)))) {
    await storeBuild();
  }
}

// Taking over reloads nothing: the new build is for the next page that opens.
addEventListener('install', (event) => event.waitUntil(storeBuild().then(() => skipWaiting())));
addEventListener('activate', (event) => event.waitUntil(deleteOldBuilds()));

addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname;
  const name = address === FOLDER ? PAGE : TICKTOYS_BUILD.files.find((it) => address === FOLDER + it);
  if (!name || request.method !== 'GET') return;
  const key = name === PAGE ? keyOf(PAGE) : keyOf(name, searchParams.get('v') ?? undefined);
  event.respondWith(stored(key).then((response) => response ?? fetch(request)));
  // It fails when offline, and the next visit tries again.
  if (request.mode === 'navigate') event.waitUntil(maintain().catch(() => {}));
});
