#include "lcd.h"

#include "bus.h"
#include "every.h"

namespace {

const uint8_t COLUMNS = 16;
const uint8_t PLACES = 2 * COLUMNS;
const uint8_t SET_ADDRESS = 0x80;
const uint8_t SECOND_ROW = 0x40;

// The data sheet's start by instruction, which works from any state: four lone nibbles, then two
// rows, home, advance to the right, display on. Every place is then written, so nothing is cleared.
const uint8_t START_UP[] = {0x30, 0x30, 0x30, 0x20, 0x28, 0x02, 0x06, 0x0C};
// One stray pulse on E garbles all that follows and cannot be detected, so it is done again and again.
const uint16_t REFRESH_MS = 3000;
const uint8_t UNKNOWN = 0xFF;
const uint8_t LONE_NIBBLES = 4;
const uint8_t START_UP_STEP_MS = 6;  // The slowest of them takes 4.1 ms.
const uint8_t POWER_ON_MS = 60;
const uint16_t RETRY_MS = 500;
// With nothing to write, the backpack is still called now and then, to notice that it has gone.
const uint16_t ROLL_CALL_MS = 200;

enum : uint8_t { BACKPACK_RS = 0x01, BACKPACK_E = 0x04, BACKPACK_LIGHT = 0x08 };
enum : uint8_t { RS, E, D4, PIN_COUNT = D4 + 4 };

uint8_t address = ON_BOARD;
Pin pins[PIN_COUNT];
bool wired = false;
bool missing = false;
uint8_t startUpStep = 0;
uint16_t sentMs = 0;
uint16_t restMs = 0;
Every<REFRESH_MS> refreshTime;

uint8_t wanted[PLACES];
uint8_t shown[PLACES];
bool differs = false;
uint8_t cursor = PLACES;  // PLACES where it is not on the screen.

void sendToPins(uint8_t byte, bool isText, uint8_t nibbles) {
  pins[RS].write(isText);
  for (; nibbles > 0; nibbles--, byte <<= 4) {
    for (uint8_t bit = 0; bit < 4; bit++) pins[D4 + bit].write(bitRead(byte, 4 + bit));
    pins[E].write(true);
    delayMicroseconds(1);
    pins[E].write(false);
  }
  delayMicroseconds(50);  // An instruction takes 40 us.
}

bool sendToBackpack(uint8_t byte, bool isText, uint8_t nibbles) {
  const uint8_t control = BACKPACK_LIGHT | (isText ? BACKPACK_RS : 0);
  const uint8_t high = control | (byte & 0xF0);
  const uint8_t low = control | byte << 4;
  // RS settles before E rises, and each nibble is taken as E falls.
  const uint8_t bytes[] = {high, uint8_t(high | BACKPACK_E), high, uint8_t(low | BACKPACK_E), low};
  return bus::write(address, bytes, 1 + 2 * nibbles);
}

void restart(uint16_t afterMs) {
  startUpStep = 0;
  restMs = afterMs;
  memset(shown, UNKNOWN, PLACES);
  refreshTime.restart();
  differs = true;
  cursor = PLACES;
}

bool send(uint8_t byte, bool isText, uint8_t nibbles = 2) {
  if (address == ON_BOARD) sendToPins(byte, isText, nibbles);
  missing = address != ON_BOARD && !sendToBackpack(byte, isText, nibbles);
  sentMs = millis();
  if (missing) restart(RETRY_MS);
  return !missing;
}

void startUp() {
  if (!send(START_UP[startUpStep], false, startUpStep < LONE_NIBBLES ? 1 : 2)) return;
  restMs = ++startUpStep < sizeof START_UP ? START_UP_STEP_MS : 0;
}

void sendOneDifference() {
  uint8_t place = 0;
  while (place < PLACES && shown[place] == wanted[place]) place++;
  if (place == PLACES) {
    differs = false;
  } else if (place != cursor) {
    const uint8_t row = place < COLUMNS ? 0 : SECOND_ROW;
    if (send(SET_ADDRESS | row | place % COLUMNS, false)) cursor = place;
  } else if (send(wanted[place], true)) {
    shown[place] = wanted[place];
    // The top row does not run on into the bottom one.
    cursor = place + 1 == COLUMNS ? PLACES : place + 1;
  }
}

}  // namespace

void lcd::start(const Wiring& wiring) {
  address = wiring.lcdAddress;
  wired = address != ON_BOARD || wiring.lcdPins[RS] != NO_PIN;
  for (uint8_t pin = 0; pin < PIN_COUNT; pin++) {
    pins[pin] = Pin(wiring.lcdPins[pin]);
    pins[pin].makeOutput(false);
  }
  memset(wanted, ' ', PLACES);
  missing = false;
  sentMs = millis();
  restart(POWER_ON_MS);
}

bool lcd::run() {
  const uint16_t idleMs = millis() - sentMs;
  if (!wired || idleMs < restMs) return false;
  if (startUpStep < sizeof START_UP) {
    startUp();
  } else if (differs) {
    sendOneDifference();
  } else if (refreshTime.isDue()) {
    restart(0);
  } else if (address != ON_BOARD && idleMs >= ROLL_CALL_MS) {
    send(0, false, 0);
  }
  return differs && restMs == 0;
}

void lcd::write(uint8_t place, const uint8_t* text, uint8_t length) {
  if (place + length > PLACES) return;
  memcpy(wanted + place, text, length);
  differs = true;
}

bool lcd::isMissing() { return missing; }
