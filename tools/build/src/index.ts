export { buildApp } from './build-app.ts';
export { PAGE_MODULES } from './client-bundle.ts';
export { readManifest } from './manifest.ts';
export { nativeManifestsOf } from './native-manifests.ts';
export { tarballName } from './pack-app.ts';
export { NOTICE_SEPARATOR } from './third-party-notices.ts';
