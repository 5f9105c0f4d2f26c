import { builtinModules } from 'node:module'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Imports point one way. Each folder of src-main may use only those listed for it. */
const MAY_IMPORT = {
  protocol: [],
  games: ['protocol'],
  arcade: ['games', 'protocol'],
  cabinet: ['arcade', 'games', 'protocol'],
  records: ['arcade', 'games', 'protocol'],
  remote: ['arcade', 'games', 'protocol'],
  hosts: ['cabinet', 'records', 'remote', 'arcade', 'games', 'protocol'],
}

/** These run anywhere, and are handed their clock. */
const PORTABLE = ['protocol', 'games', 'arcade']

const noElectron = { regex: '^electron(/|$)', message: 'Only hosts/electron may use Electron.' }
const noRenderer = { regex: '/src-renderer/', message: 'src-main never imports the renderer.' }
const noNode = {
  regex: `^(node:|(${[...builtinModules, 'ws', 'serialport', 'johnny-five', 'firmata-io'].join('|')})$)`,
  message: 'This code must also run in a browser.',
}
const platformGlobals = Object.keys({ ...globals.node, ...globals.browser })
  .filter((name) => !(name in globals.builtin) && name !== 'structuredClone')
  .map((name) => ({ name, message: 'The core uses nothing of Node or the DOM: hand it in.' }))

const restrictImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
})

function layer([name, allowed]) {
  const barred = Object.keys(MAY_IMPORT).filter((it) => it !== name && !allowed.includes(it))
  const patterns = [
    noElectron,
    noRenderer,
    ...barred.map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `Imports point one way: ${name} may not use ${other}.`,
    })),
  ]
  return {
    files: [`src-main/${name}/**/*.ts`],
    rules: PORTABLE.includes(name)
      ? {
          ...restrictImports(...patterns, noNode),
          'no-restricted-globals': ['error', ...platformGlobals],
        }
      : restrictImports(...patterns),
  }
}

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  {
    files: ['test/**', 'scripts/**', '*.config.{js,ts}'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.node },
  },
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
  Object.entries(MAY_IMPORT).map(layer),
  { files: ['src-main/hosts/electron/**'], rules: restrictImports(noRenderer) },
  {
    files: ['src-renderer/**/*.{ts,vue}'],
    rules: restrictImports(
      noElectron,
      noNode,
      {
        regex: '/src-main/(?!protocol/|games/[^/]+/contract$)',
        message: 'A screen knows only protocol/ and the types of each contract.ts.',
      },
      {
        regex: '/src-main/games/[^/]+/contract$',
        allowTypeImports: true,
        message: 'A screen takes only types from a contract.ts.',
      },
    ),
  },
  prettier,
)
