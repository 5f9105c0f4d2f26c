// The MCP23017s. Others read and write these copies of their pins; `run` does the transfers.
#pragma once

#include <stdint.h>

// In each mask, bits 0 to 7 are GPA0 to GPA7, and bits 8 to 15 GPB0 to GPB7.
struct Expander {
  uint16_t inputs;
  uint16_t pulledUp;
  uint16_t outputs;
  uint16_t levelsRead;
  uint16_t levelsWanted;
  uint16_t levelsWritten;
  bool answering;
};

namespace expanders {

// By I2C address, 0x20 to 0x27.
Expander& at(uint8_t address);
void forgetAll();
void run();

}  // namespace expanders
