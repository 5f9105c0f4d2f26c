#include "pin.h"

#include <util/atomic.h>

namespace {

// On every AVR port, DDRx and PORTx follow PINx.
const uint8_t DIRECTION = 1;
const uint8_t LEVEL = 2;

}  // namespace

Pin::Pin(uint8_t number) {
  if (!isUsablePin(number)) return;
  input_ = portInputRegister(digitalPinToPort(number));
  mask_ = digitalPinToBitMask(number);
}

void Pin::makeInput(bool pullUp) const {
  set(DIRECTION, false);
  set(LEVEL, pullUp);
}

void Pin::makeOutput(bool high) const {
  set(LEVEL, high);
  set(DIRECTION, true);
}

void Pin::write(bool high) const { set(LEVEL, high); }

void Pin::set(uint8_t offset, bool on) const {
  // The tone interrupt may write to the same port.
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    if (on) {
      input_[offset] |= mask_;
    } else {
      input_[offset] &= ~mask_;
    }
  }
}

void releaseAllPins() {
  for (uint8_t number = FIRST_PIN; number < NUM_DIGITAL_PINS; number++) {
    const Pin pin(number);
    pin.makeInput(false);
  }
}
