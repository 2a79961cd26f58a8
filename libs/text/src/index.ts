export { clip, clipped, clippedLine } from './clip.ts';
export { encodingOf, unicodeText } from './encoding.ts';
export { KIB, MIB, sizeInWords } from './size.ts';
