/** Sends the payload that pi-ai has built: with or without its temperature, plain or compressed. */
import { BoundedMap } from '@dsh-tack/evidence';
import { joinedBytes, jsonInTurns, untilAborted } from '@dsh-tack/http';
import type { CopilotRequest } from '../access/copilot-api.ts';
import { Refused } from '../access/failures.ts';
import { refusesTemperature } from '../access/refusal.ts';
import type { CopilotModel } from '../models/model.ts';
import { compositionOf } from './composition.ts';
import { compressed } from './compression.ts';
import { deadlinesOf } from './deadlines.ts';
import type { Posting } from './sdk-client.ts';
import type { WireSettings } from './settings.ts';

const MAX_REMEMBERED_MODELS = 256;

const CHAT_HEADERS = {
  accept: 'application/json',
  'content-type': 'application/json',
  'openai-intent': 'conversation-edits',
};

export interface Sender {
  readonly model: CopilotModel;
  readonly settings: WireSettings;
  readonly send: (request: CopilotRequest) => Promise<Response>;
}

export interface Envelope {
  readonly headers: Readonly<Record<string, string>> | undefined;
  readonly hasImages: boolean;
  readonly signal: AbortSignal | undefined;
  /** On the clock of `performance.now()`. */
  readonly startedAt: number;
}

/** No metadata says which models refuse a temperature, so each has to say so once. */
const takeNoTemperature = new BoundedMap<string, true>(MAX_REMEMBERED_MODELS);

export async function post(sender: Sender, posting: Posting, envelope: Envelope): Promise<Response> {
  const { model, settings } = sender;
  if (posting.payload['temperature'] === undefined) return transmit(sender, posting, envelope);

  const without = { ...posting, payload: { ...posting.payload, temperature: undefined } };
  if (
    takeNoTemperature.has(model.id) ||
    (model.protocol === 'responses' && settings.responsesOmitTemperature)
  )
    return transmit(sender, without, envelope);
  try {
    return await transmit(sender, posting, envelope);
  } catch (error) {
    if (!(error instanceof Refused && refusesTemperature(error.refusal))) throw error;
    takeNoTemperature.set(model.id, true);
    // The initiator stays as it was, since a refused request is not charged.
    return transmit(sender, without, envelope);
  }
}

async function transmit(
  { model, settings, send }: Sender,
  { path, payload, headers: protocolHeaders }: Posting,
  { headers, hasImages, signal, startedAt }: Envelope,
): Promise<Response> {
  const json = hasImages ? await bytesInTurns(payload) : JSON.stringify(payload);
  const mayCompress = model.protocol === 'responses' && settings.responsesRequestCompression;
  const packed = mayCompress ? await untilAborted(compressed(json), signal) : undefined;

  const elapsed = (): number => Math.round(performance.now() - startedAt);
  const preparedMs = elapsed();
  let connectedMs = preparedMs;
  return send({
    method: 'POST',
    path,
    headers: {
      ...CHAT_HEADERS,
      ...protocolHeaders,
      ...headers,
      ...(packed && { 'content-encoding': 'gzip' }),
    },
    body: packed ?? json,
    signal,
    idleTimeoutMs: deadlinesOf(settings).idleMs,
    onSending: () => (connectedMs = elapsed()),
    describe: () => ({
      milestones: { preparedMs, connectedMs, refusedMs: elapsed() },
      composition: compositionOf(payload, Buffer.byteLength(json)),
      gzipBytes: packed?.length,
    }),
  });
}

async function bytesInTurns(payload: Posting['payload']): Promise<Uint8Array<ArrayBuffer>> {
  return joinedBytes(await Array.fromAsync(jsonInTurns(payload), (piece) => Buffer.from(piece)));
}
