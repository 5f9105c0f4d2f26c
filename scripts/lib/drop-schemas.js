/**
 * Pages import constants from protocol files that also build zod schemas, which only the host uses.
 * A bundler keeps every call in case it has a side effect. This marks the value of each top-level
 * constant there as having none, so that unused schemas are dropped, and zod with them.
 * @returns {import('vite').Plugin}
 */
export function dropSchemas() {
  return {
    name: 'drop-schemas',
    transform(code, id) {
      if (!/src-main\/protocol\/[^/]+\.ts$/.test(id)) return undefined
      const values = this.parse(code)
        .body.flatMap((statement) => (statement.declaration ?? statement).declarations ?? [])
        .flatMap(({ init }) => init ?? [])
      // From the end, so that the places of the earlier ones stay true.
      return values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
        code,
      )
    },
  }
}
