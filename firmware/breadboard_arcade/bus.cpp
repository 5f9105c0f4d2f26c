#include "bus.h"

#include <Arduino.h>
#include <Wire.h>

#include "every.h"
#include "pin.h"

namespace {

// Our longest transfer takes 0.6 ms. The serial buffer fills in 11 ms.
const uint16_t TIMEOUT_US = 3000;

bool started = false;
bool stuck = false;
Every<250> retryTime;

// A device cut off mid-byte holds SDA low until it has been clocked to the end of that byte.
void clockOut() {
  const Pin clock(SCL);
  for (uint8_t pulse = 0; pulse < 9; pulse++) {
    clock.makeOutput(false);
    delayMicroseconds(5);
    clock.makeInput(true);
    delayMicroseconds(5);
  }
}

bool open() {
  if (stuck) {
    if (!retryTime.isDue()) return false;
    Wire.end();
    clockOut();
  }
  if (stuck || !started) {
    Wire.begin();
    Wire.setWireTimeout(TIMEOUT_US, true);
    started = true;
  }
  return true;
}

bool close(bool succeeded) {
  stuck = Wire.getWireTimeoutFlag();
  if (stuck) retryTime.restart();
  return succeeded && !stuck;
}

}  // namespace

bool bus::write(uint8_t address, const uint8_t* bytes, uint8_t count) {
  if (!open()) return false;
  Wire.beginTransmission(address);
  Wire.write(bytes, count);
  return close(Wire.endTransmission() == 0);
}

bool bus::readPair(uint8_t address, uint8_t firstRegister, uint16_t& value) {
  const uint8_t count = 2;
  if (!write(address, &firstRegister, 1)) return false;
  if (!close(Wire.requestFrom(address, count) == count)) return false;
  const uint8_t low = Wire.read();
  value = word(Wire.read(), low);
  return true;
}

void bus::stop() {
  if (started) Wire.end();
  started = stuck = false;
}

bool bus::isStuck() { return stuck; }
