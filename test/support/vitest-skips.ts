import type { Reporter, TestModule } from 'vitest/node'
import { reportSkips } from './skips'

export default class SkipsReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skips = modules
      .flatMap(({ children }) => [...children.allTests('skipped')])
      .map((test) => ({ file: test.module.moduleId, name: test.name, reason: test.result().note }))
    if (!reportSkips(skips)) process.exitCode = 1
  }
}
