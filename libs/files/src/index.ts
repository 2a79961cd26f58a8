export { draftOf, replaceFile, type Draft } from './replace-file.ts';
export { expandHome, typedPath } from './typed-path.ts';
