import app from './app.json'
import cabinet from './cabinet.json'
import classes from './classes.json'
import kiosk from './kiosk.json'
import lesson from './lesson.json'
import mindSolve from './mind-solve.json'
import pads from './pads.json'
import phones from './phones.json'
import play from './play.json'
import ratLadder from './rat-ladder.json'
import ratMaze from './rat-maze.json'
import reports from './reports.json'
import whackAMole from './whack-a-mole.json'

export const screens = {
  ...app,
  ...cabinet,
  ...classes,
  ...kiosk,
  ...lesson,
  ...mindSolve,
  ...pads,
  ...phones,
  ...play,
  ...ratLadder,
  ...ratMaze,
  ...reports,
  ...whackAMole,
}
