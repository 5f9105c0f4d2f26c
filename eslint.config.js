import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const platformGlobals = Object.keys({ ...globals.node, ...globals.browser })
  .filter((name) => !(name in globals.builtin) && name !== 'structuredClone')
  .map((name) => ({ name, message: 'The core uses nothing of Node or the DOM: hand it in.' }))

const EQUALS = '/^(to(Strict)?Equal|toMatchObject|toContainEqual|toHaveBeen.*CalledWith)$/'
const ERROR_TEXT = '/^(message|reason|refusal|problem|error|stderr)$/'

/** Assertions that pass whatever the code does, or on any error at all. */
const weakChecks = [
  {
    selector: `CallExpression[callee.property.name=${EQUALS}] :matches(Property, ArrayExpression) > Literal[regex]`,
    message: 'A bare regular expression is not matched here. Use expect.stringMatching().',
  },
  {
    selector:
      "CallExpression[callee.property.name=/^toThrow(Error)?$/][arguments.length=0]:not([callee.object.property.name='not'])",
    message: "Name the error's text or code.",
  },
  {
    selector: `Property[key.name=${ERROR_TEXT}] > CallExpression[callee.object.name='expect'][callee.property.name=/^any(thing)?$/]`,
    message: "Name the error's text or code.",
  },
  {
    selector: 'CallExpression[callee.property.name=/^toBe(Truthy|Defined)$/]',
    message: 'Say which value is expected.',
  },
]

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  {
    files: ['test/**', 'scripts/**', '*.config.{js,ts}'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  { files: ['test/**'], rules: { 'no-restricted-syntax': ['error', ...weakChecks] } },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,vue}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      eqeqeq: 'error',
      // The type checker knows better.
      'no-undef': 'off',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src-renderer/**/*.vue'],
    extends: [vue.configs['flat/recommended']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    // These run in a browser too. What they may import is in .dependency-cruiser.js.
    files: ['src-main/{arcade,games,protocol,common}/**/*.ts'],
    ignores: ['src-main/common/real-clock.ts'],
    rules: { 'no-restricted-globals': ['error', ...platformGlobals] },
  },
  prettier,
)
