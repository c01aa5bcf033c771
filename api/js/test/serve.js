// Serves arbiter.fetch on a free port of this machine, so that a checker of servers can check it.

import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { load } from "arbiter-rules";

const arbiter = await load();
const server = createServer(async (request, response) => {
  const { method, url, headers } = request;
  const body = await buffer(request);
  const reply = await arbiter.fetch(`http://arbiter${url}`, { method, headers, body: body.length ? body : null });
  response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
});
server.listen(0, "127.0.0.1", () => console.log(`HTTP http://127.0.0.1:${server.address().port}`));
