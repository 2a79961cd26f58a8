export { type Sent, WeixinBot, type Writing } from './bot.ts';
export { PHONE_USER } from './phone.ts';
export { startRig, startRigWithoutReplay } from './rig.ts';
export { type Call, type Fault, WeixinStandIn } from './stand-in.ts';
