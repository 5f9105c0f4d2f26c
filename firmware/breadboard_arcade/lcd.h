// A 16 x 2 HD44780 in four-bit mode, on a PCF8574 backpack or on six pins.
// Text goes into a copy of the screen; `run` sends what differs, one byte a call.
#pragma once

#include "wiring.h"

namespace lcd {

void start(const Wiring& wiring);
// True while there is more to send straight away.
bool run();

// Places 0 to 15 are the top row, and 16 to 31 the bottom.
void write(uint8_t place, const uint8_t* text, uint8_t length);
bool isMissing();

}  // namespace lcd
