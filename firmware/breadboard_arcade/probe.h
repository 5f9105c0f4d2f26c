// Reports the levels of some pins, so that the host can find the one that a button is on.
#pragma once

#include <stdint.h>

namespace probe {

// Pulls the pins up. With none, probing stops.
void start(const uint8_t* pins, uint8_t count);
void run();

}  // namespace probe
