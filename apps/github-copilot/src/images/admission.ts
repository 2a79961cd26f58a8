/**
 * Decides which of a conversation's images go into a request. The type and size of each come from the host,
 * which took them from its bytes, whatever its name or its sender claimed.
 */
import type { CopilotModel } from '../models/model.ts';

export interface Image {
  readonly attachment: { readonly mediaType: string; readonly bytes: number };
  /** Copilot has turned down a request because of it. */
  readonly refused?: boolean;
}

export type ImageLimits = Pick<CopilotModel, 'vision' | 'imageTypes' | 'imageBytes' | 'imageCount'> & {
  /** For all of a request's images together, in base64. */
  readonly requestBytes: number;
};

/** Gives the reason for each image that stays out, as the end of a sentence. The newest have the first claim. */
export function omissionsAmong<Each extends Image>(
  oldestFirst: readonly Each[],
  limits: ImageLimits,
): Map<Each, string> {
  const { imageCount = Infinity, requestBytes } = limits;
  const omissions = new Map<Each, string>();
  let count = 0;
  let bytes = 0;
  for (const image of oldestFirst.toReversed()) {
    let reason = faultOf(image, limits);
    if (reason === undefined) {
      // An image that finds no room still counts, so that no older one takes its place.
      count += 1;
      bytes += base64Length(image.attachment.bytes);
      if (count > imageCount) reason = `the model takes ${imageCount} in a request`;
      else if (bytes > requestBytes) reason = overBudget(requestBytes);
    }
    if (reason !== undefined) omissions.set(image, reason);
  }
  return omissions;
}

function faultOf(
  { attachment: { mediaType, bytes }, refused }: Image,
  limits: ImageLimits,
): string | undefined {
  const { vision, imageTypes, imageBytes = Infinity, requestBytes } = limits;
  if (!vision) return 'the model reads no images';
  if (imageTypes?.includes(mediaType) === false) return `the model does not read ${mediaType}`;
  if (bytes > imageBytes) return `the model takes none over ${imageBytes.toLocaleString('en')} bytes`;
  if (base64Length(bytes) > requestBytes) return overBudget(requestBytes);
  return refused ? 'Copilot refused a request that held it' : undefined;
}

function overBudget(requestBytes: number): string {
  return `chatMaxRequestImageBytes allows ${requestBytes.toLocaleString('en')} bytes in a request`;
}

function base64Length(bytes: number): number {
  return Math.ceil(bytes / 3) * 4;
}
