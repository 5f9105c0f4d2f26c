import lcd from './lcd.json'
import names from './names.json'
import problems from './problems.json'
import readouts from './readouts.json'
import reasons from './reasons.json'
import { screens } from './screens'

export const en = { ...screens, lcd, names, problems, readouts, reasons }
