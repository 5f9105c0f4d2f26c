#include "expanders.h"

#include <Arduino.h>

#include "bus.h"
#include "every.h"

namespace {

const uint8_t FIRST_ADDRESS = 0x20;
const uint8_t COUNT = 8;
// Port A's registers. Port B's follow each.
enum : uint8_t { IODIR = 0x00, GPPU = 0x0C, GPIO = 0x12, OLAT = 0x14 };

Expander all[COUNT];
Every<10> readTime;
// A dip in its supply resets an expander without a word, so each is set up again and again.
// That is also how a stuck bus is noticed when nothing else uses it.
Every<25> setUpTime;
uint8_t nextToSetUp = 0;

bool writePair(uint8_t index, uint8_t firstRegister, uint16_t value) {
  const uint8_t bytes[] = {firstRegister, lowByte(value), highByte(value)};
  return bus::write(FIRST_ADDRESS + index, bytes, sizeof bytes);
}

bool writeLevels(uint8_t index) {
  if (!writePair(index, OLAT, all[index].levelsWanted)) return false;
  all[index].levelsWritten = all[index].levelsWanted;
  return true;
}

// GPA7 and GPB7 are always outputs: as inputs they can corrupt SDA.
uint16_t directionsOf(uint8_t index) { return ~(all[index].outputs | 0x8080); }

bool readLevels(uint8_t index) {
  Expander& expander = all[index];
  if (!expander.inputs) return true;
  uint16_t levels, directions;
  if (!bus::readPair(FIRST_ADDRESS + index, GPIO, levels)) return false;
  if (((levels ^ expander.levelsRead) & expander.inputs) == 0) return true;
  // One that has just been reset has no pull-ups, and reads as if switches had closed.
  if (!bus::readPair(FIRST_ADDRESS + index, IODIR, directions)) return false;
  if (directions == directionsOf(index)) expander.levelsRead = levels;
  return true;
}

// Levels before directions, so that no output glitches.
bool setUp(uint8_t index) {
  return writeLevels(index) && writePair(index, GPPU, all[index].pulledUp) &&
         writePair(index, IODIR, directionsOf(index)) && (all[index].answering || readLevels(index));
}

}  // namespace

Expander& expanders::at(uint8_t address) { return all[address % COUNT]; }

void expanders::forgetAll() { memset(all, 0, sizeof all); }

void expanders::run() {
  if (setUpTime.isDue()) {
    const uint8_t index = nextToSetUp++ % COUNT;
    if (all[index].inputs || all[index].outputs) all[index].answering = setUp(index);
    return;
  }
  const bool reading = readTime.isDue();
  for (uint8_t index = 0; index < COUNT; index++) {
    Expander& expander = all[index];
    if (!expander.answering) continue;
    if (expander.levelsWanted != expander.levelsWritten) expander.answering = writeLevels(index);
    if (reading && expander.answering) expander.answering = readLevels(index);
  }
}
