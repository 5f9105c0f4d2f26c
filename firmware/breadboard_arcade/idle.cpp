#include "idle.h"

#include <Arduino.h>
#include <avr/sleep.h>

#include "buttons.h"

void idle::untilNeeded() {
  const uint8_t fromMs = millis();
  set_sleep_mode(SLEEP_MODE_IDLE);
  while (static_cast<uint8_t>(millis()) == fromMs && !Serial.available() && !buttons::hasPress()) {
    sleep_mode();
  }
}
