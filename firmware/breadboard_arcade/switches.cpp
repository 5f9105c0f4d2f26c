#include "switches.h"

#include "bank.h"
#include "every.h"

namespace {

const uint16_t ALL = (1U << BLOCK_COUNT) - 1;

Bank bank;
uint16_t activeLow = 0;
Every<10> readTime;
uint16_t lastRead = 0;
uint16_t steady = 0;

}  // namespace

void switches::start(const Wiring& wiring) {
  bank.startInputs(wiring.switches, wiring.switchesPulledUp);
  activeLow = wiring.switchesActiveHigh ? 0 : ALL;
  lastRead = steady = 0;
}

bool switches::run() {
  if (!bank.isWired() || !readTime.isDue() || !bank.isAnswering()) return false;
  const uint16_t before = steady;
  const uint16_t nowRead = bank.read() ^ activeLow;
  // A switch counts once two readings agree.
  const uint16_t bouncing = nowRead ^ lastRead;
  steady = (steady & bouncing) | (nowRead & ~bouncing);
  lastRead = nowRead;
  return steady != before;
}

uint16_t switches::closed() { return steady; }

bool switches::areMissing() { return !bank.isAnswering(); }
