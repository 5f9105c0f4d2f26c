declare module '*.hex?raw' {
  const text: string
  export default text
}
