import { problem, type Problem } from '../../protocol/refusals'
import { usbPorts, type ListedPort } from '../serial/find-ports'

/** The paths that `--board=auto` would try. None of them is opened. */
export async function findBoards(list: () => Promise<ListedPort[]>): Promise<string[] | Problem> {
  const found = await usbPorts(list, (path) => Promise.resolve(problem('missing', { path }))).find()
  return Array.isArray(found) ? found.map(({ path }) => path) : found
}
