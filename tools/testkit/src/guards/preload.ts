/** For `node --import`: guards a child process, and says on stderr what it refused. */
import { refuseBeyondLoopback } from './loopback.ts';

refuseBeyondLoopback((host) => process.stderr.write(`Refused a connection beyond loopback: ${host}\n`));
