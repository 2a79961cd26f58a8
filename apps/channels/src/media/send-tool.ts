/** `channel_send_media`: the agent sends a file of the workspace to its own chat, once a person allows it. */
import { basename } from 'node:path';
import type { ToolRunContext } from '@deepseek-ai/dsh-tools';
import { defineTool, permissionsOf, service } from '@dsh-tack/host';
import * as z from 'zod';
import { sizeInWords } from '@dsh-tack/text';
import { addresseeOf, type Attend, type Seat } from '../conversations/seat.ts';
import type { OutgoingFile } from '../platforms/outgoing.ts';
import { typeOf } from './file-types.ts';
import { upload } from './upload.ts';
import { readWorkspaceFile } from './workspace-file.ts';

const parameters = z.strictObject({
  path: z.string().min(1).describe('A file inside the workspace, by its relative or absolute path.'),
  kind: z
    .enum(['image', 'file', 'audio'])
    .default('file')
    .describe(
      '`image` shows a picture, which the chat may compress. `audio` can be played. `file` arrives unchanged.',
    ),
});

export const SEND_MEDIA = { name: 'channel_send_media', parameters };

const REFUSALS = {
  rejected: 'The user did not allow it. Do not try again unless they ask.',
  cancelled: 'The request for approval was withdrawn or ran out of time.',
  unavailable: 'Nobody could be asked for approval.',
} as const;

export const offerSendMedia: Attend = (seat) => {
  const calls = new Set<Promise<unknown>>();
  const unregister = service(seat.agent.ctx, 'tools').register(
    defineTool({
      ...SEND_MEDIA,
      description: `Send a file from the workspace to the chat that this conversation is held in. The user may be asked to approve it. The limit is ${sizeInWords(seat.channel.connection.maxFileBytes)}.`,
      readOnly: false,
      execute: (args, run) => {
        const call = sendMedia(seat, args, run);
        calls.add(call);
        return call.finally(() => calls.delete(call));
      },
      render: (report) => report,
    }),
  );
  return async () => {
    unregister();
    // An upload that is cut off still has its receipt to write.
    await Promise.allSettled(calls);
  };
};

async function sendMedia(
  seat: Seat,
  { path, kind }: z.output<typeof parameters>,
  run: ToolRunContext,
): Promise<string> {
  const { channel, agent } = seat;
  const turn = run.agent === agent ? seat.turn() : undefined;
  if (turn === undefined) {
    throw new Error(
      "This turn's reply does not go to the chat, so no file can. Give the file's path instead.",
    );
  }
  const signal = AbortSignal.any([run.signal, turn.ended, channel.signal]);

  // It is read before the question, so that a later change to it is not sent under this approval.
  const file = await readWorkspaceFile(channel.scope.workspace, path, channel.connection.maxFileBytes);
  const mediaType = await mediaTypeOf(file.data, kind);
  const subject = `${JSON.stringify(file.path)} (${sizeInWords(file.data.byteLength)})`;
  await approve(seat, `Send ${subject} to the chat.`, run, signal);

  const outgoing = { key: crypto.randomUUID(), kind, name: basename(file.path), mediaType, data: file.data };
  const result = await upload(channel, addresseeOf(seat, turn), outgoing, signal);
  switch (result.outcome) {
    case 'sent':
      return `Sent ${subject} to the chat.`;
    case 'uncertain':
      throw new Error(
        `It is not known whether the file arrived (${result.reason}). Ask the user before sending it again.`,
      );
    case 'failed':
      throw new Error(`The chat refused the file (${result.reason}). Tell the user where it is instead.`);
    default:
      throw new Error(
        `The file was not sent (${result.reason}). It can be tried again when the user next writes.`,
      );
  }
}

async function mediaTypeOf(data: Uint8Array, kind: OutgoingFile['kind']): Promise<string> {
  const mediaType = (await typeOf(data))?.mime ?? 'application/octet-stream';
  if (kind !== 'file' && !mediaType.startsWith(`${kind}/`)) {
    throw new Error(
      `The file's content is not ${kind} data that a chat knows. Send it with the kind "file".`,
    );
  }
  return mediaType;
}

async function approve(
  { channel, agent }: Seat,
  reason: string,
  { callId }: ToolRunContext,
  signal: AbortSignal,
): Promise<void> {
  const { canAsk, fullAccess } = permissionsOf(channel.ctx, agent.session);
  // Having no prompts is not consent by itself, but full access is.
  if (!canAsk && fullAccess) return;
  if (!canAsk)
    throw new Error(
      'Sending a file needs approval, and this session cannot ask for it. Give its path instead.',
    );
  const outcome = await service(channel.ctx, 'approval').request({
    agent,
    toolName: SEND_MEDIA.name,
    callId,
    reason,
    signal,
  });
  if (outcome !== 'allowed-once') throw new Error(`The file was not sent. ${REFUSALS[outcome]}`);
}
