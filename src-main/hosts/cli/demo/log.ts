import type { EmulatedPanel } from '../../../cabinet/emulator/messages'
import { LCD_COLUMNS } from '../../../protocol/parts'

/** A line for each output that has changed. A tone's pitch is known once it has been heard. */
export function changesBetween(before: EmulatedPanel, now: EmulatedPanel, hz = 0): string[] {
  const switched = (name: string, part: 'leds' | 'motors') =>
    (now[part] ?? []).flatMap((isOn, index) =>
      isOn === (before[part]?.[index] ?? false)
        ? []
        : `${name} ${index + 1} ${isOn ? 'on' : 'off'}`,
    )
  const lines = [...switched('LED', 'leds'), ...switched('motor', 'motors')]
  if (now.buzzer && !before.buzzer) lines.push('buzzer on')
  if (!now.buzzer && before.buzzer) lines.push(`buzzer off, after ${Math.round(hz)} Hz`)
  if (now.lcd && before.lcd && now.lcd.join('\n') !== before.lcd.join('\n')) {
    lines.push(`LCD |${now.lcd.map((line) => line.padEnd(LCD_COLUMNS)).join('|')}|`)
  }
  return lines
}
