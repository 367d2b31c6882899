// Fetches the file that the page's address names after ?open=. src/platform/browser/link.rs words the outcome.
async function ticktoysLink() {
  'use strict';

  const PATIENCE_MS = 120_000;
  const address = new URLSearchParams(location.search).get('open');
  // A shared page has a project of its own.
  if (!address || document.getElementById('ticktoys-project')) return undefined;

  function nameOf({ pathname }) {
    const name = pathname.split('/').findLast(Boolean) ?? address;
    try {
      return decodeURIComponent(name);
    } catch {
      return name;
    }
  }

  let url;
  try {
    url = new URL(address, location.href);
  } catch {
    return { address, status: 404 };
  }
  // A blob: address has the origin of its maker.
  if (url.origin !== location.origin || url.protocol !== location.protocol) return { address, isElsewhere: true };

  // In this mode a redirect to another origin fails before anything is sent there.
  const options = { mode: 'same-origin', cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    const response = await fetch(url, options);
    return response.ok ? { address, file: new File([await response.blob()], nameOf(url)) } : { address, status: response.status };
  } catch {
    const unfollowed = await fetch(url, { ...options, redirect: 'manual' }).catch(() => null);
    return { address, isElsewhere: unfollowed?.type === 'opaqueredirect' };
  }
}
