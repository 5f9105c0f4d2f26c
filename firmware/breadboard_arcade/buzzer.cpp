#include "buzzer.h"

namespace {

const uint16_t LONGEST_MS = 2000;
const uint16_t LOWEST_HZ = 31;  // The least that tone() can do.
// Each half wave is an interrupt, which may delay a button's stamp.
const uint16_t HIGHEST_HZ = 5000;

uint8_t pin = NO_PIN;

}  // namespace

void buzzer::start(const Wiring& wiring) {
  pin = isUsablePin(wiring.buzzerPin) ? wiring.buzzerPin : NO_PIN;
  Pin(pin).makeOutput(false);
}

void buzzer::play(uint16_t hz, uint16_t forMs) {
  hush();
  // To tone(), no length means for ever.
  if (pin == NO_PIN || hz == 0 || forMs == 0) return;
  tone(pin, constrain(hz, LOWEST_HZ, HIGHEST_HZ), min(forMs, LONGEST_MS));
}

void buzzer::hush() {
  if (pin != NO_PIN) noTone(pin);
}
