import type { FullConfig, FullResult, Reporter, Suite } from '@playwright/test/reporter'
import { reportSkips } from './skips'

export default class SkipsReporter implements Reporter {
  #suite?: Suite

  onBegin(_config: FullConfig, suite: Suite) {
    this.#suite = suite
  }

  async onEnd({ status }: FullResult) {
    const skips = (this.#suite?.allTests() ?? [])
      .filter((test) => test.outcome() === 'skipped')
      .map(({ location, title, annotations }) => ({
        file: location.file,
        name: title,
        reason: annotations.find(({ type }) => type === 'skip')?.description,
      }))
    return { status: reportSkips(skips) ? status : 'failed' }
  }
}
