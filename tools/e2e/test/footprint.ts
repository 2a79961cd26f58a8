/** For `node --import`: notes each module that the host loads and each address that it connects to. */
import { subscribe } from 'node:diagnostics_channel';
import { registerHooks } from 'node:module';

const footprint = (globalThis.footprint = { modules: [], addresses: [] });

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    footprint.modules.push({ url, bytes: loaded.source?.length ?? 0 });
    return loaded;
  },
});

subscribe('net.client.socket', ({ socket }) =>
  socket.on('connectionAttempt', (ip, port) => footprint.addresses.push(`${ip}:${port}`)),
);
