#pragma once

#include <Arduino.h>

// Paces a job in the main loop. Unsigned subtraction makes it safe across the wrap of millis().
template <uint16_t PERIOD_MS>
class Every {
 public:
  bool isDue() {
    if (static_cast<uint16_t>(millis() - lastMs_) < PERIOD_MS) return false;
    restart();
    return true;
  }

  void restart() { lastMs_ = millis(); }

 private:
  uint16_t lastMs_ = 0;
};
