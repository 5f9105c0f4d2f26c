// The maze's nine motors. The limits here hold whatever the host asks. Bit 0 is block 1.
#pragma once

#include "wiring.h"

namespace motors {

void start(const Wiring& wiring);
void run();

void turn(uint8_t motor, uint16_t forMs);
void stopAll();

uint16_t running();
bool areMissing();

}  // namespace motors
