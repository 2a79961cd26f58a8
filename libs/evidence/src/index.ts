export { allow, allowlist, type Allowed, type FieldRule } from './allowlist.ts';
export { BoundedMap } from './bounded-map.ts';
export {
  observed,
  observedOr,
  sum,
  unknown,
  valueOf,
  type Figure,
  type Observed,
  type PartialSum,
  type Total,
  type Unknown,
} from './figure.ts';
