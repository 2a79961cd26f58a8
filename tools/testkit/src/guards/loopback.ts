/** Refuses connections beyond this machine at the socket, so it holds for every HTTP library. */
import { BlockList, isIP, Socket } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopbackHost(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  const family = isIP(address);
  return family === 0 ? host === 'localhost' : LOOPBACK.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

/** Gives a function that lifts the guard. */
export function refuseBeyondLoopback(report: (host: string) => void): () => void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- called below with its socket
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const host = hostOf(args);
    if (isLoopbackHost(host)) return Reflect.apply(connect, this, args) as Socket;
    report(host);
    const error = Object.assign(new Error(`Refused a connection beyond loopback: ${host}`), {
      code: 'ECONNREFUSED',
    });
    process.nextTick(() => this.destroy(error));
    return this;
  };
  return () => (Socket.prototype.connect = connect);
}

/** `connect` takes options, a port and a host, a pipe's path, or the list that `net.connect` made of those. */
function hostOf(args: unknown[]): string {
  const [first, second] = args.flat();
  const { host, path } =
    typeof first === 'object' ? (first as { host?: unknown; path?: unknown }) : { host: second, path: null };
  return typeof host === 'string' && typeof path !== 'string' ? host : 'localhost';
}
