/** The Photon stand-in in the shape that all chat stand-ins share. */
import { once } from 'node:events';
import type { ChatRig, RigMessage, SendFault, StartRig } from '../chat-rig/index.ts';
import type { Sent } from './line.ts';
import { PhotonStandIn, type Fault } from './photon.ts';
import { Refusal } from './refusal.ts';

const OWNERS = Array.from({ length: 50 }, (_, chat) => `+1202555${String(100 + chat).padStart(4, '0')}`);
const STRANGER = '+12025550199';

function messageOf({ chatGuid, text, file }: Sent): RigMessage {
  const chat = OWNERS.findIndex((owner) => chatGuid === `any;-;${owner}`);
  return { chat, text, buttons: [], ...(file && { file: { name: file.fileName, data: file.data } }) };
}

function faultOf(fault: SendFault | undefined): Fault | undefined {
  if (fault === 'rate-limit') return new Refusal('RESOURCE_EXHAUSTED', 'burstRateExceeded');
  return fault === 'server-error' ? new Refusal('INTERNAL', 'internalError') : fault;
}

export const startRig: StartRig = async () => {
  const photon = await PhotonStandIn.start();
  const { line, credential } = photon.addProject();
  const rig: ChatRig = {
    binding: { platform: 'imessage', owners: OWNERS, apiBaseUrl: photon.api.url, grpcUrl: photon.grpc.url },
    token: credential,
    write({ text, chat = 0, fromStranger = false, attachments = [] }) {
      const files = attachments.map(({ kind, name, data }) => ({
        fileName: name,
        mimeType: kind === 'image' ? 'image/jpeg' : 'application/octet-stream',
        data,
      }));
      line.write({ from: (fromStranger ? undefined : OWNERS[chat]) ?? STRANGER, text, files });
    },
    shown: () => line.sent.map(messageOf),
    onSend: () => undefined,
    nextShown: async () => messageOf((await once(line, 'sent'))[0] as Sent),
    goDown: () => photon.close(),
    comeBack: () => photon.reopen(),
    violations: photon.violations,
    close: () => photon.close(),
  };
  photon.fault = async ({ method, request }) =>
    method.startsWith('Send')
      ? faultOf(await rig.onSend((request as { text?: string }).text ?? ''))
      : undefined;
  return rig;
};
