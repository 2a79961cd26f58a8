import { builtinModules } from 'node:module';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const source = ['{apps,libs,tools}/*/src/**/*.{ts,tsx}'];
const published = ['{apps,libs}/*/src/**/*.{ts,tsx}'];
const browser = ['{apps,libs}/*/src/client/**/*.{ts,tsx}', 'libs/ui/src/**/*.{ts,tsx}'];

const hostPackages = {
  group: ['@deepseek-ai/dsh-*', '!@deepseek-ai/dsh-client-ui-primitives'],
  allowTypeImports: true,
  message: 'One export removed in a later host would fail the whole module. Use import type or import().',
};

const nodeCode = {
  regex: `^(node:|(${builtinModules.join('|')})$|@dsh-tack/(credentials|http|host|settings)$)`,
  message: 'Browser code never imports Node code.',
};

export default defineConfig(
  globalIgnores(['dist', '.nx', '.tack', 'apps/*/lib', '**/test/data']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/test/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'fc.assert gives a promise. Await or return it, or the property cannot fail its test.',
        },
      ],
    },
  },
  {
    files: source,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:lib'] },
            { sourceTag: 'type:lib', onlyDependOnLibsWithTags: ['type:lib'] },
            { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['type:tool'] },
          ],
        },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: published,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [hostPackages] }] },
  },
  {
    files: browser,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [hostPackages, nodeCode] }],
      'react-hooks/exhaustive-deps': 'error',
      'react-hooks/rules-of-hooks': 'error',
    },
  },
);
