import { startRig as telegram } from '@dsh-tack/stand-ins/telegram';

export const RIGS = [['Telegram', telegram]];
