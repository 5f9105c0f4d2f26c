import { once } from 'node:events'
import { WebSocket } from 'ws'
import { sendCode } from './phones'
import { solve } from './rig'

/** A pad on a real socket, joined by the pad code. */
export async function socketPad(origin, code) {
  const joined = await sendCode(origin, code)
  if (!joined.ok) throw new Error(joined.error.message)
  const waiting = []
  let socket
  const pad = {
    view: null,
    async connect() {
      socket = new WebSocket(`${origin.replace('http', 'ws')}/api/live`)
      socket.on('message', (data) => {
        const message = JSON.parse(data)
        pad.view = message.view?.pad ?? pad.view
        if (message.type === 'reply') waiting.shift()(message)
      })
      await once(socket, 'open')
      socket.send(JSON.stringify({ token: joined.token }))
      await once(socket, 'message')
    },
    send(command) {
      socket.send(JSON.stringify(command))
      return new Promise((resolve) => waiting.push(resolve))
    },
    answer(offBy = 0) {
      const { id, text } = pad.view.turn.question
      return pad.send({ type: 'pad-answer', questionId: id, answer: solve(text) + offBy })
    },
    drop: () => socket.terminate(),
  }
  await pad.connect()
  return pad
}
