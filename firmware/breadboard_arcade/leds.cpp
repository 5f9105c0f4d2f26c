#include "leds.h"

#include <util/atomic.h>

#include "buttons.h"
#include "events.h"

namespace {

// Longer than one pass of the main loop and one sleep together.
const uint16_t SOON_US = 3000;

Pin pins[BUTTON_COUNT];
uint8_t activeLow = 0;
uint32_t moleLitUs = 0;
uint32_t moleWindowUs = 0;  // Zero while there is no mole.

bool moleEndsWithin(uint16_t us) {
  return moleWindowUs != 0 && micros() - moleLitUs + us >= moleWindowUs;
}

}  // namespace

void leds::start(const Wiring& wiring) {
  activeLow = wiring.ledsActiveLow;
  for (uint8_t led = 0; led < BUTTON_COUNT; led++) {
    pins[led] = Pin(wiring.ledPins[led]);
    pins[led].makeOutput(bitRead(activeLow, led));
  }
}

void leds::run() {
  if (moleEndsWithin(0)) show(0);
}

void leds::show(uint8_t lit) {
  for (uint8_t led = 0; led < BUTTON_COUNT; led++) pins[led].write(bitRead(lit ^ activeLow, led));
  moleWindowUs = 0;
  buttons::sampleQuickly(false);
}

void leds::showMole(uint8_t led, uint32_t windowUs) {
  if (led >= BUTTON_COUNT || windowUs == 0) return;
  show(0);
  buttons::sampleQuickly(true);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    pins[led].write(!bitRead(activeLow, led));
    moleLitUs = micros();
  }
  moleWindowUs = windowUs;
  events::send(events::LIT, led, moleLitUs);
}

bool leds::moleEndsSoon() { return moleEndsWithin(SOON_US); }
