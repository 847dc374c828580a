import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export type Handler = (request: IncomingMessage, body: string, response: ServerResponse) => unknown;
export type Loopback = { url: string; close(): void };

/** Serves on a free port of 127.0.0.1. */
export async function serve(handle: Handler): Promise<Loopback> {
  const server = createServer({ noDelay: true }, async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body !== null) await handle(request, body, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function sendJson(response: ServerResponse, body: unknown, status = 200) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
