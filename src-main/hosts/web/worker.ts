import { version } from '../../../package.json'
import { OPERATOR } from '../../arcade/dispatch/rights'
import { openArcade } from '../../arcade/open-arcade'
import { noCabinet } from '../../arcade/panel/cabinet'
import { scoresDesk } from '../../arcade/scores/scores-feature'
import { realClock } from '../../common/real-clock'
import { AppDesk } from '../common/app-feature'
import { browserShelf } from './score-storage'
import { webScores } from './web-scores'

const scores = webScores(browserShelf('breadboard-arcade'))
const { door } = openArcade({
  clock: realClock,
  cabinet: noCabinet,
  records: scores,
  desks: (arcade) => [
    new AppDesk(realClock, { version, folders: null }),
    scoresDesk(arcade, scores),
  ],
  seed: Math.floor(Math.random() * 2 ** 32),
  // `randomUUID` is absent on a site served over plain HTTP.
  newId: () => crypto.getRandomValues(new Uint32Array(4)).join('-'),
})

async function answer({ ticket, command }: { ticket: number; command: unknown }): Promise<void> {
  postMessage({ ticket, reply: await door.dispatch(OPERATOR, command) })
}

addEventListener('message', ({ data }) => void answer(data as Parameters<typeof answer>[0]))
door.watch(OPERATOR, (view) => postMessage({ view }))
postMessage({ view: door.view(OPERATOR) })
