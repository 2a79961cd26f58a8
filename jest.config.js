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
  maxWorkers: 2,
};
