/** A real host with one binding on a stand-in, and an instant model. */
import type { ChatRig, StartRig } from '@dsh-tack/stand-ins/chat-rig';
import { afterTest, eventually, startHost, type TestHost } from '@dsh-tack/testkit';
import { timed } from '../../measurement.ts';

export const TASK = 'Round the total';

export class BoundHost {
  readonly host: TestHost;
  readonly rig: ChatRig;

  private constructor(host: TestHost, rig: ChatRig) {
    this.host = host;
    this.rig = rig;
  }

  static async start(startRig: StartRig): Promise<BoundHost> {
    const rig = await startRig();
    afterTest(() => rig.close());
    const binding = { id: 'phone', enabled: true, credentialRef: 'BOT_TOKEN', ...rig.binding };
    const host = await startHost({
      plugins: ['channels'],
      credentials: { BOT_TOKEN: rig.token },
      rows: (workspace) => [{ id: 'dsh-channels', config: { bindings: [{ ...binding, workspace }] } }],
    });
    const bound = new BoundHost(host, rig);
    await bound.until({ state: 'running' });
    return bound;
  }

  /** What follows the reply, such as the last write, is waited out so that it does not slow the next sample. */
  async exchange(): Promise<number> {
    const elapsed = await timed(() => {
      const reply = this.rig.nextShown();
      this.rig.write({ text: TASK });
      return reply;
    })();
    await this.until({ working: 0, waitingToSend: 0 });
    return elapsed;
  }

  /** Each of the first `chats` writes at the same moment. Resolves at the last reply. */
  round(chats: number, text = TASK): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const { onSend } = this.rig;
    let replies = 0;
    this.rig.onSend = () => {
      if (++replies < chats) return undefined;
      this.rig.onSend = onSend;
      resolve(undefined);
      return undefined;
    };
    for (let chat = 0; chat < chats; chat += 1) this.rig.write({ text, chat });
    return promise;
  }

  until(expected: Readonly<Record<string, unknown>>): Promise<void> {
    return eventually(async () => {
      const [status] = (await this.host.call('dsh-channels/status')) as Record<string, unknown>[];
      if (Object.entries(expected).some(([key, value]) => status?.[key] !== value)) {
        throw new Error(`The binding is stuck at ${JSON.stringify(status)}`);
      }
    });
  }
}
