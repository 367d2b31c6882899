// Fetches the files of one build, for the page and for the service worker. build.sh defines TICKTOYS_BUILD before it.

/** Rejects rather than give a file of another build, which a cache or a half-updated site may hold. */
async function fetchOfBuild(name) {
  const { id, integrity } = TICKTOYS_BUILD;
  async function attempt(cache) {
    const response = await fetch(`${name}?v=${id}`, { cache, integrity: integrity[name] });
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    // These name their build, and so cannot have a hash in it.
    if (/\.(html|js)$/.test(name) && !(await response.clone().text()).includes(id)) throw new Error('of another build');
    return response;
  }
  try {
    return await attempt('default').catch(() => attempt('reload'));
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
}
