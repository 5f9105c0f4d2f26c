// Loaded into a console on Windows: see `stop` in serve.ts. Its workers load it too, with no channel.
if (process.channel) {
  process.on('message', (signal) => process.emit(signal, signal) || process.kill(process.pid))
  process.channel.unref()
}
