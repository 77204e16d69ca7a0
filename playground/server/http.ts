/** Serves the client and the system's files, to this computer only. */
import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { extname, resolve, sep } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Anyone can be the GM here, so pages of other sites must not reach the server through the user's browser. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ["localhost", "127.0.0.1"].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

function reply(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  extension = "",
): void {
  const type = CONTENT_TYPES[extension] ?? "text/plain; charset=utf-8";
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
}

/** Null for a path that leads out of the folder. */
export function fileWithin(root: string, path: string): string | null {
  const file = resolve(root, `./${path}`);
  return file.startsWith(resolve(root) + sep) ? file : null;
}

async function sendFile(response: ServerResponse, root: string, path: string): Promise<void> {
  const file = fileWithin(root, path);
  if (!file) return reply(response, 403, "Forbidden");
  reply(response, 200, await readFile(file), extname(file));
}

export function serveFiles(site: {
  client: string;
  system: string;
  systemId: string;
}): RequestListener {
  const systemPrefix = `/systems/${site.systemId}/`;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return reply(response, 403, "Forbidden");
    const path = decodeURIComponent((request.url ?? "/").replace(/\?.*/, ""));
    if (path.startsWith(systemPrefix))
      return sendFile(response, site.system, path.slice(systemPrefix.length));
    return sendFile(response, site.client, path === "/" ? "index.html" : path);
  }

  return (request, response) =>
    void route(request, response).catch(() => reply(response, 404, "Not found"));
}
