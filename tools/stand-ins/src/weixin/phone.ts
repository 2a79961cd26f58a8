/** The QR login, with a method for each thing that the phone can do to the newest code. */
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { WeixinBot } from './bot.ts';
import { hold, Violation } from './wire.ts';

export const PHONE_USER = 'o9cq80-Owner_0@im.wechat';

const MAX_WRONG_DIGITS = 3;

interface Code {
  readonly id: string;
  answer: { readonly status: string; readonly [field: string]: string | undefined };
  hasNews: boolean;
  /** Until they have been sent, nothing else is told. */
  digits?: string | undefined;
  wrongDigits: number;
  redirectHost?: string | undefined;
}

export interface Scan {
  /** The phone shows these, and the login waits for them. */
  readonly digits?: string;
  /** The rest of the login is told only to requests for this host. */
  readonly redirectHost?: string;
}

export interface Grant {
  /** A new one, if none is given. */
  readonly bot?: WeixinBot;
  readonly userId?: string;
  readonly baseUrl?: string;
}

export class Phone {
  readonly #service: { addBot(): WeixinBot; readonly url: string };
  readonly #codes: Code[] = [];
  readonly #changes = new EventEmitter();

  constructor(service: { addBot(): WeixinBot; readonly url: string }) {
    this.#service = service;
  }

  get codesIssued(): number {
    return this.#codes.length;
  }

  scan({ digits, redirectHost }: Scan = {}): void {
    this.#change({ answer: { status: 'scaned' }, digits, redirectHost });
  }

  confirm({ bot = this.#service.addBot(), userId = PHONE_USER, baseUrl }: Grant = {}): WeixinBot {
    const grant = { bot_token: bot.token, ilink_bot_id: bot.id, ilink_user_id: userId };
    this.#change({ answer: { status: 'confirmed', ...grant, baseurl: baseUrl ?? this.#service.url } });
    return bot;
  }

  expire(): void {
    this.#change({ answer: { status: 'expired' }, digits: undefined });
  }

  scanAsBoundAlready(): void {
    this.#change({ answer: { status: 'binded_redirect' } });
  }

  /** Serves `get_bot_qrcode`. */
  issueCode(): object {
    const id = randomBytes(16).toString('hex');
    this.#codes.push({ id, answer: { status: 'wait' }, hasNews: false, wrongDigits: 0 });
    return { ret: 0, qrcode: id, qrcode_img_content: `${this.#service.url}/q?qrcode=${id}&bot_type=3` };
  }

  /** Serves `get_qrcode_status`. */
  async status({ host, searchParams }: URL, holdMs: number, hungUp: AbortSignal): Promise<object> {
    const code = this.#codes.find(({ id }) => id === searchParams.get('qrcode'));
    if (code === undefined) throw new Violation('No such QR code');
    if (!code.hasNews) await hold(this.#changes, holdMs, hungUp);

    if ((code.redirectHost ?? host) !== host) {
      return { status: 'scaned_but_redirect', redirect_host: code.redirectHost };
    }
    const typed = searchParams.get('verify_code');
    if (code.wrongDigits < MAX_WRONG_DIGITS && typed === code.digits) code.digits = undefined;
    if (code.digits !== undefined) {
      if (typed !== null) code.wrongDigits += 1;
      return { status: code.wrongDigits < MAX_WRONG_DIGITS ? 'need_verifycode' : 'verify_code_blocked' };
    }
    code.hasNews = false;
    return code.answer;
  }

  #change(change: Partial<Code>): void {
    const code = this.#codes.at(-1);
    if (code === undefined) throw new Error('No QR code has been asked for.');
    Object.assign(code, change, { hasNews: true });
    this.#changes.emit('news');
  }
}
