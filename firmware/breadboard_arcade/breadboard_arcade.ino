// Breadboard Arcade cabinet firmware, for the Uno, Nano and Mega 2560.
// It knows parts, time and safety, and no game. Its messages are in docs/reference/firmware.md.

#include <Arduino.h>

#include "cabinet.h"
#include "firmata.h"
#include "idle.h"
#include "link.h"
#include "watchdog.h"

void setup() {
  watchdog::start();
  link::start();
  firmata::announce();
}

void loop() {
  watchdog::feed();
  link::receive();
  firmata::run();
  const bool busy = cabinet::run();
  if (!busy) idle::untilNeeded();
}
