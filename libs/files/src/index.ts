export { replaceFile } from './replace-file.ts';
export { expandHome, typedPath } from './typed-path.ts';
