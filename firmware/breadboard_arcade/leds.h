// The three LEDs. A mole is an LED whose lighting is stamped, and which the board itself puts out.
#pragma once

#include "wiring.h"

namespace leds {

void start(const Wiring& wiring);
void run();

void show(uint8_t lit);
void showMole(uint8_t led, uint32_t windowUs);
// The main loop must then neither sleep nor start anything slow.
bool moleEndsSoon();

}  // namespace leds
