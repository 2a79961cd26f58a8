/** The adapter on the Photon stand-in, with no host. It is read as the core reads it. */
import { expect } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { PhotonStandIn } from '@dsh-tack/stand-ins/photon';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { imessage } from '../../../src/platforms/imessage/imessage.ts';
import { plain } from '../../../src/rendering/rich-text.ts';

export const OWNER = '+12025550100';
export const CHAT = { id: `any;-;${OWNER}` };
export const { signal } = new AbortController();

export async function startPhoton(numbers?: string[]) {
  const photon = await PhotonStandIn.start();
  const http = new HttpClient();
  afterTest(async () => {
    await Promise.all([photon.close(), http.close()]);
    expect(photon.violations).toEqual([]);
  });
  const project = photon.addProject(numbers);
  const world = {
    photon,
    project,
    credential: project.credential,
    connect: async (more = {}) => {
      const binding = { apiBaseUrl: photon.api.url, grpcUrl: photon.grpc.url, ...more };
      const token = async () => new Secret(world.credential);
      const connection = await imessage.connect({ binding, http, token, owners: () => [OWNER] }, signal);
      afterTest(() => connection.close());
      return connection;
    },
    count: (method) => photon.calls.filter((call) => call === method).length,
    failNext: (method, fault) => {
      photon.fault = (call) => {
        if (call.method !== method) return undefined;
        photon.fault = () => undefined;
        return fault;
      };
    },
  };
  return world;
}

export async function startLine({ numbers, ...binding } = {}) {
  const world = await startPhoton(numbers);
  const connection = await world.connect(binding);
  const { line } = world.project;
  line.chats.add(CHAT.id);
  const position = { cursor: {}, since: 0 };
  const receive = async (until = signal) => {
    const batch = await connection.receive({ ...position }, until);
    position.cursor = batch.cursor ?? position.cursor;
    return batch;
  };
  const messages = async (count) => {
    const all = [];
    while (all.length < count) all.push(...(await receive()).messages);
    return all;
  };
  const write = (text, more = {}) => line.write({ from: OWNER, text, ...more });
  const texts = async (count) => (await messages(count)).map(({ text }) => text);
  return Object.assign(world, {
    connection,
    line,
    position,
    receive,
    messages,
    texts,
    write,
    send: (text, key = text) => connection.send(CHAT, { key, content: plain(text) }, signal),
    /** Afterwards, messages come by the live stream. */
    goLive: async () => {
      await receive();
      await eventually(() => expect(line.log.subscribers.size).toBe(1));
      write('hello');
      await texts(1);
    },
  });
}
