// A static server for one folder, on loopback.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';

/** Only what a browser insists on. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/**
 * Serves the files below a path, as a school's site would. For a file's name, `answer` may give
 * a `status`, `headers` or a `body` in place of the usual ones.
 */
export async function serve(folder, answer = () => ({})) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const name = path.endsWith('/') ? 'index.html' : basename(path);
    const file = path.startsWith('/class/') && (await readFile(join(folder, name)).catch(() => null));
    const { body = file, status = body ? 200 : 404, headers } = (await answer(name, file)) ?? {};
    const type = TYPES[extname(name)];
    response.writeHead(status, { ...(type && { 'content-type': type }), ...headers }).end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/class/`, close: () => server.close().closeAllConnections() };
}
