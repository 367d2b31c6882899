// A static server for one folder, on loopback.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';

/** Serves the files below a path, as a school's site would. Only the page gets a media type. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const name = request.url.endsWith('/') ? 'index.html' : basename(request.url);
    const body = request.url.startsWith('/class/') && (await readFile(join(folder, name)).catch(() => null));
    const type = name.endsWith('.html') ? { 'content-type': 'text/html' } : {};
    response.writeHead(body ? 200 : 404, type).end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/class/`, close: () => server.close() };
}
