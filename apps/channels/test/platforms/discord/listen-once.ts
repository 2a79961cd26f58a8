/** Connects, receives once and closes, and prints what that has left behind in the process. */
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { discord } from '../../../src/platforms/discord/discord.ts';

const { API: apiBaseUrl, TOKEN: token } = process.env;
const { signal } = new AbortController();
const http = new HttpClient();
const binding = { apiBaseUrl, destinations: [] };
const connection = await discord.connect(
  { binding, http, token: async () => new Secret(token), owners: () => [] },
  signal,
);
await connection.receive({ cursor: {}, since: Date.now() }, signal);
await connection.close();
await http.close();

const { Agent } = createRequire(import.meta.resolve('discord.js'))('undici');
const isTheLibrarys = globalThis[Symbol.for('undici.globalDispatcher.1')] instanceof Agent;
// The socket ends a moment after it is told to.
const resources = () => process.getActiveResourcesInfo();
while (resources().includes('TCPSocketWrap')) await setImmediate();
console.log(JSON.stringify({ isTheLibrarys, timers: resources().filter((kind) => kind === 'Timeout') }));
