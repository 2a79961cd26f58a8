/** Sends under a key, so that Photon refuses a repeat instead of showing it. */
import { hash } from 'node:crypto';
import type { Message } from '@photon-ai/advanced-imessage/grpc';
import type { Outgoing, OutgoingFile, Recipient, SendResult } from '../outgoing.ts';
import { asUnseen, resultOf } from '../platform-error.ts';
import type { LineClient } from './client.ts';
import { hasCode } from './errors.ts';
import { rangesOf } from './formatting.ts';
import { upload } from './uploads.ts';

/** An iPhone plays only these as an audio message. Other sound goes as a file. */
const VOICE_TYPES = new Set(['audio/mp4', 'audio/x-m4a']);

export function sendText(
  client: LineClient,
  to: Recipient,
  { key, content }: Outgoing,
  signal: AbortSignal,
): Promise<SendResult> {
  const options = { clientMessageId: clientIdOf(key), formatting: rangesOf(content) };
  return resultOf(() =>
    client.call((api) => guidOf(api.messages.sendText(to.id, content.text, options)), signal),
  );
}

export function sendFile(
  client: LineClient,
  to: Recipient,
  file: OutgoingFile,
  signal: AbortSignal,
): Promise<SendResult> {
  const options = {
    clientMessageId: clientIdOf(file.key),
    isAudioMessage: file.kind === 'audio' && VOICE_TYPES.has(file.mediaType),
  };
  return resultOf(async () => {
    const guid = await upload(client, file, signal).catch(asUnseen);
    return client.call((api) => guidOf(api.messages.sendAttachment(to.id, guid, options)), signal);
  });
}

function clientIdOf(key: string): string {
  return hash('sha256', key).slice(0, 32);
}

/** A repeat means that the first attempt was sent. */
async function guidOf(sending: Promise<Message>): Promise<string | undefined> {
  try {
    return (await sending).guid;
  } catch (error) {
    if (hasCode(error, 'duplicateMessage')) return undefined;
    throw error;
  }
}
