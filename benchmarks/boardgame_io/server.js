// Usage: node server.js PORT memory | PORT file FOLDER | PORT postgres URL

const { PostgresStore } = require("bgio-postgres");
const { FlatFile, Origins, Server } = require("boardgame.io/server");
const { Victory } = require("./victory.js");

const [port, store, place] = process.argv.slice(2);
const STORES = {
  memory: () => undefined,
  file: () => new FlatFile({ dir: place }),
  // Sequelize would print every statement, and has only five connections.
  postgres: () => new PostgresStore(place, { logging: false, pool: { max: 10 } }),
};

const server = Server({ games: [Victory], db: STORES[store](), origins: [Origins.LOCALHOST] });
// There is no setting for the host, but `port` goes to Node's listen() as it is.
server.run({ port: { host: "127.0.0.1", port: Number(port) } });
