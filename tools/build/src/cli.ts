/** The commands behind the Nx targets `typecheck`, `build` and `pack`. */
import { resolve } from 'node:path';

const [command, projectRoot] = process.argv.slice(2);
if (projectRoot === undefined) throw new Error('Usage: cli.ts <typecheck|build|pack> <project folder>');
const projectDir = resolve(projectRoot);

switch (command) {
  case 'typecheck':
    await (await import('./typecheck.ts')).typecheck(projectDir);
    break;
  case 'build':
    await (await import('./build-app.ts')).buildApp(projectDir);
    break;
  case 'pack':
    await (await import('./pack-app.ts')).packApp(projectDir, resolve('dist/packages'));
    break;
  default:
    throw new Error(`Unknown command: ${String(command)}`);
}
