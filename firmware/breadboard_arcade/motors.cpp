#include "motors.h"

#include "bank.h"
#include "bus.h"
#include "every.h"

namespace {

const uint16_t LONGEST_MS = 1500;
// Bounds the current. One more stops the oldest, so that every piece of paneer still gets its spin.
const uint8_t MOST_AT_ONCE = 3;

// Running heats a motor twice as fast as resting cools it, so in the long run it is on for a third
// of the time at most. From cold, it has four seconds in hand.
const uint8_t STEP_MS = 10;
const uint8_t HEAT_PER_STEP = 2;
const uint16_t MOST_HEAT = 4000 / STEP_MS * HEAT_PER_STEP;

struct Motor {
  uint16_t startedMs;
  uint16_t forMs;
  uint16_t heat;
};

Bank bank;
Pin enable;
Motor all[BLOCK_COUNT];
uint16_t on = 0;
Every<STEP_MS> stepTime;

uint16_t ageMs(const Motor& motor) { return millis() - motor.startedMs; }

bool isSafe() { return !bus::isStuck() && bank.isAnswering(); }

void set(uint16_t motors) {
  if (motors == on) return;
  on = motors;
  if (!on) enable.write(false);
  bank.write(on);
}

uint16_t oldest() {
  uint16_t found = 0;
  uint16_t greatestMs = 0;
  for (uint8_t motor = 0; motor < BLOCK_COUNT; motor++) {
    if (!bitRead(on, motor) || ageMs(all[motor]) < greatestMs) continue;
    greatestMs = ageMs(all[motor]);
    found = 1U << motor;
  }
  return found;
}

void step() {
  uint16_t spent = 0;
  uint16_t mask = 1;
  for (Motor& motor : all) {
    if (on & mask) {
      motor.heat += HEAT_PER_STEP;
      if (motor.heat >= MOST_HEAT || ageMs(motor) + STEP_MS >= motor.forMs) spent |= mask;
    } else if (motor.heat > 0) {
      motor.heat--;
    }
    mask <<= 1;
  }
  set(on & ~spent);
}

}  // namespace

void motors::start(const Wiring& wiring) {
  enable = Pin(wiring.motorEnablePin);
  enable.makeOutput(false);
  bank.startOutputs(wiring.motors);
}

void motors::run() {
  if (stepTime.isDue()) step();
  if (!on) return;
  if (!isSafe()) return stopAll();
  // Not before: an expander that was cut off may still hold older levels.
  if (bank.isSettled()) enable.write(true);
}

void motors::turn(uint8_t motor, uint16_t forMs) {
  if (motor >= BLOCK_COUNT || !bank.isWired() || !isSafe()) return;
  const uint16_t mask = 1U << motor;
  if (forMs == 0) return set(on & ~mask);
  forMs = min(forMs, LONGEST_MS);

  Motor& asked = all[motor];
  if (on & mask) {
    asked.forMs = min(ageMs(asked) + forMs, LONGEST_MS);
  } else if (asked.heat + forMs / STEP_MS * HEAT_PER_STEP <= MOST_HEAT) {
    asked.startedMs = millis();
    asked.forMs = forMs;
    set((__builtin_popcount(on) < MOST_AT_ONCE ? on : on & ~oldest()) | mask);
  }
}

void motors::stopAll() { set(0); }

uint16_t motors::running() { return on; }

bool motors::areMissing() { return !bank.isAnswering(); }
