// The body of the WIRING message, byte for byte. A part that is left out has NO_PIN throughout.
#pragma once

#include "pin.h"

const uint8_t BUTTON_COUNT = 3;
const uint8_t BLOCK_COUNT = 9;
const uint8_t KEYPAD_ROWS = 4;
const uint8_t KEYPAD_COLUMNS = 3;
const uint8_t ON_BOARD = 0;

// A pin of the board, or of the MCP23017 at an I2C address.
struct Terminal {
  uint8_t address;
  uint8_t pin;
};

struct Wiring {
  // In each mask, bit 0 is the first button or LED.
  uint8_t buttonPins[BUTTON_COUNT];
  uint8_t buttonsActiveHigh;
  uint8_t buttonsPulledUp;
  uint8_t ledPins[BUTTON_COUNT];
  uint8_t ledsActiveLow;
  uint8_t buzzerPin;
  uint8_t rowPins[KEYPAD_ROWS];
  uint8_t columnPins[KEYPAD_COLUMNS];
  Terminal switches[BLOCK_COUNT];
  uint8_t switchesActiveHigh;
  uint8_t switchesPulledUp;
  Terminal motors[BLOCK_COUNT];
  uint8_t motorEnablePin;
  // Of a PCF8574 backpack; ON_BOARD for a parallel LCD, or none.
  uint8_t lcdAddress;
  uint8_t lcdPins[6];  // RS, E, then D4 to D7.
};
