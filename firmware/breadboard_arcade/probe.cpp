#include "probe.h"

#include "every.h"
#include "link.h"
#include "pin.h"

namespace {

const uint8_t LEVELS = 0x46;

uint8_t probed[NUM_DIGITAL_PINS];
uint8_t probedCount = 0;
Every<20> reportTime;

}  // namespace

void probe::start(const uint8_t* pins, uint8_t count) {
  probedCount = count < sizeof probed ? count : sizeof probed;
  for (uint8_t index = 0; index < probedCount; index++) {
    probed[index] = pins[index];
    Pin(pins[index]).makeInput(true);
  }
  reportTime.restart();
}

void probe::run() {
  if (probedCount == 0 || !reportTime.isDue()) return;
  link::Message message(LEVELS);
  for (uint8_t first = 0; first < probedCount; first += 7) {
    uint8_t levels = 0;
    for (uint8_t bit = 0; bit < 7 && first + bit < probedCount; bit++) {
      if (Pin(probed[first + bit]).isHigh()) bitSet(levels, bit);
    }
    message.add(levels);
  }
}
