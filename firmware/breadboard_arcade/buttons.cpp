#include "buttons.h"

#include <util/atomic.h>

#include "events.h"

namespace {

const uint16_t QUICK_SAMPLE_US = 25;
const uint16_t SLOW_SAMPLE_US = 1000;
// A motor's spark can pull a wire low for microseconds. A press keeps the stamp of its first edge,
// but is reported only once the contact has been closed for this long in all.
const uint16_t SHORTEST_PRESS_US = 400;
const uint16_t SPIKE_FORGOTTEN_US = 10000;

Pin pins[BUTTON_COUNT];
uint8_t activeLow = 0;

volatile uint8_t closed = 0;
volatile uint8_t held = 0;
volatile uint8_t unreported = 0;
volatile uint32_t pressedUs[BUTTON_COUNT];
volatile uint32_t changedUs[BUTTON_COUNT];
// From the press to the latest change.
volatile uint32_t closedForUs[BUTTON_COUNT];

inline uint8_t readClosed() __attribute__((always_inline));
inline uint8_t readClosed() {
  uint8_t levels = 0;
  if (pins[0].isHigh()) levels |= 1;
  if (pins[1].isHigh()) levels |= 2;
  if (pins[2].isHigh()) levels |= 4;
  return levels ^ activeLow;
}

// In an interrupt. Contacts that closed together get one stamp.
void onChange(uint8_t nowClosed) {
  const uint32_t nowUs = micros();
  const uint8_t changed = nowClosed ^ closed;
  const uint8_t pressed = nowClosed & ~held;
  for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
    if (bitRead(changed & closed, button)) closedForUs[button] += nowUs - changedUs[button];
    if (bitRead(changed, button)) changedUs[button] = nowUs;
    if (!bitRead(pressed, button)) continue;
    pressedUs[button] = nowUs;
    closedForUs[button] = 0;
  }
  closed = nowClosed;
  held |= pressed;
  unreported |= pressed;
}

// Takes the buttons that share the oldest unreported stamp, once one of them is surely pressed.
uint8_t takeOldest(uint32_t& stampUs) {
  uint8_t oldest = 0;
  uint8_t sure = 0;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    const uint32_t nowUs = micros();
    for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
      if (!bitRead(unreported, button)) continue;
      const uint32_t sinceUs = bitRead(closed, button) ? nowUs - changedUs[button] : 0;
      if (closedForUs[button] + sinceUs >= SHORTEST_PRESS_US) sure |= _BV(button);
      const int32_t laterUs = oldest ? pressedUs[button] - stampUs : -1;
      if (laterUs > 0) continue;
      oldest = (laterUs == 0 ? oldest : 0) | _BV(button);
      stampUs = pressedUs[button];
    }
    const bool isSpike = !(oldest & (sure | closed)) && nowUs - stampUs >= SPIKE_FORGOTTEN_US;
    if (isSpike) held &= ~oldest;
    if (isSpike || (oldest & sure)) unreported &= ~oldest;
  }
  return oldest & sure ? oldest : 0;
}

void releaseQuietButtons() {
  for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
      const bool open = bitRead(held & ~closed, button);
      if (open && micros() - changedUs[button] >= RELEASE_MS * 1000UL) held &= ~_BV(button);
    }
  }
}

}  // namespace

ISR(PCINT0_vect) {
  const uint8_t nowClosed = readClosed();
  if (nowClosed != closed) onChange(nowClosed);
}
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));
ISR(TIMER1_COMPA_vect, ISR_ALIASOF(PCINT0_vect));

void buttons::start(const Wiring& wiring) {
  if (wiring.buttonPins[0] == NO_PIN) return;
  activeLow = ~wiring.buttonsActiveHigh & 0b111;
  for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
    pins[button] = Pin(wiring.buttonPins[button]);
    pins[button].makeInput(bitRead(wiring.buttonsPulledUp, button));
  }
  // Once the pull-ups have charged the wires, whatever is closed is held rather than pressed.
  delayMicroseconds(500);
  held = closed = readClosed();

  TCCR1A = 0;
  TCCR1B = _BV(WGM12) | _BV(CS10);  // Counts processor cycles up to OCR1A.
  sampleQuickly(false);
  for (const int pin : wiring.buttonPins) {
    if (digitalPinToPCICR(pin)) {
      *digitalPinToPCMSK(pin) |= _BV(digitalPinToPCMSKbit(pin));
      PCICR |= _BV(digitalPinToPCICRbit(pin));
    } else {
      TIMSK1 = _BV(OCIE1A);
    }
  }
}

void buttons::stop() {
  TIMSK1 = 0;
  PCICR = 0;
  PCMSK0 = 0;
  PCMSK1 = 0;
  PCMSK2 = 0;
  held = closed = unreported = 0;
}

void buttons::run() {
  uint32_t stampUs = 0;
  const uint8_t pressed = unreported ? takeOldest(stampUs) : 0;
  if (pressed) events::send(events::PRESS, pressed, stampUs);
  if (held & ~closed) releaseQuietButtons();
}

bool buttons::hasPress() { return unreported; }

uint8_t buttons::down() { return held; }

void buttons::sampleQuickly(bool quickly) {
  OCR1A = microsecondsToClockCycles(quickly ? QUICK_SAMPLE_US : SLOW_SAMPLE_US) - 1;
  TCNT1 = 0;
}
