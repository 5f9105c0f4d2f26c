// For the linter, whose plain TypeScript cannot read .vue files. vue-tsc sees their real types.
declare module '*.vue' {
  import type { Component } from 'vue'
  const component: Component
  export default component
}
