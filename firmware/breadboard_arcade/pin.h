// A pin by its registers: quick enough for an interrupt, where digitalRead is not.
#pragma once

#include <Arduino.h>

const uint8_t NO_PIN = 0x7F;
// Pins 0 and 1 are the serial line.
const uint8_t FIRST_PIN = 2;

inline bool isUsablePin(uint8_t number) { return number >= FIRST_PIN && number < NUM_DIGITAL_PINS; }

// Every operation on an unset pin does nothing, and it reads low.
class Pin {
 public:
  Pin() = default;
  explicit Pin(uint8_t number);

  bool isHigh() const { return *input_ & mask_; }
  void makeInput(bool pullUp) const;
  void makeOutput(bool high) const;
  void write(bool high) const;

 private:
  void set(uint8_t offset, bool on) const;

  volatile uint8_t* input_ = &PINB;
  uint8_t mask_ = 0;
};

// As after a reset: inputs without pull-ups.
void releaseAllPins();
