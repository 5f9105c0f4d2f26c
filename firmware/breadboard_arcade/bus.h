// The I2C bus. No call waits for more than a few milliseconds, even when a line is held low.
#pragma once

#include <stdint.h>

namespace bus {

// The first transfer claims SDA and SCL; a wiring without I2C parts may use them for other things.
bool write(uint8_t address, const uint8_t* bytes, uint8_t count);
bool readPair(uint8_t address, uint8_t firstRegister, uint16_t& value);
void stop();

// From a time-out until a transfer next runs to its end.
bool isStuck();

}  // namespace bus
