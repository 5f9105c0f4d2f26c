// A passive buzzer, driven by Timer 2.
#pragma once

#include "wiring.h"

namespace buzzer {

void start(const Wiring& wiring);
void play(uint16_t hz, uint16_t forMs);
void hush();

}  // namespace buzzer
