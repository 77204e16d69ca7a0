/** The playground's server. It runs from its build folder, beside `client/` and `worlds/`. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { openGame, type Game, type GameOptions } from "./game";
import { isLocal, serveFiles } from "./http";
import { REAL_SURROUNDINGS } from "./surroundings";

export type { UserKey, WorldData, WorldPack, Write } from "../shared/protocol";

export interface PlaygroundOptions extends GameOptions {
  /** 0, the default, takes any free port. */
  port?: number;
}

export interface Playground extends Game {
  url: string;
  close(): Promise<void>;
}

const HERE = dirname(fileURLToPath(import.meta.url));

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(
      `Port ${port} is taken. Stop the program that uses it, or set PORT to another number.`,
      { cause },
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { system, port = 0 } = options;
  const game = await openGame(options, { ...REAL_SURROUNDINGS, seeds: join(HERE, "worlds") });
  const server = createServer(
    serveFiles({ client: join(HERE, "client"), system, systemId: game.systemId }),
  );
  const url = await listen(server, port);

  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on("connection", (socket, request) => game.connect(socket, request.url ?? ""));

  return {
    ...game,
    url,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
