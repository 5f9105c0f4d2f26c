// A 4 x 3 matrix without diodes. Keys count from 0, along the rows.
#pragma once

#include "wiring.h"

namespace keypad {

void start(const Wiring& wiring);
void run();
uint16_t down();

}  // namespace keypad
