/** The image library that the host's attachment store runs on. */
import { createRequire } from 'node:module';
import type { SharpConstructor } from 'sharp';
import { MissingSeamError } from './seams.ts';

/**
 * Shipping our own would add 19 MB to an install and load a second libvips into the process.
 * It is resolved from the store, because an installer may nest it where a plugin cannot see it.
 */
export function hostSharp(from: string = import.meta.url): SharpConstructor {
  try {
    const store = createRequire(from).resolve('@deepseek-ai/dsh-attachment-local');
    return createRequire(store)('sharp') as SharpConstructor;
  } catch {
    throw new MissingSeamError('working image library');
  }
}
