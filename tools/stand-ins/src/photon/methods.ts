/** What each gRPC method does on a line. A request is refused if it has a field that is not listed. */
import { once } from 'node:events';
import * as z from 'zod';
import type { Call } from './grpc-server.ts';
import { infoOf, type File, type Line, type Sent } from './line.ts';
import { Refusal, Violation } from './refusal.ts';

const CHUNK_BYTES = 64 * 1024;

/** Photon states no limit. This one is a cautious guess. */
const MAX_TEXT_LENGTH = 4000;

type Method = (line: Line, call: Call) => object | undefined | Promise<undefined>;

function method<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (line: Line, request: z.infer<z.ZodObject<Shape>>, call: Call) => ReturnType<Method>,
): Method {
  const schema = z.strictObject(shape);
  return (line, call) => {
    const { data, error } = schema.safeParse(call.request);
    if (error) throw new Violation(z.prettifyError(error));
    return run(line, data, call);
  };
}

const chatGuid = z.string().regex(/^any;[-+];.+$/);
const clientMessageId = z.string().min(1).optional();
const attachmentGuid = z.string();
const range = z.strictObject({
  type: z.enum(['bold', 'italic', 'underline', 'strikethrough']),
  start: z.int().min(0).default(0),
  length: z.int().min(1),
});

function send(line: Line, key: string | undefined, sent: Sent): object {
  if (!line.chats.has(sent.chatGuid)) throw new Refusal('NOT_FOUND', 'chatNotFound');
  if (key !== undefined && line.usedKeys.has(key)) throw new Refusal('ALREADY_EXISTS', 'duplicateMessage');
  if (key !== undefined) line.usedKeys.add(key);
  return { message: line.send(sent) };
}

function fileOf(line: Line, guid: string): File {
  const file = line.files.get(guid);
  if (!file) throw new Refusal('NOT_FOUND', 'attachmentNotFound');
  if (file.isPending) throw new Refusal('FAILED_PRECONDITION', 'attachmentNotReady');
  return file;
}

export const METHODS: Readonly<Record<string, Method>> = {
  SubscribeMessageEvents: method({}, async ({ log }, _request, { write, signal }) => {
    signal.throwIfAborted();
    log.subscribers.add(write);
    write({ heartbeat: {} });
    await once(signal, 'abort');
    log.subscribers.delete(write);
    return undefined;
  }),

  CatchUpEvents: method({ afterSequence: z.int().optional() }, ({ log }, { afterSequence }, { write }) => {
    for (const frame of log.replay(afterSequence)) write(frame);
    return undefined;
  }),

  GetMessage: method({ messageGuid: z.string() }, (line, { messageGuid }) => {
    const message = line.messages.get(messageGuid);
    if (!message) throw new Refusal('NOT_FOUND', 'messageNotFound');
    return { message };
  }),

  SendTextMessage: method(
    { chatGuid, text: z.string().regex(/\S/), formatting: z.array(range), clientMessageId },
    (line, { clientMessageId: key, ...sent }) => {
      const { text, formatting } = sent;
      if (text.length > MAX_TEXT_LENGTH) throw new Violation('The text is too long');
      for (const { start, length } of formatting) {
        const covered = text.slice(start, start + length);
        if (covered.length < length || !covered.isWellFormed())
          throw new Violation('A range is out of place');
      }
      return send(line, key, sent);
    },
  ),

  UploadAttachment: method({ fileName: z.string(), data: z.instanceof(Buffer) }, (line, file) => ({
    attachment: line.keep(file),
  })),

  SendAttachmentMessage: method(
    {
      chatGuid,
      attachment: z.strictObject({ attachmentGuid }),
      isAudioMessage: z.boolean().default(false),
      clientMessageId,
    },
    (line, { clientMessageId: key, attachment, ...sent }) =>
      send(line, key, { ...sent, text: '', formatting: [], file: fileOf(line, attachment.attachmentGuid) }),
  ),

  DownloadAttachment: method({ attachmentGuid }, (line, { attachmentGuid: guid }, { write }) => {
    const file = fileOf(line, guid);
    write({ header: { attachment: infoOf(guid, file) } });
    for (let from = 0; from < file.data.length; from += CHUNK_BYTES) {
      write({ primaryChunk: file.data.subarray(from, from + CHUNK_BYTES) });
    }
    // An iPhone's photo is a Live Photo by default, and its video follows.
    if (file.mimeType === 'image/heic') write({ companionChunk: Buffer.from('video') });
    return undefined;
  }),

  SetTyping: method({ chatGuid, isTyping: z.boolean().default(false) }, ({ typing }, request) => {
    if (request.isTyping) typing.add(request.chatGuid);
    else typing.delete(request.chatGuid);
    return {};
  }),
};
