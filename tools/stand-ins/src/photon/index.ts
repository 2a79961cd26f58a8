export { PhotonStandIn } from './photon.ts';
export { Refusal } from './refusal.ts';
export { startRig } from './rig.ts';
