#include "keypad.h"

#include "buttons.h"
#include "events.h"
#include "every.h"

namespace {

const uint8_t SCAN_MS = 4;
const uint8_t KEY_COUNT = KEYPAD_ROWS * KEYPAD_COLUMNS;
// Three keys on the corners of a rectangle fake the fourth.
const uint8_t MOST_KEYS_TRUSTED = 2;

Pin rows[KEYPAD_ROWS];
Pin columns[KEYPAD_COLUMNS];
bool wired = false;
Every<SCAN_MS> scanTime;
uint16_t held = 0;
uint8_t openScans[KEY_COUNT];

uint16_t scan() {
  uint16_t closed = 0;
  uint16_t key = 1;
  for (const Pin& row : rows) {
    // Idle rows float: driven high, two keys in one column would short them.
    row.makeOutput(false);
    delayMicroseconds(10);
    for (const Pin& column : columns) {
      if (!column.isHigh()) closed |= key;
      key <<= 1;
    }
    row.makeInput(false);
  }
  return closed;
}

}  // namespace

void keypad::start(const Wiring& wiring) {
  wired = wiring.rowPins[0] != NO_PIN;
  for (uint8_t row = 0; row < KEYPAD_ROWS; row++) rows[row] = Pin(wiring.rowPins[row]);
  for (uint8_t column = 0; column < KEYPAD_COLUMNS; column++) {
    columns[column] = Pin(wiring.columnPins[column]);
    columns[column].makeInput(true);
  }
  held = wired ? scan() : 0;
}

void keypad::run() {
  if (!wired || !scanTime.isDue()) return;
  const uint16_t closed = scan();
  if ((closed | held) == 0 || __builtin_popcount(closed) > MOST_KEYS_TRUSTED) return;
  for (uint8_t key = 0; key < KEY_COUNT; key++) {
    if (bitRead(closed, key)) {
      if (!bitRead(held, key)) events::send(events::KEY, key, micros());
      bitSet(held, key);
      openScans[key] = 0;
    } else if (bitRead(held, key) && ++openScans[key] >= RELEASE_MS / SCAN_MS) {
      bitClear(held, key);
    }
  }
}

uint16_t keypad::down() { return held; }
