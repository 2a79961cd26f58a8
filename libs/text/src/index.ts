export { clip, clipped, clippedLine } from './clip.ts';
export { encodingOf, unicodeText } from './encoding.ts';
