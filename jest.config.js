import { availableParallelism } from 'node:os';

const roots = ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'];

export default {
  roots,
  // On Windows, Jest would take the separator before a {list} for an escape, and find no test.
  testMatch: roots.map((root) => `${root}/*/test/**/*.test.ts`),
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2024',
          parser: { syntax: 'typescript' },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  setupFilesAfterEnv: ['<rootDir>/tools/testkit/src/jest-setup.ts'],
  // Most tests boot a host, and some a browser as well.
  testTimeout: 90_000,
  // A test spends about half of its time waiting. Each worker keeps a host and often a browser in memory.
  maxWorkers: Math.min(2 * availableParallelism(), 8),
  // Node never frees the modules of a finished test file.
  workerIdleMemoryLimit: '1GB',
  // A worker with such a heap needs more than Jest's half second to exit beside the others.
  workerGracefulExitTimeout: 5000,
};
