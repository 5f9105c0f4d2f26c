// Stamps the first contact of each press from an interrupt, whatever the main loop is doing.
#pragma once

#include "wiring.h"

// A contact is released once it has been open this long. Worn buttons bounce for up to 20 ms.
const uint8_t RELEASE_MS = 20;

namespace buttons {

void start(const Wiring& wiring);
void stop();
void run();

bool hasPress();
uint8_t down();
// Pins without a pin-change interrupt are sampled: quickly only while a reaction is being timed.
void sampleQuickly(bool quickly);

}  // namespace buttons
