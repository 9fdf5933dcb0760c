/** The lightest boardgame.io game that hides racks: no referee, no undo, and a store in memory. */

import { Server } from "boardgame.io/dist/cjs/server.js";

const game = {
  name: "rummikub",
  disableUndo: true,
  setup: (_, position) => position,
  turn: {
    maxMoves: 1,
    order: {
      first: ({ G }) => G.first,
      next: ({ ctx }) => (ctx.playOrderPos + 1) % ctx.numPlayers,
    },
  },
  moves: {
    draw({ G, playerID }) {
      G.racks[playerID].push(...G.pool.splice(0, 1));
    },
    play({ G, playerID }, table, rack) {
      G.table = table;
      G.racks[playerID] = rack;
    },
  },
  playerView: ({ G, playerID }) => ({
    table: G.table,
    rack: G.racks[playerID],
    rackSizes: G.racks.map((rack) => rack.length),
    pool: G.pool.length,
  }),
};

const server = Server({ games: [game], origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`127.0.0.1:${appServer.address().port}`);
