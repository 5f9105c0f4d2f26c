// The maze's nine switches. Bit 0 is block 1.
#pragma once

#include "wiring.h"

namespace switches {

void start(const Wiring& wiring);
// True when they have just changed.
bool run();

uint16_t closed();
bool areMissing();

}  // namespace switches
