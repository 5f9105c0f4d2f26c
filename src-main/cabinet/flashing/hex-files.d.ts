declare module '*.hex?raw' {
  const text: string
  export default text
}

declare module 'intel-hex' {
  const intelHex: { parse(text: string): { data: Uint8Array } }
  export default intelHex
}
