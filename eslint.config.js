import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

const forbidImports = (folder, group) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: `The code in ${folder}/ runs where that is not to be had.` }] },
    ],
  },
})

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'scratch'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { 'no-undef': 'off', eqeqeq: 'error', 'vue/no-v-html': 'error' } },
  {
    files: ['shared/**', 'electron/**', 'renderer/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes before the property is checked.',
        },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take an Rng argument.' }],
    },
  },
  forbidImports('shared', ['node:*', 'electron', 'vue', 'pinia']),
  forbidImports('electron', ['vue', 'pinia']),
  forbidImports('renderer', ['node:*', 'electron']),
)
