export { allow, allowlist } from './allowlist.ts';
export { BoundedMap } from './bounded-map.ts';
export { observed, sum, unknown, valueOf, type Figure, type Total } from './figure.ts';
export { isLaterJson, isLaterRecord } from './later-release.ts';
