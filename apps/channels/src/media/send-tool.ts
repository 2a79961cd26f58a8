import type { Attend } from '../conversations/seat.ts';

export const offerSendMedia: Attend = () => () => undefined;
