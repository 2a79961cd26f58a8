import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/{apps,libs,tools}/*/test/**/*.test.ts'],
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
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
};
