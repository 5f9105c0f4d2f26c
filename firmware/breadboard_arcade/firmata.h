// Plain Firmata: the handshake, and digital pins until the host sends a wiring.
#pragma once

#include <stdint.h>

namespace firmata {

const uint8_t START_SYSEX = 0xF0;
const uint8_t END_SYSEX = 0xF7;

uint8_t dataBytesOf(uint8_t command);

void announce();
void onCommand(uint8_t command, const uint8_t* data);
void onSysex(uint8_t id);
void run();

// From now until a reset, only questions are answered. Writes have no checksum, so noise could
// pass for one.
void lock();

}  // namespace firmata
