// Carries out the host's messages, runs the parts, and turns everything off when the host is silent.
#pragma once

#include <stdint.h>

namespace cabinet {

// The message has passed its CRC.
void onMessage(uint8_t type, const uint8_t* body, uint8_t length);
// True while the main loop must not sleep.
bool run();

}  // namespace cabinet
