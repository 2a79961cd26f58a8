/** libheif is under the LGPL, so it is built into a file of its own, which a user can replace. */
export { default } from 'libheif-js/libheif-wasm/libheif-bundle.mjs';
