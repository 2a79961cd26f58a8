export { buildApp } from './build-app.ts';
export { nativeManifestsOf } from './native-manifests.ts';
export { tarballName } from './pack-app.ts';
export { NOTICE_SEPARATOR } from './third-party-notices.ts';
